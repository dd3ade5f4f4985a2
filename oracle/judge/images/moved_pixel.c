#include "oracle/judge/images/moved_pixel.h"

#include <math.h>

#include "oracle/judge/images/group_range.h"
#include "oracle/judge/images/shadow.h"

/* Of DEPTH_MAX: what a depth may lose as a binary32. */
#define DEPTH_CONVERSION_ERROR 2

static TexelBounds finish_group(const Moving *m, GroupRange group) {
    const PixelMove *move = m->move;
    if (m->garbling == GARBLES_MAPS) {
        group = group_of_garbled_maps(move->modes);
    } else if (move->modes) {
        group_transfer(m->aspect, move->modes, &group);
    }
    if (m->aspect == ASPECT_COLOR && move->queries_texture) {
        group = group_queried(m->base, &group);
    }
    if (m->aspect == ASPECT_COLOR) {
        if (m->garbling == GARBLES_ALL) {
            group = group_of_bounds(ASPECT_COLOR, bounds_between(0, UINT32_MAX));
        }
        group = move->to.memory ? group_packed(move->to.memory, &group, !move->queries_texture)
                                : group_in_base(m->base, &group);
    }
    const TexelBounds bounds =
        group_bounds(m->aspect, &group, m->depth_step + DEPTH_CONVERSION_ERROR, m->index_mask);
    return m->aspect == ASPECT_COLOR && m->levels.is_coarse
               ? bounds_of_color(in_levels_or_finer(&m->levels, bounds_color(bounds)))
               : bounds;
}

TexelBounds moved_from_image(const Moving *m, TexelIndex at) {
    const PixelMove *move = m->move;
    const TexelIndex source = {(int32_t)min_double((double)move->from.x + at.x, INT32_MAX),
                               (int32_t)min_double((double)move->from.y + at.y, INT32_MAX),
                               m->from.slice + at.z};
    const TexelBounds bounds = shadow_read_kept(m->from.image, m->aspect, source, m->leeway);
    const bool stays = m->aspect == ASPECT_COLOR && !move->modes && !move->to.memory &&
                       m->base == BASE_RGBA && !m->levels.is_coarse;
    return bounds.knowledge != TEXEL_BOUNDED || stays
               ? bounds
               : finish_group(m, group_of_bounds(m->aspect, bounds));
}

/* Table 2.9 gives a signed c the value (2c + 1) / (2^b - 1). From OpenGL 4.2 on it is
 * c / (2^(b-1) - 1). */
static Range element_range(const ClientRows *rows, int32_t i, double value) {
    if (!rows->is_signed) {
        return range_exactly(value);
    }
    const double top = ldexp(1, rows->bits[i]) - 1;
    return range_hull(range_exactly(value),
                      range_exactly(max_double((value * top - 1) / (top - 1), -1)));
}

TexelBounds moved_from_memory(const Moving *m, TexelIndex at, const double components[CHANNELS]) {
    const ClientRows *rows = m->move->from.memory;
    const uintptr_t pixel = (uintptr_t)(rows->first + at.z * rows->image_stride +
                                        at.y * rows->row_stride + at.x * rows->pixel_size);
    Aspect held = m->aspect;
    TexelBounds bounds;
    GroupRange group = {0};
    if (m->parcels && !rows->pixel_size) {
        return bounds_unknown(UNFOLLOWED_PIXELS);
    }
    if (m->parcels && parcels_find(m->parcels, rows, pixel, &held, &bounds)) {
        if (bounds.knowledge != TEXEL_BOUNDED) {
            return bounds;
        }
        group = group_of_bounds(held, bounds);
    } else if (m->aspect == ASPECT_STENCIL) {
        /* An index that is packed with a depth comes normalised, as the depth does. */
        group.c[0] =
            range_exactly(rows->count == 1 ? components[0] : rint(components[1] * STENCIL_MAX));
    } else {
        for (int32_t i = 0; i < rows->count; i++) {
            group.c[i] = element_range(rows, i, components[i]);
        }
    }
    return finish_group(m, m->aspect == ASPECT_COLOR ? group_expanded(rows, &group) : group);
}
