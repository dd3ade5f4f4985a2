# `make mutation-coverage` gives a test driver every mutation of every call, one at a time, and counts
# those that the default run catches. SLICE=N tries one in N of them, which SEED chooses.
COVERAGE_SOURCES := $(wildcard tests/coverage/*.c)
SOURCES += $(COVERAGE_SOURCES)
SLICE ?= 1
SEED ?= 1

$(BUILD)/tests/mutation-coverage: $(call objects,$(COVERAGE_SOURCES)) $(TOOLS_ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $^ $(TOOLS_LIBS) $(LIBRARY_LIBS)

.PHONY: mutation-coverage test-witnesses
mutation-coverage: $(BUILD)/tests/mutation-coverage
	@$< $(SLICE) $(SEED) $(if $(ONLY),'$(ONLY)')

# That the default run makes every call with every enum, which takes no drawing.
test: test-witnesses
test-programs: $(BUILD)/tests/mutation-coverage
test-witnesses: $(BUILD)/tests/mutation-coverage
	@$<
