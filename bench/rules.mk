# `make bench BENCH='--cores 2 features'` passes options on; docs/performance.md lists them.
FRAMES_SOURCES := $(wildcard bench/frames/*.c)
SOURCES += $(FRAMES_SOURCES) bench/cold.c

$(BUILD)/bench/frames: $(call objects,$(FRAMES_SOURCES)) $(PLAIN_DEMO_OBJECTS)
$(BUILD)/bench/cold: $(call objects,bench/cold.c bench/frames/pbuffer.c)
$(BUILD)/bench/frames $(BUILD)/bench/cold:
	@mkdir -p $(@D)
	$(LINK) $^ -Wl,--as-needed -lEGL -lOpenGL -lm

.PHONY: bench bench-programs
bench-programs: $(addprefix $(BUILD)/bench/,frames cold blend)
bench: $(BUILD)/bench/frames $(BUILD)/bench/cold $(BUILD)/spangl_egl.json
	+@$(PYTHON) -B bench/compare.py --build $(BUILD) $(BENCH)

# `make bench-blend BLEND='SRC_ALPHA ONE'` does the same for the blend laboratory.
BLEND_SOURCES := $(wildcard bench/blend/*.c)
SOURCES += $(BLEND_SOURCES) examples/blend_kernel.c
PIXMAN_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags pixman-1))
$(call objects,bench/blend/peers.c): OBJECT_FLAGS = $(PIXMAN_FLAGS)
tidy/bench/blend/peers.c: TIDY_FLAGS += $(PIXMAN_FLAGS)

$(BUILD)/bench/blend: $(call objects,$(BLEND_SOURCES) gl_subset/winsys/library/blend.c) $(TOOLS_ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $^ -lpixman-1 -lSDL2 -ldl -lm

.PHONY: bench-blend
bench-blend: $(BUILD)/bench/blend
	+@$< $(BLEND)

.PHONY: bench-commands
bench-commands: $(BUILD)/spangl
	+@bash bench/commands.sh $<

.PHONY: bench-scaling
bench-scaling: $(BUILD)/spangl
	+@$(PYTHON) -B bench/scaling.py $<

include bench/routes/rules.mk
