#include "tools/suite/suite.h"

#include <string.h>

#include "tools/suite/demos.h"
#include "tools/suite/sheet.h"

static const SheetScene *const tables[] = {
    blend_scenes,       environment_scenes,   combine_scenes, filter_scenes,     texture_scenes,
    unpack_scenes,      fragment_test_scenes, stencil_scenes, edge_scenes,       transform_scenes,
    vertex_call_scenes, lighting_scenes,      fog_scenes,     point_line_scenes,
};

/* NULL past the last sheet, and then the index counts the demos. */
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
    return SIZE_MAX - rest + DEMO_SCENE_COUNT;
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
    return sheet ? sheet_record(sheet, problem) : demo_scene_record(&demo_scenes[index], problem);
}
