#include "gl_subset/pixel/transfer.h"

#include "gl_subset/vertex/vec4.h"
#include "raster/scalar.h"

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
        colors[x][component] = map->values[round_float(colors[x][component] * last)];
    }
}

void transfer_colors(const PixelState *state, Vec4 *colors, int32_t count) {
    const Vec4 scale = state ? vec4_load(state->transfer.scale) : (Vec4){1, 1, 1, 1};
    const Vec4 bias = state ? vec4_load(state->transfer.bias) : (Vec4){0};
    for (int32_t x = 0; x < count; x++) {
        colors[x] = vec4_saturate(colors[x] * scale + bias);
    }
    for (int32_t i = 0; state && state->transfer.map_color && i < 4; i++) {
        map_component(&state->maps[MAP_R_TO_R + i], i, colors, count);
    }
}

/* An index keeps 32 integer bits. */
static uint32_t integer_part(double index) {
    const double limited = clamp_double(index, -0x1p62, 0x1p62);
    const int64_t truncated = (int64_t)limited;
    return (uint32_t)(truncated - ((double)truncated > limited));
}

static uint32_t shift_and_offset(const PixelTransfer *transfer, double index) {
    const int32_t shift = clamp_int(transfer->index_shift, -62, 62);
    const double power = (double)(INT64_C(1) << (shift < 0 ? -shift : shift));
    return integer_part(shift < 0 ? index / power : index * power) +
           (uint32_t)transfer->index_offset;
}

static float look_up(const PixelMap *map, uint32_t index) {
    return map->values[index & (uint32_t)(map->size - 1)];
}

void transfer_color_indices(const PixelState *state, PixelValues *indices, Vec4 *colors,
                            int32_t count) {
    const PixelMap *maps = &state->maps[MAP_I_TO_R];
    for (int32_t x = 0; x < count; x++) {
        const uint32_t index = shift_and_offset(&state->transfer, indices[x][0]);
        colors[x] = (Vec4){look_up(&maps[0], index), look_up(&maps[1], index),
                           look_up(&maps[2], index), look_up(&maps[3], index)};
    }
}

static uint32_t transfer_stencil_index(const PixelState *state, double value) {
    if (!state) {
        return integer_part(value);
    }
    const uint32_t index = shift_and_offset(&state->transfer, value);
    const bool mapped = state->transfer.map_stencil;
    return mapped ? integer_part(look_up(&state->maps[MAP_S_TO_S], index)) : index;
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
