#include "gl_subset/pixel/transfer/transfer.h"

#include "backend/scalar.h"
#include "gl_subset/algebra/vec4.h"

static bool changes_color(const PixelTransfer *transfer) {
    bool changes = transfer->map_color;
    for (int32_t i = 0; i < 4; i++) {
        changes |= transfer->scale[i] != 1.0f || transfer->bias[i] != 0.0f;
    }
    return changes;
}

bool transfer_changes(const PixelState *state, PixelContent content) {
    if (!state) {
        return false;
    }
    const PixelTransfer *transfer = &state->transfer;
    if (content == CONTENT_COLOR) {
        return changes_color(transfer);
    }
    const bool depth = transfer->depth_scale != 1.0f || transfer->depth_bias != 0.0f;
    const bool stencil = transfer->map_stencil || transfer->index_shift || transfer->index_offset;
    return content == CONTENT_COLOR_INDEX || (depth && content_has_depth(content)) ||
           (stencil && content_has_stencil(content));
}

static void map_component(const PixelMap *map, int32_t component, Vec4 *colors, int32_t count) {
    const float last = (float)(map->size - 1);
    for (int32_t x = 0; x < count; x++) {
        const float clamped = clamp_float(colors[x][component], 0, 1);
        colors[x][component] = (float)map->values[round_float(clamped * last)];
    }
}

void transfer_colors(const PixelState *state, Vec4 *colors, int32_t count) {
    const Vec4 scale = state ? vec4_load(state->transfer.scale) : (Vec4){1, 1, 1, 1};
    const Vec4 bias = state ? vec4_load(state->transfer.bias) : (Vec4){0};
    for (int32_t x = 0; x < count; x++) {
        colors[x] = colors[x] * scale + bias;
    }
    for (int32_t i = 0; state && state->transfer.map_color && i < 4; i++) {
        map_component(&state->maps[MAP_R_TO_R + i], i, colors, count);
    }
}

/* An index is fixed point, with this many bits on each side of the point. */
enum { INDEX_BITS = 32 };

static uint64_t fixed_index(double index) {
    const double limited = clamp_double(index, -0x1p62, 0x1p62);
    const int64_t whole = (int64_t)limited;
    const int64_t fraction = (int64_t)((limited - (double)whole) * 0x1p32);
    return ((uint64_t)whole << INDEX_BITS) + (uint64_t)fraction;
}

static uint64_t shifted_index(double index, int32_t shift) {
    if (shift <= -2 * INDEX_BITS || shift >= 2 * INDEX_BITS) {
        return 0;
    }
    return shift < 0 ? fixed_index(index) >> -shift : fixed_index(index) << shift;
}

static double look_up(const PixelMap *map, uint32_t index) {
    return map->values[index & (uint32_t)(map->size - 1)];
}

/* An index that came as an integer stays one, so only a float's has a fraction to round. */
void transfer_color_indices(const PixelState *state, GLenum type, PixelValues *indices,
                            Vec4 *colors, int32_t count) {
    const PixelTransfer *transfer = &state->transfer;
    const uint64_t half = type == GL_FLOAT ? UINT64_C(1) << (INDEX_BITS - 1) : 0;
    for (int32_t x = 0; x < count; x++) {
        const uint64_t shifted = shifted_index(indices[x][0], transfer->index_shift);
        const uint32_t index =
            (uint32_t)((shifted + half) >> INDEX_BITS) + (uint32_t)transfer->index_offset;
        for (int32_t i = 0; i < 4; i++) {
            colors[x][i] = (float)look_up(&state->maps[MAP_I_TO_R + i], index);
        }
    }
}

static double transfer_stencil_index(const PixelState *state, double value) {
    const int32_t shift = state ? state->transfer.index_shift : 0;
    const int32_t offset = state ? state->transfer.index_offset : 0;
    const int64_t index = (int64_t)(shifted_index(value, shift) >> INDEX_BITS) + offset;
    return state && state->transfer.map_stencil ? look_up(&state->maps[MAP_S_TO_S], (uint32_t)index)
                                                : (double)index;
}

void transfer_depths_or_stencil(const PixelState *state, PixelContent content, PixelValues *values,
                                int32_t count) {
    const double scale = state ? state->transfer.depth_scale : 1;
    const double bias = state ? state->transfer.depth_bias : 0;
    for (int32_t x = 0; x < count; x++) {
        values[x][0] = content == CONTENT_DEPTH ? clamp_double(values[x][0] * scale + bias, 0, 1)
                                                : transfer_stencil_index(state, values[x][0]);
    }
}
