# `make bench BENCH='--cores 2 features'` passes options on; docs/reference/performance.md lists them.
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

.PHONY: bench-commands
bench-commands: $(BUILD)/spangl
	+@bash bench/commands.sh $<

.PHONY: bench-scaling
bench-scaling: $(BUILD)/spangl
	+@$(PYTHON) -B bench/scaling.py $<

include bench/routes/rules.mk
