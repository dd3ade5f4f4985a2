# `make test-drivers` holds Mesa to the suite in the shapes that other implementations have. It needs
# Mesa's EGL and the headers of OpenGL ES 1, which `make test` does not.
DRIVER_TEST_SOURCES := $(wildcard tests/drivers/test_*.c)
DRIVER_TEST_RUNS := $(patsubst tests/%.c,run/%,$(DRIVER_TEST_SOURCES))
SOURCES += $(DRIVER_TEST_SOURCES) tests/drivers/mesa.c

$(BUILD)/tests/drivers/mesa.so: $(call objects,tests/drivers/mesa.c)
	@mkdir -p $(@D)
	$(LINK) -shared $^ -lEGL

$(DRIVER_TEST_SOURCES:%.c=$(BUILD)/%): $(BUILD)/%: $(BUILD)/obj/%.o $(TEST_ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka $(TOOLS_LIBS) $(LIBRARY_LIBS)

.PHONY: test-drivers $(DRIVER_TEST_RUNS)
test-drivers: $(DRIVER_TEST_RUNS)
$(DRIVER_TEST_RUNS): run/%: $(BUILD)/tests/% $(BUILD)/tests/drivers/mesa.so $(BUILD)/spangl
	@SPANGL_BUILD=$(abspath $(BUILD)) $<
