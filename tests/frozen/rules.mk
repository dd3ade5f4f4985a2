# `make test-frozen` holds spangl's output to hashes.txt, and `make freeze` writes that file anew.
# For a cross build, EMULATOR is the command that runs its programs.
FROZEN_HASHES := tests/frozen/hashes.txt
FROZEN_SOURCES := $(wildcard tests/frozen/*.c)
SOURCES += $(FROZEN_SOURCES)

# The parts of tools/ that need no library's headers.
$(BUILD)/obj/frozen.a: $(call objects,tools/picture.c tools/problem.c tools/file/path.c \
	tools/driver/own.c tools/driver/play.c \
	$(filter tools/scene/% tools/suite/% tools/demos/% $(BUILD)/%,$(TOOLS_SOURCES)))

$(BUILD)/tests/frozen: $(call objects,$(FROZEN_SOURCES)) \
		$(patsubst %,$(BUILD)/obj/%.a,frozen gl_subset oracle raster)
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
