# `make bench-blend BLEND='SRC_ALPHA ONE'` passes options on to the blend laboratory.
BLEND_SOURCES := $(wildcard tools/blend/*.c)
SOURCES += $(BLEND_SOURCES) examples/blend_kernel.c
PIXMAN_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags pixman-1))
$(call objects,tools/blend/peers.c): OBJECT_FLAGS = $(PIXMAN_FLAGS)
tidy/tools/blend/peers.c: TIDY_FLAGS += $(PIXMAN_FLAGS)

$(BUILD)/bench/blend: $(call objects,$(BLEND_SOURCES) gl_subset/winsys/library/blend.c) $(TOOLS_ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $^ -lpixman-1 -lSDL2 -ldl -lm

.PHONY: bench-blend
bench-blend: $(BUILD)/bench/blend
	+@$< $(BLEND)
