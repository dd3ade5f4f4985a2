# Each tests/FOLDER/test_NAME.c is a cmocka program, run from the top of the tree. The other C files
# in those folders are what the programs share. `make test-FOLDER` runs one folder.
TEST_FOLDERS := raster oracle gl api common scenes cli golden conform viewer winsys trust
TEST_SOURCES := $(wildcard $(patsubst %,tests/%/*.c,support $(TEST_FOLDERS)))
TEST_MAINS := $(wildcard $(patsubst %,tests/%/test_*.c,$(TEST_FOLDERS)))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(TEST_MAINS))
TEST_RUNS := $(patsubst tests/%.c,run/%,$(TEST_MAINS))
TEST_ARCHIVES := $(call archives,tests tools gl_subset oracle)
SOURCES += $(TEST_SOURCES)

.PHONY: test test-programs $(TEST_RUNS) $(addprefix test-,$(TEST_FOLDERS))
test: $(TEST_RUNS)
test-programs: $(TEST_PROGRAMS)
$(foreach folder,$(TEST_FOLDERS),$(eval test-$(folder): $(filter run/$(folder)/%,$(TEST_RUNS))))

$(BUILD)/obj/tests.a: $(call objects,$(filter-out $(TEST_MAINS),$(TEST_SOURCES)))

$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(TEST_ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $(filter %.o,$^) $(filter %.a,$^) $(TEST_LDFLAGS) \
		-Wl,--as-needed -lcmocka $(TOOLS_LIBS) $(LIBRARY_LIBS)

$(BUILD)/tests/oracle/test_vertex_stage: TEST_LDFLAGS := -Wl,--wrap=plan_matrices

UNRELIABLE_DRIVER := $(BUILD)/tests/support/unreliable.so
SOURCES += tests/support/vendor/unreliable.c
$(UNRELIABLE_DRIVER): $(call objects,tests/support/vendor/unreliable.c)
	@mkdir -p $(@D)
	$(LINK) -shared $^ -ldl

# The programs that start the command or load a driver need them built.
$(filter run/common/% run/cli/% run/golden/% run/winsys/%,$(TEST_RUNS)): all
run/cli/test_outputs: $(UNRELIABLE_DRIVER)
$(TEST_RUNS): run/%: $(BUILD)/tests/%
	@SPANGL_BUILD=$(abspath $(BUILD)) $<

include $(wildcard $(patsubst %,tests/%/rules.mk,winsys winsys/programs bench fuzz viewer clients conform drivers frozen trust coverage))
include tests/variants.mk
