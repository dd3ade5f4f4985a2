#include "tools/scenes/suite/suite.h"

#include <string.h>

#include "tools/scenes/suite/demos.h"
#include "tools/scenes/suite/grid.h"

static const GridScene *const tables[] = {
    blend_scenes,       environment_scenes,   combine_scenes, filter_scenes,     texture_scenes,
    unpack_scenes,      fragment_test_scenes, stencil_scenes, edge_scenes,       transform_scenes,
    vertex_call_scenes, lighting_scenes,      fog_scenes,     point_line_scenes,
};

/* NULL past the last grid, and then the index counts the demos. */
static const GridScene *find_grid(size_t *index) {
    for (int table = 0; table < COUNT(tables); table++) {
        for (const GridScene *scene = tables[table]; scene->name; scene++) {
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
    find_grid(&rest);
    return SIZE_MAX - rest + DEMO_SCENE_COUNT;
}

const char *suite_name(size_t index) {
    const GridScene *grid = find_grid(&index);
    return grid ? grid->name : demo_scenes[index].name;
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
    const GridScene *grid = find_grid(&index);
    return grid ? grid_record(grid, problem) : demo_scene_record(&demo_scenes[index], problem);
}
