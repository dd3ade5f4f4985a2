# `make test-frozen` holds spangl's output to hashes.txt, and `make freeze` writes that file anew.
# For a cross build, EMULATOR is the command that runs its programs.
FROZEN_HASHES := tests/frozen/hashes.txt
FROZEN_SOURCES := $(wildcard tests/frozen/*.c)
SOURCES += $(FROZEN_SOURCES)

# The parts of tools/ that need no library's headers.
FROZEN_TOOLS := $(filter-out %/png_file.c %/system.c tools/common/report/% tools/scenes/text/%, \
	$(filter tools/common/% tools/scenes/% $(BUILD)/%,$(TOOLS_SOURCES)))
$(BUILD)/obj/frozen.a: $(call objects,$(FROZEN_TOOLS))

$(BUILD)/tests/frozen: $(call objects,$(FROZEN_SOURCES)) $(call archives,frozen gl_subset oracle)
	@mkdir -p $(@D)
	$(LINK) $^ $(LIBRARY_LIBS)

.PHONY: test-frozen freeze
test: test-frozen
test-programs: $(BUILD)/tests/frozen

test-frozen: $(BUILD)/tests/frozen
	@$(EMULATOR) $< $(FROZEN_HASHES)

freeze: $(BUILD)/tests/frozen
	$< >$(BUILD)/hashes.txt
	mv $(BUILD)/hashes.txt $(FROZEN_HASHES)
