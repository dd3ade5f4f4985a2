TOOLS_SOURCES := $(filter-out %/main.c tools/blend/%,$(wildcard tools/*/*.c tools/*/*/*.c)) \
	$(BUILD)/generated/gl_scene_tables.c $(BUILD)/generated/gl_suppliers.c \
	$(BUILD)/generated/witness_tables.c
TOOLS_LIBS := -lpng -ldl
TOOLS_ARCHIVES := $(call archives,tools gl_subset oracle)
SOURCES += $(TOOLS_SOURCES) tools/cli/main.c
include tools/common/report/rules.mk tools/scenes/witness/rules.mk tools/blend/rules.mk

$(BUILD)/obj/tools.a: $(call objects,$(TOOLS_SOURCES))

$(BUILD)/spangl: $(call objects,tools/cli/main.c) $(TOOLS_ARCHIVES)
	$(LINK) $^ $(TOOLS_LIBS) $(LIBRARY_LIBS)
all: $(BUILD)/spangl

# The demos with their calls left as they are, for programs that link a GL library.
PLAIN_DEMO_OBJECTS := $(patsubst tools/%.c,$(BUILD)/obj/plain/%.o,$(wildcard tools/scenes/demos/*.c))
$(BUILD)/obj/plain/%.o: tools/%.c | $(GENERATED)
	@mkdir -p $(@D)
	$(COMPILE) -DPLAIN_GL
-include $(PLAIN_DEMO_OBJECTS:.o=.d)

# The viewer is a program of its own, so that nothing else needs SDL2.
HAVE_SDL2 ?= $(shell pkg-config --exists sdl2 2>/dev/null && echo yes)
ifneq ($(HAVE_SDL2),)
SDL2_FLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags sdl2))
SOURCES += tools/viewer/main.c
$(call objects,tools/viewer/main.c): OBJECT_FLAGS = $(SDL2_FLAGS)
tidy/tools/viewer/main.c: TIDY_FLAGS += $(SDL2_FLAGS)

$(BUILD)/spangl-view: $(call objects,tools/viewer/main.c) $(TOOLS_ARCHIVES)
	$(LINK) $^ $(shell pkg-config --libs sdl2) $(TOOLS_LIBS) $(LIBRARY_LIBS)
all: $(BUILD)/spangl-view
endif

.PHONY: demos
demos: $(BUILD)/spangl
	@$< render --demos -o $(BUILD)/demos
