WRAPPED_STAGES := covers filter environment blend logic_op store_fragment
$(addprefix $(BUILD)/tests/conform/test_,planted_faults diagnosis): \
	TEST_LDFLAGS := $(WRAPPED_STAGES:%=-Wl,--wrap=model_%)

$(filter run/conform/%_command,$(TEST_RUNS)): all $(UNRELIABLE_DRIVER)
run/conform/test_shrink_command: export SPANGL_COMPILER = $(CC) $(CFLAGS) $(LDFLAGS)

# Adapters over libspangl, without and with spangl_driver_read.
QUIRKY_ADAPTERS := $(BUILD)/tests/support/quirky.so $(BUILD)/tests/support/reading.so
SOURCES += tests/support/vendor/quirky.c
$(BUILD)/obj/tests/support/vendor/reading.o: tests/support/vendor/quirky.c | $(GENERATED)
	@mkdir -p $(@D)
	$(COMPILE) -DOWN_READ
$(QUIRKY_ADAPTERS): $(BUILD)/tests/support/%.so: $(BUILD)/obj/tests/support/vendor/%.o \
		$(BUILD)/libspangl.so
	@mkdir -p $(@D)
	$(LINK) -shared $< -L$(BUILD) -Wl,-rpath,$(abspath $(BUILD)) -lspangl

ADAPTER_RUNS := run/conform/test_driver_command run/conform/test_quiz_command run/conform/test_export_command
$(ADAPTER_RUNS) run/viewer/test_view: $(QUIRKY_ADAPTERS)
$(ADAPTER_RUNS): export SPANGL_COMPILER = $(CC) $(CFLAGS) $(LDFLAGS)
