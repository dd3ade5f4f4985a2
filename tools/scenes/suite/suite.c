#include "tools/scenes/suite/suite.h"

#include <string.h>

#include "tools/scenes/suite/demos.h"
#include "tools/scenes/suite/grid.h"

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

/* The grids come first. Past them this gives NULL, and leaves the index among the demos. */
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

size_t suite_count(void) {
    size_t count = DEMO_SCENE_COUNT;
    for (int table = 0; table < COUNT(tables); table++) {
        count += table_length(tables[table]);
    }
    return count;
}

const char *suite_name(size_t index) {
    const GridScene *grid = find_grid(&index);
    return grid ? grid->name : demo_scenes[index].name;
}

size_t suite_find(const char *name) {
    size_t index = 0;
    for (int table = 0; table < COUNT(tables); table++) {
        for (const GridScene *grid = tables[table]; grid->name; grid++, index++) {
            if (strcmp(grid->name, name) == 0) {
                return index;
            }
        }
    }
    for (int demo = 0; demo < DEMO_SCENE_COUNT && strcmp(demo_scenes[demo].name, name) != 0;
         demo++) {
        index++;
    }
    return index;
}

Scene *suite_record(size_t index, Problem *problem) {
    const GridScene *grid = find_grid(&index);
    return grid ? grid_record(grid, problem) : demo_scene_record(&demo_scenes[index], problem);
}
