#include "oracle/judge/images/group_range.h"

#include <math.h>

/* In entries: an index into a colour map may round either way this near a tie. */
#define INDEX_SLACK (1.0 / 64)

enum { ZERO = CHANNELS, ONE };

GroupRange group_of_bounds(Aspect aspect, TexelBounds bounds) {
    GroupRange group = {{{bounds.low, bounds.high}}};
    if (aspect == ASPECT_DEPTH) {
        group.c[0] = (Range){(double)bounds.low / DEPTH_MAX, (double)bounds.high / DEPTH_MAX};
    }
    for (int c = 0; aspect == ASPECT_COLOR && c < CHANNELS; c++) {
        group.c[c] = (Range){(uint8_t)(bounds.low >> 8 * c) * (1.0 / 255),
                             (uint8_t)(bounds.high >> 8 * c) * (1.0 / 255)};
    }
    return group;
}

static uint32_t masked_index(double index, uint32_t mask) {
    const double low_bits = fmod(floor(index), 0x1p32);
    return isnan(low_bits) ? 0 : (uint32_t)(int64_t)low_bits & mask;
}

TexelBounds group_bounds(Aspect aspect, const GroupRange *group, double depth_slack,
                         uint32_t index_mask) {
    const Range first = group->c[0];
    if (aspect == ASPECT_STENCIL) {
        const uint32_t a = masked_index(first.low, index_mask),
                       b = masked_index(first.high, index_mask);
        return bounds_between(a < b ? a : b, a < b ? b : a);
    }
    if (aspect == ASPECT_DEPTH) {
        return bounds_of_depth((Range){first.low * DEPTH_MAX, first.high * DEPTH_MAX}, depth_slack);
    }
    ColorRange color = {0};
    for (int c = 0; c < CHANNELS; c++) {
        const Range kept = range_clamp(group->c[c], 0, 1);
        color.low[c] = (float)(kept.low * 255);
        color.high[c] = (float)(kept.high * 255);
    }
    return bounds_of_color(color);
}

static Range scaled_and_biased(Range value, double scale, double bias) {
    const double a = value.low * scale + bias, b = value.high * scale + bias;
    return scale < 0 ? (Range){b, a} : (Range){a, b};
}

static Range looked_up(LookupTable map, Range value) {
    value = range_clamp(value, 0, 1);
    const int32_t first = (int32_t)(value.low * (map.size - 1) + 0.5 - INDEX_SLACK);
    const int32_t last = (int32_t)(value.high * (map.size - 1) + 0.5 + INDEX_SLACK);
    Range result = range_exactly(map.values[first]);
    for (int32_t i = first + 1; i <= last; i++) {
        result = range_hull(result, range_exactly(map.values[i]));
    }
    return result;
}

GroupRange group_of_garbled_maps(const TransferModes *modes) {
    const Range any = {0, 1};
    return (GroupRange){{looked_up(modes->color_maps[RED], any),
                         looked_up(modes->color_maps[GREEN], any), any, any}};
}

static double transferred_index(const TransferModes *modes, double index) {
    const double shifted =
        floor(ldexp(index, min_int(modes->index_shift, 32))) + modes->index_offset;
    const LookupTable map = modes->stencil_map;
    return map.size ? map.values[masked_index(shifted, (uint32_t)map.size - 1)] + 0.5 : shifted;
}

void group_transfer(Aspect aspect, const TransferModes *modes, GroupRange *group) {
    Range *c = group->c;
    if (aspect == ASPECT_STENCIL) {
        *c = (Range){transferred_index(modes, c->low), transferred_index(modes, c->high)};
    } else if (aspect == ASPECT_DEPTH) {
        /* The product is rounded to binary32 before the bias can cancel any of it. */
        *c = range_widen(scaled_and_biased(*c, modes->depth_scale, modes->depth_bias),
                         fabsf(modes->depth_scale) * 0x1p-23);
    }
    for (int i = 0; aspect == ASPECT_COLOR && i < CHANNELS; i++) {
        c[i] = scaled_and_biased(c[i], modes->scale[i], modes->bias[i]);
        c[i] = modes->color_maps[i].size ? looked_up(modes->color_maps[i], c[i]) : c[i];
    }
}

GroupRange group_expanded(const ClientRows *rows, const GroupRange *components) {
    GroupRange color = {.c[ALPHA] = {1, 1}};
    for (int32_t i = 0; i < rows->count; i++) {
        if (rows->names[i] == LUMINANCE_COMPONENT) {
            color.c[RED] = color.c[GREEN] = color.c[BLUE] = components->c[i];
        } else {
            color.c[rows->names[i]] = components->c[i];
        }
    }
    return color;
}

GroupRange group_packed(const ClientRows *rows, const GroupRange *color, bool sums_luminance) {
    const Range *c = color->c;
    const Range sum = {c[RED].low + c[GREEN].low + c[BLUE].low,
                       c[RED].high + c[GREEN].high + c[BLUE].high};
    GroupRange components = {0};
    for (int32_t i = 0; i < rows->count; i++) {
        components.c[i] = rows->names[i] != LUMINANCE_COMPONENT ? c[rows->names[i]]
                          : sums_luminance                      ? sum
                                                                : c[RED];
        if (rows->is_signed) { /* table 4.7 has no integer for 0, so it may give the next above */
            Range *packed = &components.c[i];
            packed->high = fmax(packed->high, 1 / (ldexp(1, rows->bits[i]) - 1));
        }
    }
    return components;
}

static GroupRange rearranged(const GroupRange *color, const uint8_t from[CHANNELS]) {
    GroupRange result;
    for (int c = 0; c < CHANNELS; c++) {
        result.c[c] = from[c] < CHANNELS ? color->c[from[c]] : range_exactly(from[c] - ZERO);
    }
    return result;
}

GroupRange group_in_base(BaseFormat base, const GroupRange *color) {
    static const uint8_t kept[][CHANNELS] = {
        [BASE_ALPHA] = {ZERO, ZERO, ZERO, ALPHA},
        [BASE_LUMINANCE] = {RED, RED, RED, ONE},
        [BASE_LUMINANCE_ALPHA] = {RED, RED, RED, ALPHA},
        [BASE_INTENSITY] = {RED, RED, RED, RED},
        [BASE_RGB] = {RED, GREEN, BLUE, ONE},
        [BASE_RGBA] = {RED, GREEN, BLUE, ALPHA},
    };
    return rearranged(color, kept[base]);
}

GroupRange group_queried(BaseFormat base, const GroupRange *color) {
    static const uint8_t given[][CHANNELS] = {
        [BASE_ALPHA] = {ZERO, ZERO, ZERO, ALPHA},
        [BASE_LUMINANCE] = {RED, ZERO, ZERO, ONE},
        [BASE_LUMINANCE_ALPHA] = {RED, ZERO, ZERO, ALPHA},
        [BASE_INTENSITY] = {RED, ZERO, ZERO, ONE},
        [BASE_RGB] = {RED, GREEN, BLUE, ONE},
        [BASE_RGBA] = {RED, GREEN, BLUE, ALPHA},
    };
    return rearranged(color, given[base]);
}
