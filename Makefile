# `make` builds into build/ and installs nothing. Each folder's rules.mk adds its own targets.
VERSION := 0.2.0
BUILD ?= build
CFLAGS ?= -O2 -g

# Use every CPU, unless a parent make is already sharing them out.
JOBS := $(shell case "$$MAKEFLAGS" in (*jobserver*) ;; (*) echo --jobs=$$(nproc) ;; esac)
MAKEFLAGS += --no-builtin-rules $(JOBS) --output-sync=line
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all clean
all:

# These come after CFLAGS, which therefore cannot change a pixel.
ARITHMETIC_FLAGS := -fno-fast-math -ffp-contract=off -fno-math-errno
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wno-missing-field-initializers
SOURCE_FLAGS = -std=c11 -D_GNU_SOURCE -DSPANGL_VERSION='"$(VERSION)"' \
	-I. -Igl_subset/include -I$(BUILD)/generated $(WARNINGS)
COMPILE = $(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) $(ARITHMETIC_FLAGS) \
	-fPIC -fvisibility=hidden -pthread $(OBJECT_FLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@
LIBRARY_LIBS := -lm

# $(call objects,SOURCES). Set OBJECT_FLAGS on an object for flags that it alone needs.
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(patsubst $(BUILD)/%,%,$(1)))

# A rules.mk adds to these: every C file that this machine compiles, and every generated file.
SOURCES :=
GENERATED :=

# $(call archives,FOLDERS): theirs, and then those that everything stands on, in the order of linking.
archives = $(patsubst %,$(BUILD)/obj/%.a,$(1) raster simd backend base)

include $(addsuffix /rules.mk,base backend simd raster oracle gl_subset tools gl_subset/winsys tests \
	bench ref_images)
include install.mk lint.mk
$(foreach isa,$(SIMD_ISAS),$(eval $(call simd_rule,$(isa))))

$(BUILD)/obj/%.o: %.c | $(GENERATED)
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/obj/generated/%.o: $(BUILD)/generated/%.c | $(GENERATED)
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/obj/%.a:
	@rm -f $@
	$(AR) rcs $@ $^

clean:
	rm -rf $(BUILD)

-include $(patsubst %.o,%.d,$(call objects,$(SOURCES)) $(call simd_objects,$(SIMD_SOURCES)))
