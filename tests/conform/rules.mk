WRAPPED_STAGES := covers filter environment blend logic_op store_fragment
$(addprefix $(BUILD)/tests/conform/test_,planted_faults diagnosis): \
	TEST_LDFLAGS := $(WRAPPED_STAGES:%=-Wl,--wrap=model_%)

$(filter run/conform/%_command,$(TEST_RUNS)): all $(UNRELIABLE_DRIVER)
run/conform/test_shrink_command: export SPANGL_COMPILER = $(CC) $(CFLAGS) $(LDFLAGS)
