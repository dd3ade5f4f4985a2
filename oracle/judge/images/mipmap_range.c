#include "oracle/judge/images/mipmap_range.h"

/* In 255ths, by dimensions. The lerp along each axis may lose 1/2. Rounding outwards covers all but
 * the last of that for two. */
static const float MEAN_SLACK[] = {[1] = 0x1p-6f, [2] = 0x1p-6f, [3] = 0.5f + 0x1p-6f};

/* The texels that one of the next level covers, along one axis. */
typedef struct Cover {
    int32_t first, end;
    bool is_even; /* they have equal weights */
} Cover;

/* Sizes count the border. */
static Cover cover_of(int32_t i, int32_t from, int32_t to, int32_t border) {
    if (from == to) {
        return (Cover){i, i + 1, true};
    }
    if (i < border || i >= to - border) {
        return i < border ? (Cover){0, 1, true} : (Cover){from - 1, from, true};
    }
    const int32_t first = 2 * i - border;
    return (Cover){first, first + 2 + from % 2, from % 2 == 0};
}

typedef struct Halving {
    const Image *from;
    Aspect aspect;
    Demands *demands;
    const Leeway *leeway;
    ColorLevels levels;
    double depth_step;
    int32_t filter; /* a value of HABIT_MIPMAP_FILTER */
} Halving;

typedef struct Gathered {
    TexelBounds hull;
    ColorRange colors; /* sums */
    int32_t count;
} Gathered;

static void gather_texel(const Halving *h, TexelIndex at, Gathered *all) {
    const TexelBounds texel = shadow_read_kept(h->from, h->aspect, at, h->leeway);
    all->hull = all->count++ ? bounds_either(h->demands, h->aspect, all->hull, texel) : texel;
    all->colors = color_add(all->colors, bounds_color(texel));
}

static TexelBounds mean_color(const Halving *h, const Gathered *all, bool is_even) {
    ColorRange color = bounds_color(all->hull);
    if (is_even) {
        const float share = 1.0f / (float)all->count;
        const ColorRange mean =
            color_widen((ColorRange){all->colors.low * share, all->colors.high * share},
                        MEAN_SLACK[h->from->shape.dimensions]);
        color = (ColorRange){vec_max(mean.low, color.low), vec_min(mean.high, color.high)};
    }
    return bounds_of_color(h->levels.is_coarse ? in_levels_or_finer(&h->levels, color) : color);
}

static Cover with_neighbours(Cover cover, int32_t size) {
    return size > 1 ? (Cover){cover.first - 1, cover.end + 1} : cover;
}

/* A wide filter may repeat the image. To clamp it gives texels of the box. */
static TexelBounds halved_texel(const Halving *h, Cover x, Cover y, Cover z) {
    const ImageShape shape = h->from->shape;
    if (h->filter == HALVES_AROUND_BOX) {
        x = with_neighbours(x, shape.width);
        y = with_neighbours(y, shape.height);
        z = with_neighbours(z, shape.depth);
    }
    Gathered all = {0};
    for (int32_t k = z.first + shape.depth; k < z.end + shape.depth; k++) {
        for (int32_t j = y.first + shape.height; j < y.end + shape.height; j++) {
            for (int32_t i = x.first + shape.width; i < x.end + shape.width; i++) {
                gather_texel(h, (TexelIndex){i % shape.width, j % shape.height, k % shape.depth},
                             &all);
            }
        }
    }
    if (all.hull.knowledge != TEXEL_BOUNDED) {
        return all.hull;
    }
    const bool is_even =
        x.is_even && y.is_even && z.is_even && !shape.border && h->filter == HALVES_BY_MEAN;
    if (h->aspect == ASPECT_COLOR) {
        return mean_color(h, &all, is_even);
    }
    return bounds_of_depth((Range){all.hull.low, all.hull.high}, h->depth_step);
}

static void halve_aspect(const Halving *h, const Image *to) {
    const ImageShape a = h->from->shape, b = to->shape;
    for (TexelIndex at = {0}; at.z < b.depth; at.z++) {
        const Cover z = cover_of(at.z, a.depth, b.depth, a.border);
        for (at.y = 0; at.y < b.height; at.y++) {
            const Cover y = cover_of(at.y, a.height, b.height, a.border);
            for (at.x = 0; at.x < b.width; at.x++) {
                const Cover x = cover_of(at.x, a.width, b.width, a.border);
                shadow_write(to, h->aspect, at, halved_texel(h, x, y, z));
            }
        }
    }
}

/* Stencil indices stay undefined. */
void halve_ranges(Sheets *sheets, Image *from, Image *to) {
    const ImageShadow *source = shadow_provide(from, sheets->demands);
    ImageShadow *shadow = sheets_take_back(sheets, to);
    if (!source || !shadow) {
        return;
    }
    shadow->format = source->format;
    shadow->is_derived |= source->is_derived;
    const Leeway *leeway = &sheets->window->leeway;
    Halving h = {from,
                 ASPECT_COLOR,
                 sheets->demands,
                 leeway,
                 format_levels(&shadow->format),
                 .filter = habit_of(leeway, HABIT_MIPMAP_FILTER)};
    if (shadow->format.is_compressed) {
        shadow_fill(to, ASPECT_COLOR, bounds_unknown(COMPRESSED_TEXELS));
        return;
    }
    if (shadow->format.holds_depth) {
        h.aspect = ASPECT_DEPTH;
        h.depth_step = shadow_depth_step(shadow, leeway);
    }
    halve_aspect(&h, to);
}
