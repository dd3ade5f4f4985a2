#include "tests/raster/random_scene.h"

#include <math.h>
#include <stdlib.h>

#include "backend/float_mode.h"
#include "backend/scalar.h"

enum { MAX_PRIMITIVES = 80 };

typedef struct Draw {
    Random *random;
    const DrawState *state;
    float width, height;
    /* What the draw's primitives have in common. The kernels take short cuts for each. */
    bool flat, white, perspective, projective, wild;
    float extent;
    Vec4 vertices[3 * MAX_PRIMITIVES * MAX_SLOTS];
    Primitive primitives[MAX_PRIMITIVES];
} Draw;

static Vec4 random_vector(Random *random, float low, float high) {
    Vec4 vector = {0};
    for (int32_t i = 0; i < 4; i++) {
        vector[i] = random_float(random, low, high);
    }
    return vector;
}

static Vec4 primary_color(const Draw *draw) {
    Vec4 color = {1.0f, 1.0f, 1.0f, 1.0f};
    for (int32_t i = 0; i < 4 && !draw->white; i++) {
        color[i] = random_component(draw->random);
    }
    return color;
}

/* Often on a pixel's centre or edge, where the rules for ties apply. */
static float near(Random *random, float centre, float extent) {
    const float x = centre + random_float(random, -extent, extent);
    return random_one_in(random, 2) ? floorf(x * 2.0f) / 2.0f : x;
}

static void random_vertex(const Draw *draw, Vec4 *vertex, Vec4 centre) {
    Random *random = draw->random;
    const DrawState *state = draw->state;
    for (int32_t slot = 0; slot < state->slot_count; slot++) {
        vertex[slot] = random_vector(random, -0.5f, 1.5f);
    }
    vertex[SLOT_POSITION][0] = near(random, centre[0], draw->extent);
    vertex[SLOT_POSITION][1] = near(random, centre[1], draw->extent);
    vertex[SLOT_POSITION][2] = draw->flat ? centre[2] : random_float(random, -0.1f, 1.1f);
    vertex[SLOT_POSITION][3] = draw->perspective ? random_float(random, 0.2f, 5.0f) : 1.0f;
    vertex[SLOT_COLOR] = primary_color(draw);
    for (int32_t i = 0; i < state->unit_count; i++) {
        Vec4 *coordinates = &vertex[state->units[i].slot];
        *coordinates *= state->units[i].sampler.kind == TEXTURE_RECTANGLE ? 30.0f : centre[3];
        (*coordinates)[3] = draw->projective ? random_float(random, 0.3f, 2.0f) : 1.0f;
    }
    if (state->auxiliary.kind >= AUXILIARY_BITMAP) {
        vertex[state->auxiliary.slot] *= 16.0f;
    }
}

/* Maps a texture upright, often with whole texels to the pixel. */
static void map_upright(const Draw *draw, Vec4 *const corner[3], const TextureUnit *unit) {
    const ImageShape shape = unit->sampler.images[0]->shape;
    const int32_t sizes[] = {shape.width - 2 * shape.border,
                             max_int(shape.height - 2 * shape.border, 1)};
    const bool aligned = random_one_in(draw->random, 2);
    const int32_t slot = unit->slot;
    for (int32_t axis = 0; axis < 2; axis++) {
        const float size = unit->sampler.kind == TEXTURE_RECTANGLE ? 1.0f : (float)sizes[axis];
        const float start = corner[0][SLOT_POSITION][axis];
        if (aligned) {
            const float pixels = corner[1 + axis][SLOT_POSITION][axis] - start;
            const float step =
                random_one_in(draw->random, 3) ? (float)random_int(draw->random, -2, 2) : 1.0f;
            corner[0][slot][axis] = (start - floorf(start)) / size;
            corner[1 + axis][slot][axis] = corner[0][slot][axis] + pixels * step / size;
        }
        corner[2 - axis][slot][axis] = corner[0][slot][axis];
    }
}

static void make_rectangle(const Draw *draw, Vec4 *const corner[3]) {
    if (random_one_in(draw->random, 8)) {
        corner[0][SLOT_POSITION][0] = 0.0f;
        corner[1][SLOT_POSITION][0] = draw->width;
    }
    const Vec4 origin = corner[0][SLOT_POSITION];
    corner[1][SLOT_POSITION] = (Vec4){corner[1][SLOT_POSITION][0], origin[1], origin[2], origin[3]};
    corner[2][SLOT_POSITION] = (Vec4){origin[0], corner[2][SLOT_POSITION][1], origin[2], origin[3]};
    for (int32_t i = 0; i < draw->state->unit_count; i++) {
        if (!random_one_in(draw->random, 5)) {
            map_upright(draw, corner, &draw->state->units[i]);
        }
    }
}

