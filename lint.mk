# `make lint`: the layers, clang-format and clang-tidy. `make tidy/FILE.c` checks one.
C_FILES = $(shell find base backend simd raster oracle gl_subset tools tests bench examples -name '*.[ch]')
TIDY_RUNS := $(addprefix tidy/,$(filter-out $(BUILD)/%,$(SOURCES)))

SIMD_TIDY_RUNS := $(foreach isa,$(SIMD_ISAS),$(SIMD_SOURCES:%.c=tidy/%.$(isa)))
tidy = @clang-tidy --quiet $(1) -- $(SOURCE_FLAGS) $(TIDY_FLAGS) $(2) -fno-caret-diagnostics

.PHONY: lint check-layers format check-format $(TIDY_RUNS) $(SIMD_TIDY_RUNS)
lint: check-layers check-format $(TIDY_RUNS) $(SIMD_TIDY_RUNS)

check-layers:
	@$(PYTHON) -B tests/layers.py

format:
	clang-format -i $(C_FILES)

check-format:
	@clang-format --dry-run --Werror $(C_FILES)

# A rules.mk adds to TIDY_FLAGS what a file needs in order to parse.
$(TIDY_RUNS): tidy/%.c: | $(GENERATED)
	$(call tidy,$*.c)

$(SIMD_TIDY_RUNS): tidy/%: | $(GENERATED)
	$(call tidy,$(basename $*).c,$(call simd_flags,$(subst .,,$(suffix $*))))
