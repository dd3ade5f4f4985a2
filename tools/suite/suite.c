#include "tools/suite/suite.h"

#include <string.h>

#include "tools/scene/demo_frame.h"
#include "tools/suite/sheet.h"

static const SheetScene *const tables[] = {
    blend_scenes,       environment_scenes,   combine_scenes, filter_scenes,     texture_scenes,
    unpack_scenes,      fragment_test_scenes, stencil_scenes, edge_scenes,       transform_scenes,
    vertex_call_scenes, lighting_scenes,      fog_scenes,     point_line_scenes,
};

typedef struct DemoScene {
    const char *name, *demo;
    int32_t frame;
    const char *pressed;
} DemoScene;

/* These come after the sheets. */
static const DemoScene demo_scenes[] = {
    {"demo/sprites", "sprites", 0, ""},
    {"demo/sprites-opaque", "sprites", 0, "1"},
    {"demo/sprites-front-first", "sprites", 0, "3"},
    {"demo/sprites-alpha-test", "sprites", 0, "23"},
    {"demo/text", "text", 0, ""},
    {"demo/text-keyed", "text", 0, "k"},
    {"demo/texenv", "texenv", 0, ""},
    {"demo/texenv-night", "texenv", 0, "n"},
    {"demo/masking", "masking", 0, ""},
    {"demo/masking-unmasked", "masking", 0, "m"},
    {"demo/blending", "blending", 0, ""},
    {"demo/blending-factors", "blending", 0, "sssdd"},
    {"demo/blending-alphas", "blending", 0, "ssss>>>^^^^^"},
};

/* NULL past the last sheet, and then the index counts from there. */
static const SheetScene *find_sheet(size_t *index) {
    for (int table = 0; table < COUNT(tables); table++) {
        for (const SheetScene *scene = tables[table]; scene->name; scene++) {
            if (*index == 0) {
                return scene;
            }
            --*index;
        }
    }
    return NULL;
}

size_t suite_count(void) {
    size_t rest = SIZE_MAX;
    find_sheet(&rest);
    return SIZE_MAX - rest + COUNT(demo_scenes);
}

const char *suite_name(size_t index) {
    const SheetScene *sheet = find_sheet(&index);
    return sheet ? sheet->name : demo_scenes[index].name;
}

size_t suite_find(const char *name) {
    const size_t count = suite_count();
    size_t index = 0;
    while (index < count && strcmp(suite_name(index), name) != 0) {
        index++;
    }
    return index;
}

Scene *suite_record(size_t index, Problem *problem) {
    const SheetScene *sheet = find_sheet(&index);
    if (sheet) {
        return sheet_record(sheet, problem);
    }
    const DemoScene *scene = &demo_scenes[index];
    return scene_from_demo(demo_find(scene->demo), scene->frame, scene->pressed, problem);
}
