#include "oracle/judge/images/parcels.h"

#include <stdlib.h>

const char UNFOLLOWED_PIXELS[] = "data that the driver wrote, used other than as the same pixels";

/* A row of single bits may begin within a byte. */
static size_t row_bytes(const ClientRows *rows, int32_t width) {
    return (size_t)(rows->pixel_size ? width * rows->pixel_size : width / 8 + 2);
}

MemorySpan rows_span(const ClientRows *rows, const PixelMove *move) {
    const uintptr_t first = (uintptr_t)rows->first;
    const ptrdiff_t last_row =
        (move->depth - 1) * rows->image_stride + (move->height - 1) * rows->row_stride;
    return (MemorySpan){first, first + (size_t)last_row + row_bytes(rows, move->width)};
}

static bool spans_overlap(MemorySpan a, MemorySpan b) {
    return a.first < b.end && b.first < a.end;
}

static void remove_parcel(Parcel **link) {
    Parcel *parcel = *link;
    *link = parcel->older;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        free(parcel->pixels[aspect]);
    }
    free(parcel);
}

static size_t pixel_count(const Parcel *parcel) {
    return (size_t)parcel->width * (size_t)parcel->height * (size_t)parcel->depth;
}

static bool lie_alike(const Parcel *a, const Parcel *b) {
    return a->span.first == b->span.first && a->span.end == b->span.end && a->width == b->width &&
           a->height == b->height && a->rows.row_stride == b->rows.row_stride &&
           a->rows.pixel_size == b->rows.pixel_size;
}

Parcel *parcels_add(Parcel **newest, const PixelMove *move) {
    Parcel *parcel = malloc(sizeof *parcel);
    if (!parcel) {
        return NULL;
    }
    const ClientRows *rows = move->to.memory;
    *parcel = (Parcel){*rows,       move->width,           move->height,
                       move->depth, rows_span(rows, move), .older = *newest};
    *newest = parcel;
    for (Parcel **link = &parcel->older; *link; link = &(*link)->older) {
        if (lie_alike(*link, parcel)) {
            remove_parcel(link);
            break;
        }
    }
    const size_t count = pixel_count(parcel);
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        if (move->buffers >> aspect & 1) {
            parcel->pixels[aspect] = malloc(count * sizeof *parcel->pixels[aspect]);
            parcel->is_torn |= !parcel->pixels[aspect];
        }
    }
    return parcel->is_torn ? NULL : parcel;
}

void parcels_overwrite(Parcel **newest, MemorySpan span) {
    for (Parcel **link = newest; *link;) {
        Parcel *parcel = *link;
        if (span.first <= parcel->span.first && parcel->span.end <= span.end) {
            remove_parcel(link);
        } else {
            parcel->is_torn |= spans_overlap(parcel->span, span);
            link = &parcel->older;
        }
    }
}

void parcel_write_out(Parcel *parcel) {
    const ClientRows *rows = &parcel->rows;
    const TexelBounds *pixel = parcel->pixels[ASPECT_COLOR];
    bool is_exact = rows->is_plain_bytes;
    for (size_t i = 0; is_exact && i < pixel_count(parcel); i++) {
        is_exact = pixel[i].knowledge == TEXEL_BOUNDED && pixel[i].low == pixel[i].high;
    }
    for (ptrdiff_t row = 0; is_exact && row < (ptrdiff_t)parcel->height * parcel->depth; row++) {
        uint8_t *to = rows->first + row / parcel->height * rows->image_stride +
                      row % parcel->height * rows->row_stride;
        for (ptrdiff_t x = 0; x < parcel->width; x++, pixel++) {
            memcpy(to + x * rows->pixel_size, &pixel->low, (size_t)rows->pixel_size);
        }
    }
    parcel->is_written_out = is_exact;
}

static bool is_in_doubt(const Parcel *parcel, MemorySpan span) {
    return !parcel->is_written_out && spans_overlap(parcel->span, span);
}

void parcels_demand(const Parcel *newest, MemorySpan span, Demands *demands) {
    for (const Parcel *parcel = newest; parcel; parcel = parcel->older) {
        const bool may_be_exact =
            parcel->rows.is_plain_bytes && !parcel->is_torn && is_in_doubt(parcel, span);
        for (size_t i = 0; may_be_exact && i < pixel_count(parcel); i++) {
            if (parcel->pixels[ASPECT_COLOR][i].knowledge == TEXEL_PENDING) {
                bounds_miss(demands, parcel->pixels[ASPECT_COLOR][i]);
            }
        }
    }
}

bool parcels_overlap(const Parcel *newest, MemorySpan span) {
    while (newest && !is_in_doubt(newest, span)) {
        newest = newest->older;
    }
    return newest;
}

/* Returns a pixel's index; or -1 for one that lies between the rows, -2 for one that is astride. */
static ptrdiff_t index_in(const Parcel *parcel, MemorySpan pixel) {
    const ClientRows *rows = &parcel->rows;
    const ptrdiff_t size = (ptrdiff_t)(pixel.end - pixel.first);
    const ptrdiff_t row_end = (ptrdiff_t)row_bytes(rows, parcel->width);
    if (pixel.first < parcel->span.first || rows->row_stride < row_end) {
        return -2;
    }
    const ptrdiff_t offset = (ptrdiff_t)(pixel.first - parcel->span.first);
    const ptrdiff_t z = parcel->depth > 1 ? offset / rows->image_stride : 0;
    const ptrdiff_t y = (offset - z * rows->image_stride) / rows->row_stride;
    const ptrdiff_t byte = (offset - z * rows->image_stride) % rows->row_stride;
    if (byte >= row_end && byte + size <= rows->row_stride) {
        return -1;
    }
    const bool is_whole = size > 0 && size == rows->pixel_size && byte % size == 0 &&
                          byte < row_end && y < parcel->height && z < parcel->depth;
    return is_whole ? (z * parcel->height + y) * parcel->width + byte / size : -2;
}

bool parcels_find(const Parcel *newest, const ClientRows *rows, uintptr_t pixel, Aspect *aspect,
                  TexelBounds *bounds) {
    const MemorySpan span = {pixel, pixel + (size_t)rows->pixel_size};
    for (const Parcel *parcel = newest; parcel; parcel = parcel->older) {
        const ptrdiff_t index = spans_overlap(parcel->span, span) ? index_in(parcel, span) : -1;
        if (index == -1) {
            continue;
        }
        /* A depth and a colour of one component are coded alike. */
        if (!parcel->pixels[*aspect] && *aspect != ASPECT_STENCIL) {
            *aspect = *aspect == ASPECT_COLOR ? ASPECT_DEPTH : ASPECT_COLOR;
        }
        const bool is_followed = index >= 0 && !parcel->is_torn && parcel->pixels[*aspect] &&
                                 parcel->rows.encoding == rows->encoding;
        *bounds = is_followed ? parcel->pixels[*aspect][index] : bounds_unknown(UNFOLLOWED_PIXELS);
        return true;
    }
    return false;
}
