/* Scenes in perspective. */
#include <math.h>
#include <stddef.h>

#include "bench/frames/grid.h"
#include "bench/frames/props.h"
#include "tools/common/basics/random.h"

static void set_up_panels(const Case *self) {
    (void)self;
    use_perspective();
    make_texture(PATTERN_CLOUD, 256, 256, 5, GL_LINEAR);
    blend_translucent();
}

static void draw_panels(const Case *self, int frame) {
    Random random = {4};
    (void)self;
    clear_all();
    for (int i = 0; i < 60; i++) {
        const float distance = 14.0f - 0.15f * (float)i;
        const float x = random_float(&random, -0.7f, 0.7f) * distance;
        const float y = random_float(&random, -0.4f, 0.4f) * distance;
        glLoadIdentity();
        glTranslatef(x, y, -distance);
        glRotatef(random_float(&random, -60, 60) + (float)(frame % 8), 0.4f, 1.0f, 0.2f);
        draw_quad(-1.5f, -1.5f, 3, 3, 1);
    }
}

static GridMesh grid;

static GridVertex hills(float u, float v) {
    const float height = 1.2f * sinf(19.0f * u) * cosf(23.0f * v) + 0.4f * sinf(61.0f * (u + v));
    return (GridVertex){
        {12.0f * u, 12.0f * v}, {0, 1, 0}, {120.0f * u - 60.0f, height, -100.0f * v}};
}

static void set_up_terrain(const Case *self) {
    (void)self;
    use_perspective();
    make_texture(PATTERN_CLOUD, 512, 512, 6, GL_LINEAR_MIPMAP_LINEAR);
    grid = make_grid(64, 64, hills);
    buffer_grid(&grid);
}

static void draw_terrain(const Case *self, int frame) {
    (void)self;
    clear_all();
    glLoadIdentity();
    glRotatef(28, 1, 0, 0);
    glTranslatef(0.05f * (float)(frame % 16), -7, 3);
    glDrawElements(GL_TRIANGLES, grid.index_count, GL_UNSIGNED_INT, NULL);
}

static void set_up_mesh(const Case *self) {
    (void)self;
    grid = make_lit_ring();
    buffer_grid(&grid);
}

static void draw_mesh(const Case *self, int frame) {
    (void)self;
    place_ring(frame);
    glDrawElements(GL_TRIANGLES, grid.index_count, GL_UNSIGNED_INT, NULL);
}

const Case world_cases[] = {
    {"perspective-quads", set_up_panels, draw_panels, .depth = true},
    {"trilinear-terrain", set_up_terrain, draw_terrain, .depth = true},
    {"lit-mesh", set_up_mesh, draw_mesh, .depth = true},
    {0},
};
