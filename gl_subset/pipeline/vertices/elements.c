#include "gl_subset/pipeline/vertices/elements.h"

#include <string.h>

#include "backend/scalar.h"

#define INLINE static inline __attribute__((always_inline))

INLINE uint32_t element_at(const Elements *elements, size_t index_size, int32_t position) {
    if (index_size == 0) {
        return elements->first + (uint32_t)position;
    }
    uint32_t index = 0; /* little-endian, as pixels are */
    memcpy(&index, elements->indices + (size_t)position * index_size, index_size);
    return index;
}

INLINE ElementRange read_sized(Elements elements, size_t index_size, uint32_t *out) {
    ElementRange range = {UINT32_MAX, 0};
    for (int32_t i = 0; i < elements.count; i++) {
        const uint32_t element = element_at(&elements, index_size, i);
        range.first = element < range.first ? element : range.first;
        range.last = element > range.last ? element : range.last;
        out[i] = element;
    }
    return range;
}

ElementRange elements_list(const Elements *elements, uint32_t *out) {
    switch (elements->index_size) {
    case 1:
        return read_sized(*elements, 1, out);
    case 2:
        return read_sized(*elements, 2, out);
    case 4:
        return read_sized(*elements, 4, out);
    default:
        return read_sized(*elements, 0, out);
    }
}

INLINE void add_sized(Cutter *cutter, Piece *piece, Elements elements, size_t index_size,
                      int32_t position, int32_t count) {
    uint32_t *order = cutter->order + piece->count;
    uint32_t distinct = (uint32_t)piece->vertices.count;
    uint32_t last = piece->last_element;
    for (int32_t i = 0; i < count; i++) {
        const uint32_t element = element_at(&elements, index_size, position + i);
        uint16_t *recent = &cutter->recent[element % RECENT_ELEMENTS];
        uint32_t vertex = *recent;
        if (vertex >= distinct || cutter->distinct[vertex] != element) {
            vertex = distinct++;
            *recent = (uint16_t)vertex;
            cutter->distinct[vertex] = element;
            last = element > last ? element : last;
        }
        order[i] = vertex;
    }
    piece->count += count;
    piece->vertices.count = (int32_t)distinct;
    piece->last_element = last;
}

/* Appends elements to a piece, giving a vertex to each that has none yet. */
static void add(Cutter *cutter, Piece *piece, const Elements *elements, int32_t position,
                int32_t count) {
    switch (elements->index_size) {
    case 1:
        add_sized(cutter, piece, *elements, 1, position, count);
        break;
    case 2:
        add_sized(cutter, piece, *elements, 2, position, count);
        break;
    case 4:
        add_sized(cutter, piece, *elements, 4, position, count);
        break;
    default:
        add_sized(cutter, piece, *elements, 0, position, count);
    }
}

/* These three return where the piece ends. */
static int32_t cut_any(Cutter *cutter, Piece *piece, const Elements *elements, int32_t position) {
    piece->vertices = (Selection){cutter->distinct, 0, 0};
    piece->order = cutter->order;
    if (mode_has_hub(piece->mode) && position > 0) {
        add(cutter, piece, elements, 0, 1);
    }
    while (position < elements->count) {
        const int32_t room =
            min_int(BATCH_VERTICES - piece->vertices.count, MAX_PIECE_ELEMENTS - piece->count);
        const int32_t grains = room - (piece->count + room) % BATCH_GRAIN;
        if (grains <= 0) {
            break;
        }
        const int32_t count = min_int(grains, elements->count - position);
        add(cutter, piece, elements, position, count);
        position += count;
    }
    return position;
}

static int32_t cut_consecutive(const uint32_t *counting, Piece *piece, const Elements *elements,
                               int32_t position) {
    piece->count = min_int(elements->count - position, BATCH_VERTICES);
    piece->vertices = (Selection){counting, elements->first + (uint32_t)position, piece->count};
    piece->last_element = piece->vertices.first + (uint32_t)piece->count - 1;
    piece->order = counting;
    return position + piece->count;
}

/* A small draw usually uses most of a short run of elements, which is quicker to take whole. */
static int32_t cut_small(Cutter *cutter, const uint32_t *counting, Piece *piece,
                         const Elements *elements) {
    const ElementRange range = elements_list(elements, cutter->order);
    if (range.last - range.first >= (uint32_t)min_int(elements->count, BATCH_VERTICES)) {
        return cut_any(cutter, piece, elements, 0);
    }
    for (int32_t i = 0; i < elements->count; i++) {
        cutter->order[i] -= range.first;
    }
    piece->vertices = (Selection){counting, range.first, (int32_t)(range.last - range.first + 1)};
    piece->last_element = range.last;
    piece->order = cutter->order;
    piece->count = elements->count;
    return elements->count;
}

Piece elements_cut(Cutter *cutter, const uint32_t *counting, GLenum mode, const Elements *elements,
                   int32_t *position) {
    Piece piece = {.mode = mode, .begins = *position == 0};
    const bool returns_to_first = mode_has_hub(mode) || mode == GL_LINE_LOOP;
    int32_t end = 0;
    if (!elements->indices && (piece.begins || !returns_to_first)) {
        end = cut_consecutive(counting, &piece, elements, *position);
    } else if (piece.begins && elements->count <= MAX_PIECE_ELEMENTS) {
        end = cut_small(cutter, counting, &piece, elements);
    } else {
        end = cut_any(cutter, &piece, elements, *position);
    }
    piece.ends = end == elements->count;
    *position = end - (piece.ends ? 0 : mode_overlap(mode));
    if (mode == GL_LINE_LOOP && !(piece.begins && piece.ends)) {
        piece.mode = GL_LINE_STRIP;
        add(cutter, &piece, elements, 0, piece.ends ? 1 : 0);
    }
    return piece;
}
