#include "oracle/imitator/driver_planes.h"

#include <math.h>

float multiply_add(const Profile *profile, float a, float b, float c) {
    return profile->choice[TRAIT_MULTIPLY_ADD] == MULTIPLY_ADD_FUSED ? fmaf(a, b, c) : a * b + c;
}

/* Two sides of a triangle, divided by its area, and the column and row of vertex 0. */
typedef struct Sides {
    float x01, y01, x20, y20;
    float x0, y0;
} Sides;

static Sides sides_of(const Vec4 *const vertices[3], int32_t height) {
    float x[3], y[3];
    for (int i = 0; i < 3; i++) {
        x[i] = vertices[i][SLOT_POSITION][0];
        y[i] = (float)height - vertices[i][SLOT_POSITION][1];
    }
    const float x01 = x[0] - x[1], y01 = y[0] - y[1], x20 = x[2] - x[0], y20 = y[2] - y[0];
    const float r = 1 / (x01 * y20 - y01 * x20);
    return (Sides){x01 * r, y01 * r, x20 * r, y20 * r, x[0] - 0.5f, y[0] - 0.5f};
}

static ModelVarying plane(const Sides *sides, const float a[3], bool from_corner) {
    const float a01 = a[0] - a[1], a20 = a[2] - a[0];
    const float dx = a01 * sides->y20 - a20 * sides->y01;
    const float dy = a20 * sides->x01 - a01 * sides->x20;
    return (ModelVarying){from_corner ? a[0] - (dx * sides->x0 + dy * sides->y0) : a[0], dx, dy};
}

static bool is_constant(const Vec4 *const vertices[3], int32_t slot) {
    bool constant = slot == SLOT_COLOR;
    for (int i = 0; i < 4; i++) {
        constant &= vertices[1][slot][i] == vertices[0][slot][i] &&
                    vertices[2][slot][i] == vertices[0][slot][i];
    }
    return constant;
}

/* The position's slot has z as it is, and 1 / w. */
static float over_w(const Vec4 *vertex, int32_t slot, int component) {
    const float q = 1 / vertex[SLOT_POSITION][3];
    if (slot == SLOT_POSITION) {
        return component == 3 ? q : vertex[slot][component];
    }
    return vertex[slot][component] * q;
}

void driver_set_up_planes(DriverPlanes *planes, const DrawState *state,
                          const Vec4 *const vertices[3]) {
    const Sides sides = sides_of(vertices, planes->height);
    const bool from_corner = planes->profile->choice[TRAIT_PLANE_ORIGIN] == ORIGIN_CORNER;
    planes->origin_x = from_corner ? 0 : sides.x0;
    planes->origin_y = from_corner ? 0 : sides.y0;
    for (int32_t slot = 0; slot < state->slot_count; slot++) {
        planes->constant[slot] = is_constant(vertices, slot);
        for (int i = 0; i < 4; i++) {
            const float a[3] = {over_w(vertices[0], slot, i), over_w(vertices[1], slot, i),
                                over_w(vertices[2], slot, i)};
            planes->slots[slot][i] = planes->constant[slot]
                                         ? (ModelVarying){vertices[0][slot][i], 0, 0}
                                         : plane(&sides, a, from_corner);
        }
    }
}

static float evaluate(const DriverPlanes *planes, ModelVarying a, int32_t x, int32_t y) {
    const float column = (float)x - planes->origin_x;
    const float row = (float)(planes->height - 1 - y) - planes->origin_y;
    const Profile *profile = planes->profile;
    return multiply_add(profile, a.dy, row, multiply_add(profile, a.dx, column, a.value));
}

float driver_depth(const DriverPlanes *planes, int32_t x, int32_t y) {
    return evaluate(planes, planes->slots[SLOT_POSITION][2], x, y);
}

Vec4 driver_interpolate(const DriverPlanes *planes, int32_t slot, int32_t x, int32_t y) {
    const float w =
        planes->constant[slot] ? 1 : 1 / evaluate(planes, planes->slots[SLOT_POSITION][3], x, y);
    Vec4 values = {0};
    for (int i = 0; i < 4; i++) {
        values[i] = evaluate(planes, planes->slots[slot][i], x, y) * w;
    }
    return values;
}
