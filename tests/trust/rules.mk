# These programs reach the allocator through allocator.c.
WRAPPED_FUNCTIONS := malloc calloc aligned_alloc realloc reallocarray free pthread_create
$(addprefix $(BUILD)/tests/trust/test_,bounded_memory failed_creation guard_pages out_of_memory): \
	private TEST_LDFLAGS = $(WRAPPED_FUNCTIONS:%=-Wl,--wrap=%)

# This one holds three drivers at once, without their X11 parts.
DRIVER_OBJECTS := $(call objects,$(COMMON_WINSYS_SOURCES) $(LIBRARY_SOURCES) $(OSMESA_SOURCES) \
	$(filter-out %/x11.c,$(wildcard $(WINSYS)/egl/*.c)))
$(BUILD)/tests/trust/test_failed_creation: $(DRIVER_OBJECTS)

.PHONY: test-million
test-million: $(BUILD)/tests/raster/test_random_draws
	SPANGL_RANDOM_DRAWS=1000000 $<
