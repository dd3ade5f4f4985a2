#include "oracle/model/interpolation.h"

#include "oracle/model/filter.h"

static Vec4 texture_scale(const Sampler *sampler) {
    const Image *base = sampler->images[0];
    const float width = (float)model_texture_size(base, 0);
    const float height = (float)model_texture_size(base, 1);
    switch (sampler->kind) {
    case TEXTURE_1D:
        return (Vec4){width, 0, 1, 1};
    case TEXTURE_2D:
        return (Vec4){width, height, 1, 1};
    case TEXTURE_3D:
        return (Vec4){width, height, (float)model_texture_size(base, 2), 1};
    default:
        return (Vec4){1, 1, 1, 1};
    }
}

/* What each component of a slot is multiplied by before it is interpolated. */
static Vec4 slot_scale(const DrawState *state, int32_t slot) {
    if (slot == SLOT_POSITION) {
        return (Vec4){1, 1, DEPTH_MAX, 1};
    }
    if (slot == SLOT_COLOR) {
        return (Vec4){255, 255, 255, 255};
    }
    if (slot == state->secondary_slot && (state->color_sum || state->fog.mode != FOG_OFF)) {
        return (Vec4){255, 255, 255, 1};
    }
    for (int32_t i = 0; i < state->unit_count; i++) {
        if (slot == state->units[i].slot) {
            return texture_scale(&state->units[i].sampler);
        }
    }
    return (Vec4){1, 1, 1, 1};
}

static float to_pixels(int64_t subpixels) {
    return (float)subpixels / SUBPIXELS;
}

/* The plane through a0 whose value differs by d1 at vertex 1 and by d2 at vertex 2. */
static ModelVarying plane(const Outline *outline, float a0, float d1, float d2) {
    const GridPoint *v = outline->vertex;
    const float x1 = to_pixels(v[1].x - v[0].x), y1 = to_pixels(v[1].y - v[0].y);
    const float x2 = to_pixels(v[2].x - v[0].x), y2 = to_pixels(v[2].y - v[0].y);
    if (outline->shape == SHAPE_RECTANGLE) {
        return y1 == 0 ? (ModelVarying){a0, d1 / x1, d2 / y2}
                       : (ModelVarying){a0, d2 / x2, d1 / y1};
    }
    const float area = (float)outline->area / (SUBPIXELS * SUBPIXELS);
    return (ModelVarying){a0, (d1 * y2 - d2 * y1) / area, (d2 * x1 - d1 * x2) / area};
}

static bool is_linear_in_window(const DrawState *state, int32_t slot) {
    return slot == SLOT_POSITION ||
           (slot == state->auxiliary.slot && state->auxiliary.kind != AUXILIARY_NONE);
}

void model_set_up_planes(ModelPlanes *planes, const DrawState *state, const Outline *outline,
                         const Vec4 *const vertices[3]) {
    const float w0 = vertices[0][SLOT_POSITION][3];
    const float q1 = clamp_float(w0 / vertices[1][SLOT_POSITION][3], 0x1p-30f, 0x1p30f);
    const float q2 = clamp_float(w0 / vertices[2][SLOT_POSITION][3], 0x1p-30f, 0x1p30f);
    planes->origin = outline->vertex[0];
    planes->q = plane(outline, 1, q1 - 1, q2 - 1);
    for (int32_t slot = 0; slot < state->slot_count; slot++) {
        const Vec4 scale = slot_scale(state, slot);
        const bool linear = is_linear_in_window(state, slot);
        for (int i = 0; i < 4; i++) {
            const float a0 = vertices[0][slot][i] * scale[i];
            const float d1 = vertices[1][slot][i] * scale[i] - a0;
            const float d2 = vertices[2][slot][i] * scale[i] - a0;
            planes->slots[slot][i] =
                linear ? plane(outline, a0, d1, d2) : plane(outline, a0, d1 * q1, d2 * q2);
        }
    }
}

static float rise(ModelVarying plane, Location at) {
    return plane.dx * at.x + plane.dy * at.y;
}

Location model_locate(const ModelPlanes *planes, int32_t x, int32_t y) {
    const GridPoint centre = pixel_centre(x, y);
    Location at = {.x = to_pixels(centre.x - planes->origin.x),
                   .y = to_pixels(centre.y - planes->origin.y)};
    at.r = 1 / max_float(1 + rise(planes->q, at), 0x1p-30f);
    return at;
}

float model_interpolate_linear(const ModelPlanes *planes, Location at, int32_t slot,
                               int component) {
    const ModelVarying a = planes->slots[slot][component];
    return a.value + rise(a, at);
}

ModelVarying model_interpolate(const ModelPlanes *planes, Location at, int32_t slot,
                               int component) {
    const ModelVarying a = planes->slots[slot][component];
    const float p = rise(a, at) * at.r;
    return (ModelVarying){
        a.value + p,
        (a.dx - p * planes->q.dx) * at.r,
        (a.dy - p * planes->q.dy) * at.r,
    };
}
