# `make lint`: clang-format and clang-tidy on every C file. `make tidy/FILE.c` checks one.
C_FILES = $(shell find $(wildcard raster oracle gl_subset tools tests bench examples) -name '*.[ch]')
TIDY_RUNS := $(addprefix tidy/,$(filter-out $(BUILD)/%,$(SOURCES)))

.PHONY: lint format check-format $(TIDY_RUNS)
lint: check-format $(TIDY_RUNS)

format:
	clang-format -i $(C_FILES)

check-format:
	@clang-format --dry-run --Werror $(C_FILES)

# A rules.mk adds to TIDY_FLAGS what a file needs in order to parse.
$(TIDY_RUNS): tidy/%.c: | $(GENERATED)
	@clang-tidy --quiet $*.c -- $(SOURCE_FLAGS) $(TIDY_FLAGS) -fno-caret-diagnostics
