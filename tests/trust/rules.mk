# These programs reach the allocator through allocator.c.
WRAPPED_FUNCTIONS := malloc calloc aligned_alloc realloc reallocarray free pthread_create
$(addprefix $(BUILD)/tests/trust/test_,bounded_memory guard_pages out_of_memory): \
	private TEST_LDFLAGS = $(WRAPPED_FUNCTIONS:%=-Wl,--wrap=%)

.PHONY: test-million
test-million: $(BUILD)/tests/raster/test_random_draws
	SPANGL_RANDOM_DRAWS=1000000 $<