/* A rectangle's position stays as primitive.h promises. */
static void spoil(const Draw *draw, Vec4 *vertex, bool rectangle) {
    static const float wild[] = {NAN,   INFINITY, -INFINITY, 0.0f,  -0.0f, 1e-41f,
                                 3e38f, -1e20f,   9e6f,      -3e4f, 4e4f,  -1.0f};
    const int32_t slot = random_int(draw->random, rectangle, draw->state->slot_count - 1);
    const int32_t component = random_int(draw->random, 0, 3);
    vertex[slot][component] = wild[random_below(draw->random, sizeof wild / sizeof *wild)];
}

static void add_primitive(Draw *draw, uint16_t index, bool rectangle) {
    Random *random = draw->random;
    const Vec4 centre =
        random_vector(random, 0.0f, 1.0f) * (Vec4){draw->width, draw->height, 1.0f, 3.0f};
    const uint16_t first = (uint16_t)(3 * index);
    Vec4 *corner[3];
    for (int32_t i = 0; i < 3; i++) {
        corner[i] = draw->vertices + (ptrdiff_t)(first + i) * draw->state->slot_count;
        random_vertex(draw, corner[i], centre);
        corner[i][SLOT_COLOR] = corner[draw->flat ? 0 : i][SLOT_COLOR];
    }
    if (rectangle) {
        make_rectangle(draw, corner);
    }
    while (draw->wild && random_one_in(random, 2)) {
        spoil(draw, corner[random_below(random, 3)], rectangle);
    }
    const bool reversed = random_one_in(random, 2);
    draw->primitives[index] =
        (Primitive){{first, (uint16_t)(first + 1 + reversed), (uint16_t)(first + 2 - reversed)},
                    rectangle ? SHAPE_RECTANGLE : SHAPE_TRIANGLE};
}

static void draw_primitives(Backend *backend, Draw *draw) {
    Random *random = draw->random;
    const bool small = random_one_in(random, 3);
    const bool rectangles = random_one_in(random, 2);
    const int32_t count = random_int(random, 1, small ? MAX_PRIMITIVES : 3);
    draw->extent =
        small ? random_float(random, 1.0f, 8.0f) : random_float(random, 0.3f, 1.5f) * draw->width;
    draw->flat = !random_one_in(random, 3);
    draw->white = random_one_in(random, 3);
    draw->perspective = random_one_in(random, 3);
    draw->projective = random_one_in(random, 8);
    draw->wild = random_one_in(random, 8);
    for (int32_t i = 0; i < count; i++) {
        add_primitive(draw, (uint16_t)i, rectangles != random_one_in(random, 8));
    }
    const Geometry geometry = {draw->vertices, 3 * count, draw->primitives, count};
    const FloatMode mode = float_mode_enter();
    if (!backend->draw(backend, draw->state, &geometry)) {
        abort();
    }
    float_mode_leave(mode);
}

static void clear_some(Backend *backend, const Materials *materials, Random *random) {
    Clear clear = {.target = materials->target, .bounds = random_bounds(materials, random)};
    clear.color = random_bits(random);
    clear.color_mask = random_one_in(random, 2) ? UINT32_MAX : random_mask(random);
    clear.depth = depth_to_fixed(random_component(random));
    clear.depth_mask = random_one_in(random, 2);
    clear.stencil = (uint8_t)random_bits(random);
    clear.stencil_mask = random_one_in(random, 2) ? STENCIL_MAX : (uint8_t)random_bits(random);
    backend->clear(backend, &clear);
}

static void change_texture(Backend *backend, const RandomTexture *texture, Random *random) {
    backend_claim(backend, texture->images[0], ACCESS_WRITE);
    random_texels(texture->images[0], random, texture->holds_depth ? BASE_RGBA : texture->format);
}

void random_scene_draw(Backend *backend, Materials *materials, uint64_t seed) {
    Random random = {seed * 0x100000001U};
    materials_create(materials, &random);
    DrawState state = {0};
    Draw draw = {.random = &random,
                 .state = &state,
                 .width = (float)materials->width,
                 .height = (float)materials->height};
    for (int32_t i = 0; i < RANDOM_SCENE_DRAWS; i++) {
        if (random_one_in(&random, 8)) {
            clear_some(backend, materials, &random);
        }
        if (random_one_in(&random, 16)) {
            change_texture(backend, &materials->textures[0], &random);
        }
        if (i == 0 || !random_one_in(&random, 8)) {
            random_state(&state, materials, &random);
            state.version++;
        }
        draw_primitives(backend, &draw);
    }
    backend->finish(backend);
}
