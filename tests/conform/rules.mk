WRAPPED_STAGES := covers filter environment blend store_fragment
$(BUILD)/tests/conform/test_planted_faults: TEST_LDFLAGS := $(WRAPPED_STAGES:%=-Wl,--wrap=model_%)

SOURCES += tests/conform/vendor/unreliable.c
$(BUILD)/tests/conform/unreliable.so: $(call objects,tests/conform/vendor/unreliable.c)
	@mkdir -p $(@D)
	$(LINK) -shared $^ -ldl

$(filter run/conform/%_command run/conform/test_outputs,$(TEST_RUNS)): all $(BUILD)/tests/conform/unreliable.so
run/conform/test_shrink_command: export SPANGL_COMPILER = $(CC) $(CFLAGS) $(LDFLAGS)
