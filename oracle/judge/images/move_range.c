#include "oracle/judge/images/move_range.h"

#include <math.h>
#include <stdlib.h>

#include "oracle/judge/images/moved_pixel.h"

static void deliver(const Moving *m, TexelIndex at, TexelBounds bounds) {
    const PixelMove *move = m->move;
    if (m->results) {
        m->results[((ptrdiff_t)at.z * move->height + at.y) * move->width + at.x] = bounds;
    } else {
        const TexelIndex to = {move->to.x + at.x, move->to.y + at.y, m->to.slice + at.z};
        shadow_write(m->to.image, m->aspect, to, bounds);
    }
}

static void move_row(const Moving *m, TexelIndex at) {
    const ClientRows *rows = m->move->from.memory;
    double components[MAX_READ_RUN][CHANNELS];
    for (; at.x < m->move->width; at.x++) {
        if (rows && at.x % MAX_READ_RUN == 0) {
            const int32_t end = at.x + min_int(MAX_READ_RUN, m->move->width - at.x);
            rows->read(rows, (Box){at.x, at.y, end, at.y + 1}, at.z, components);
        }
        deliver(m, at,
                rows ? moved_from_memory(m, at, components[at.x % MAX_READ_RUN])
                     : moved_from_image(m, at));
    }
}

static void move_all(const Moving *m) {
    for (int32_t z = 0; z < m->move->depth; z++) {
        for (int32_t y = 0; y < m->move->height; y++) {
            move_row(m, (TexelIndex){0, y, z});
        }
    }
}

/* From a list, or for NULL as the image has them. */
static void deliver_all(const Moving *m, const TexelBounds *list) {
    for (TexelIndex at = {0}; at.z < m->move->depth; at.z++) {
        for (at.y = 0; at.y < m->move->height; at.y++) {
            for (at.x = 0; at.x < m->move->width; at.x++) {
                deliver(m, at, list ? *list++ : (TexelBounds){.knowledge = TEXEL_AS_STORED});
            }
        }
    }
}

static ColorLevels levels_in_memory(const ClientRows *rows, bool by_name) {
    ColorLevels levels = {.top = splat(255)};
    for (int32_t i = 0; i < rows->count; i++) {
        const int32_t bits = rows->bits[i] - rows->is_signed;
        if (bits != 8 && bits < 15) {
            levels.top[by_name ? rows->names[i] % CHANNELS : i] = (float)((1 << bits) - 1);
            levels.is_coarse = true;
        }
    }
    return levels;
}

static void move_to_memory(Moving m, Parcel *parcel) {
    const ClientRows *rows = m.move->to.memory;
    const ImageShadow *shadow = shadow_of(m.from.image);
    const int32_t bits =
        rows->bits[m.aspect == ASPECT_STENCIL ? rows->count - 1 : 0] - rows->is_signed;
    m.base = shadow ? shadow->format.base : BASE_RGBA;
    m.levels = levels_in_memory(rows, false);
    m.depth_step = DEPTH_MAX / (ldexp(1, max_int(bits, 1)) - 1);
    m.index_mask = (uint32_t)(ldexp(1, bits) - 1);
    if ((m.move->queries_texture || rows->names[0] == LUMINANCE_COMPONENT) && rows->bits[0] == 32 &&
        !rows->is_float && excuses(m.leeway, DEVIATION_GARBLED_INTEGER_QUERY)) {
        m.garbling = GARBLES_ALL;
    }
    m.results = parcel->pixels[m.aspect];
    move_all(&m);
    parcel_write_out(parcel);
}

/* Whole bytes that nothing changes are in the image already. */
static bool is_exact(const Moving *m) {
    const ClientRows *rows = m->move->from.memory;
    bool exact = rows && m->aspect == ASPECT_COLOR && !m->move->modes && !m->parcels &&
                 !m->levels.is_coarse && !rows->is_signed;
    for (int32_t i = 0; exact && i < rows->count; i++) {
        exact = rows->bits[i] == 8;
    }
    return exact;
}

/* Data that has the very bits of the format loses nothing. Those of a small format must all agree,
 * since GL_RGB4 may be stored in 5, 6 and 5. */
