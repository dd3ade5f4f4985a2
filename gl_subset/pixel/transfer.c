#include "gl_subset/pixel/transfer.h"

#include <math.h>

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

static void scale_and_bias(PixelValues *values, int32_t count, int32_t component, double scale,
                           double bias) {
    for (int32_t x = 0; x < count; x++) {
        values[x][component] = clamp_double(values[x][component] * scale + bias, 0, 1);
    }
}

static void transfer_colors(const PixelState *state, PixelValues *values, int32_t count) {
    for (int32_t i = 0; i < 4; i++) {
        scale_and_bias(values, count, i, state ? state->transfer.scale[i] : 1,
                       state ? state->transfer.bias[i] : 0);
        if (state && state->transfer.map_color) {
            const PixelMap *map = &state->maps[MAP_R_TO_R + i];
            for (int32_t x = 0; x < count; x++) {
                values[x][i] = map->values[round_double(values[x][i] * (map->size - 1))];
            }
        }
    }
}

/* An index keeps 32 integer bits. */
static uint32_t integer_part(double index) {
    return (uint32_t)(int64_t)floor(clamp_double(index, -0x1p62, 0x1p62));
}

static uint32_t shift_and_offset(const PixelTransfer *transfer, double index) {
    const int32_t shift = clamp_int(transfer->index_shift, -62, 62);
    const double power = (double)(INT64_C(1) << (shift < 0 ? -shift : shift));
    return integer_part(shift < 0 ? index / power : index * power) +
           (uint32_t)transfer->index_offset;
}

static double look_up(const PixelMap *map, uint32_t index) {
    return map->values[index & (uint32_t)(map->size - 1)];
}

static void transfer_color_indices(const PixelState *state, PixelValues *values, int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        const uint32_t index = shift_and_offset(&state->transfer, values[x][0]);
        for (int32_t i = 0; i < 4; i++) {
            values[x][i] = look_up(&state->maps[MAP_I_TO_R + i], index);
        }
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

void transfer_apply(const PixelState *state, PixelContent content, PixelValues *values,
                    int32_t count) {
    if (content == CONTENT_COLOR) {
        transfer_colors(state, values, count);
    } else if (content == CONTENT_COLOR_INDEX) {
        transfer_color_indices(state, values, count);
    } else if (content == CONTENT_DEPTH) {
        scale_and_bias(values, count, 0, state ? state->transfer.depth_scale : 1,
                       state ? state->transfer.depth_bias : 0);
    } else {
        for (int32_t x = 0; x < count; x++) {
            values[x][0] = transfer_stencil_index(state, values[x][0]);
        }
    }
}
