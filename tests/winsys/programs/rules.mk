# What test_run.c starts: a program that makes any call, and a library with nothing in it.
SOURCES += tests/winsys/programs/caller.c
run/winsys/test_run: $(addprefix $(BUILD)/tests/winsys/,caller empty.so)

$(BUILD)/tests/winsys/caller: $(call objects,tests/winsys/programs/caller.c tests/clients/routes/egl.c)
	@mkdir -p $(@D)
	$(LINK) $^ -lEGL -lOpenGL

# What test_run_scenes.c starts.
SOURCES += tests/winsys/programs/animator.c tests/winsys/programs/overpainter.c
run/winsys/test_run_scenes: $(addprefix $(BUILD)/tests/winsys/,animator overpainter) $(BUILD)/clients/osmesa

$(BUILD)/tests/winsys/animator: $(call objects,tests/winsys/programs/animator.c)
	@mkdir -p $(@D)
	$(LINK) $^ -lEGL -lGL

$(BUILD)/tests/winsys/overpainter: $(call objects,tests/winsys/programs/overpainter.c) | drivers
	@mkdir -p $(@D)
	$(LINK) $^ -L$(BUILD) -lOSMesa

$(BUILD)/tests/winsys/empty.so:
	@mkdir -p $(@D)
	$(CC) -shared -o $@ -x c /dev/null