static ColorLevels levels_in_image(const PixelMove *move, const ImageShadow *shadow, bool is_own) {
    ColorLevels levels = format_levels(&shadow->format);
    if (move->from.memory && !move->modes && is_own) {
        const IntChannels differs = levels_in_memory(move->from.memory, true).top != levels.top;
        levels.is_coarse &= differs[RED] || differs[GREEN] || differs[BLUE] || differs[ALPHA];
        if (shadow->format.resolution != RESOLUTION_LESS) {
            levels.top = vec_select(differs, levels.top, splat(255));
        }
    }
    return levels;
}

static void move_within_image(Moving m, Demands *demands) {
    const size_t count = (size_t)m.move->width * (size_t)m.move->height * (size_t)m.move->depth;
    TexelBounds *results = m.results = calloc(count, sizeof *results);
    demands->out_of_memory |= !results;
    if (results) {
        move_all(&m);
        m.results = NULL;
        deliver_all(&m, results);
    }
    free(results);
}

static Garbling garbling_of_transfer(const Moving *m, const ImageShadow *shadow) {
    if (!m->move->modes || m->aspect != ASPECT_COLOR) {
        return GARBLES_NOTHING;
    }
    if (shadow->has_format) {
        const bool garbles =
            m->from.image && excuses(m->leeway, DEVIATION_GARBLED_TRANSFERRED_COPY);
        return garbles ? GARBLES_ALL : GARBLES_NOTHING;
    }
    if (m->move->modes->color_maps[RED].size && excuses(m->leeway, DEVIATION_GARBLED_COLOR_MAPS)) {
        return m->from.image ? GARBLES_ALL : GARBLES_MAPS;
    }
    return GARBLES_NOTHING;
}

static void move_to_image(Moving m, const ImageShadow *shadow) {
    const ImageShape shape = m.to.image->shape;
    const ShadowLayer *layer = &shadow->layers[m.aspect];
    m.base = shadow->format.base;
    m.levels = levels_in_image(m.move, shadow, !m.parcels);
    m.depth_step = m.aspect == ASPECT_DEPTH ? shadow_depth_step(shadow, m.leeway) : 0;
    m.garbling = garbling_of_transfer(&m, shadow);
    if (shadow->format.is_compressed) {
        shadow_fill(m.to.image, m.aspect, bounds_unknown(COMPRESSED_TEXELS));
    } else if (!is_exact(&m) && m.from.image == m.to.image) {
        move_within_image(m, shadow->demands);
    } else if (!is_exact(&m)) {
        move_all(&m);
    } else if (m.move->width == shape.width && m.move->height == shape.height &&
               m.move->depth == shape.depth) {
        shadow_fill(m.to.image, m.aspect, (TexelBounds){.knowledge = TEXEL_AS_STORED});
    } else if (layer->texels || layer->rest.knowledge != TEXEL_AS_STORED) {
        deliver_all(&m, NULL);
    }
}

_Static_assert(1 << ASPECT_DEPTH == MOVES_DEPTH && 1 << ASPECT_STENCIL == MOVES_STENCIL,
               "an aspect names a buffer of a move");

void move_ranges(Sheets *sheets, Parcel **parcels, const PixelMove *move) {
    const ClientRows *source = move->from.memory;
    const bool follows = source && parcels_overlap(*parcels, rows_span(source, move));
    Parcel *parcel = move->to.memory ? parcels_add(parcels, move) : NULL;
    ImageShadow *shadow =
        move->to.memory ? NULL : sheets_take_back(sheets, move->to.target.color[0].image);
    sheets->demands->out_of_memory |= !parcel && !shadow;
    sheets_meet(sheets, &move->from.target);
    if (shadow && (!source || follows)) {
        shadow_note_derived(shadow);
    }
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const Moving m = {
            .move = move,
            .aspect = aspect,
            .leeway = &sheets->window->leeway,
            .parcels = follows ? *parcels : NULL,
            .from = target_buffer(&move->from.target, aspect),
            .to = target_buffer(&move->to.target, aspect),
            .index_mask = STENCIL_MAX,
        };
        if (move->buffers >> aspect & 1 && parcel) {
            move_to_memory(m, parcel);
        } else if (move->buffers >> aspect & 1 && shadow) {
            move_to_image(m, shadow);
        }
    }
}
