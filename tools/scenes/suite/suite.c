#include "tools/scenes/suite/suite.h"

#include <string.h>

#include "tools/scenes/suite/demos.h"
#include "tools/scenes/suite/grid.h"
#include "tools/scenes/witness/witness_scene.h"

static const GridScene *const tables[] = {
    blend_scenes,       environment_scenes,   combine_scenes, filter_scenes,     texture_scenes,
    unpack_scenes,      fragment_test_scenes, stencil_scenes, edge_scenes,       transform_scenes,
    vertex_call_scenes, lighting_scenes,      fog_scenes,     point_line_scenes,
};

static size_t table_length(const GridScene *table) {
    size_t length = 0;
    while (table[length].name) {
        length++;
    }
    return length;
}

/* The grids come first. Past them this gives NULL, and leaves the index among the demos and
 * the generated scenes. */
static const GridScene *find_grid(size_t *index) {
    for (int table = 0; table < COUNT(tables); table++) {
        const size_t length = table_length(tables[table]);
        if (*index < length) {
            return &tables[table][*index];
        }
        *index -= length;
    }
    return NULL;
}

size_t suite_first_count(void) {
    size_t count = DEMO_SCENE_COUNT;
    for (int table = 0; table < COUNT(tables); table++) {
        count += table_length(tables[table]);
    }
    return count;
}

size_t suite_count(void) {
    return suite_first_count() + witness_scene_count;
}

const char *suite_name(size_t index) {
    const GridScene *grid = find_grid(&index);
    return grid                       ? grid->name
           : index < DEMO_SCENE_COUNT ? demo_scenes[index].name
                                      : witness_scenes[index - DEMO_SCENE_COUNT].name;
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
    if (grid) {
        return grid_record(grid, problem);
    }
    return index < DEMO_SCENE_COUNT
               ? demo_scene_record(&demo_scenes[index], problem)
               : witness_scene_build(&witness_scenes[index - DEMO_SCENE_COUNT], problem);
}
