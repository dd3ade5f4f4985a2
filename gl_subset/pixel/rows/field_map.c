#include "gl_subset/pixel/rows/field_map.h"

#define R CHANNEL_RED
#define G CHANNEL_GREEN
#define B CHANNEL_BLUE
#define A CHANNEL_ALPHA

static const struct {
    Swizzle store, read;
} swizzles[] = {
    [BASE_ALPHA] = {{{CHANNEL_ZERO, CHANNEL_ZERO, CHANNEL_ZERO, A}}, {{R, G, B, A}}},
    [BASE_LUMINANCE] = {{{R, R, R, CHANNEL_ONE}}, {{R, CHANNEL_ZERO, CHANNEL_ZERO, A}}},
    [BASE_LUMINANCE_ALPHA] = {{{R, R, R, A}}, {{R, CHANNEL_ZERO, CHANNEL_ZERO, A}}},
    [BASE_INTENSITY] = {{{R, R, R, R}}, {{R, CHANNEL_ZERO, CHANNEL_ZERO, CHANNEL_ONE}}},
    [BASE_RGB] = {{{R, G, B, CHANNEL_ONE}}, {{R, G, B, A}}},
    [BASE_RGBA] = {{{R, G, B, A}}, {{R, G, B, A}}},
};

Swizzle swizzle_to_store(BaseFormat format) {
    return swizzles[format].store;
}

Swizzle swizzle_to_read(BaseFormat format) {
    return swizzles[format].read;
}

static Field texel_field(int32_t channel) {
    return (Field){(uint8_t)(channel * 8), 8};
}

static FieldMap empty_map(int32_t from_size, int32_t to_size) {
    return (FieldMap){from_size, to_size, .whole_bytes = true,
                      .sources = {NO_SOURCE, NO_SOURCE, NO_SOURCE, NO_SOURCE}};
}

static void set_move(FieldMap *map, int32_t index, Field from, Field to) {
    uint32_t multiplier = 1U << FIELD_FRACTION_BITS;
    if (from.bits == to.bits) {
        map->sources[to.shift / 8] = from.shift / 8;
    } else {
        multiplier = (multiplier * field_max(to) + field_max(from) / 2) / field_max(from);
        map->whole_bytes = false;
    }
    map->moves[index] = (FieldMove){from.shift, field_max(from), multiplier, to.shift};
}

static void set_pair(FieldMap *map, int32_t channel, Field from) {
    const uint32_t scale = 255U << (PAIR_FRACTION_BITS + from.bits);
    const int32_t half = channel / 2 * 16;
    FieldPair *pair = &map->pairs[channel % 2];
    pair->raise |= 1U << (16 - from.bits - from.shift) << half;
    pair->mask |= field_max(from) << (16 - from.bits) << half;
    pair->multiplier |= (scale + field_max(from) / 2) / field_max(from) << half;
}

/* The component that supplies a channel, or -1. */
static int32_t find_component(const PixelLayout *layout, Channel channel) {
    for (int32_t i = 0; i < layout->count; i++) {
        const Channel given = layout->channels[i];
        if (given == channel || (given == CHANNEL_LUMINANCE && channel <= B)) {
            return i;
        }
    }
    return -1;
}

FieldMap field_map_to_texels(const PixelLayout *from, Swizzle swizzle) {
    FieldMap map = empty_map(from->size, sizeof(uint32_t));
    for (int32_t i = 0; i < 4; i++) {
        const Channel channel = swizzle.channels[i];
        const int32_t component = find_component(from, channel);
        if (component >= 0) {
            set_move(&map, i, from->fields[component], texel_field(i));
            if (!map.whole_bytes && from->size <= 2) {
                set_pair(&map, i, from->fields[component]);
            }
        } else if (channel == CHANNEL_ONE || channel == A) {
            map.fill |= 0xffU << texel_field(i).shift;
        }
    }
    return map;
}

FieldMap field_map_from_texels(Swizzle swizzle, const PixelLayout *to) {
    FieldMap map = empty_map(sizeof(uint32_t), to->size);
    for (int32_t i = 0; i < to->count; i++) {
        const Channel wanted = to->channels[i];
        const Channel channel = swizzle.channels[wanted == CHANNEL_LUMINANCE ? R : wanted];
        if (channel <= A) {
            set_move(&map, i, texel_field((int32_t)channel), to->fields[i]);
        } else if (channel == CHANNEL_ONE) {
            map.fill |= field_max(to->fields[i]) << to->fields[i].shift;
        }
    }
    return map;
}

FieldMap field_map_identity(void) {
    FieldMap map = empty_map(sizeof(uint32_t), sizeof(uint32_t));
    for (int32_t i = 0; i < 4; i++) {
        set_move(&map, i, texel_field(i), texel_field(i));
    }
    return map;
}

uint32_t swizzle_texel(Swizzle swizzle, uint32_t texel) {
    const uint64_t bytes = texel | UINT64_C(0xff) << 8 * CHANNEL_ONE;
    uint32_t result = 0;
    for (int32_t i = 0; i < 4; i++) {
        result |= (uint32_t)(bytes >> 8 * swizzle.channels[i] & 0xff) << 8 * i;
    }
    return result;
}
