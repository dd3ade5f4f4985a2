WRAPPED_STAGES := covers filter environment blend logic_op store_fragment
$(BUILD)/tests/conform/test_planted_faults: TEST_LDFLAGS := $(WRAPPED_STAGES:%=-Wl,--wrap=model_%)

$(filter run/conform/%_command,$(TEST_RUNS)): all $(UNRELIABLE_DRIVER)
run/conform/test_shrink_command: export SPANGL_COMPILER = $(CC) $(CFLAGS) $(LDFLAGS)
