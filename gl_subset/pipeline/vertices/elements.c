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

INLINE void add_sized(Cutter *cutter, Portion *portion, Elements elements, size_t index_size,
                      int32_t position, int32_t count) {
    uint32_t *order = cutter->order + portion->count;
    uint32_t distinct = (uint32_t)portion->vertices.count;
    uint32_t last = portion->last_element;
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
    portion->count += count;
    portion->vertices.count = (int32_t)distinct;
    portion->last_element = last;
}

/* Appends elements to a portion, giving a vertex to each that has none yet. */
static void add(Cutter *cutter, Portion *portion, const Elements *elements, int32_t position,
                int32_t count) {
    switch (elements->index_size) {
    case 1:
        add_sized(cutter, portion, *elements, 1, position, count);
        break;
    case 2:
        add_sized(cutter, portion, *elements, 2, position, count);
        break;
    case 4:
        add_sized(cutter, portion, *elements, 4, position, count);
        break;
    default:
        add_sized(cutter, portion, *elements, 0, position, count);
    }
}

/* These three return where the portion ends. */
static int32_t cut_any(Cutter *cutter, Portion *portion, const Elements *elements,
                       int32_t position) {
    portion->vertices = (Selection){cutter->distinct, 0, 0};
    portion->order = cutter->order;
    if (mode_has_hub(portion->mode) && position > 0) {
        add(cutter, portion, elements, 0, 1);
    }
    while (position < elements->count) {
        const int32_t room = min_int(PORTION_VERTICES - portion->vertices.count,
                                     MAX_PORTION_ELEMENTS - portion->count);
        const int32_t grains = room - (portion->count + room) % PORTION_GRAIN;
        if (grains <= 0) {
            break;
        }
        const int32_t count = min_int(grains, elements->count - position);
        add(cutter, portion, elements, position, count);
        position += count;
    }
    return position;
}

static int32_t cut_consecutive(const uint32_t *counting, Portion *portion, const Elements *elements,
                               int32_t position) {
    portion->count = min_int(elements->count - position, PORTION_VERTICES);
    portion->vertices = (Selection){counting, elements->first + (uint32_t)position, portion->count};
    portion->last_element = portion->vertices.first + (uint32_t)portion->count - 1;
    portion->order = counting;
    return position + portion->count;
}

/* A small draw usually uses most of a short run of elements, which is quicker to take whole. */
static int32_t cut_small(Cutter *cutter, const uint32_t *counting, Portion *portion,
                         const Elements *elements) {
    const ElementRange range = elements_list(elements, cutter->order);
    if (range.last - range.first >= (uint32_t)min_int(elements->count, PORTION_VERTICES)) {
        return cut_any(cutter, portion, elements, 0);
    }
    for (int32_t i = 0; i < elements->count; i++) {
        cutter->order[i] -= range.first;
    }
    portion->vertices = (Selection){counting, range.first, (int32_t)(range.last - range.first + 1)};
    portion->last_element = range.last;
    portion->order = cutter->order;
    portion->count = elements->count;
    return elements->count;
}

Portion elements_cut(Cutter *cutter, const uint32_t *counting, GLenum mode,
                     const Elements *elements, int32_t *position) {
    Portion portion = {.mode = mode, .begins = *position == 0};
    const bool returns_to_first = mode_has_hub(mode) || mode == GL_LINE_LOOP;
    int32_t end = 0;
    if (!elements->indices && (portion.begins || !returns_to_first)) {
        end = cut_consecutive(counting, &portion, elements, *position);
    } else if (portion.begins && elements->count <= MAX_PORTION_ELEMENTS) {
        end = cut_small(cutter, counting, &portion, elements);
    } else {
        end = cut_any(cutter, &portion, elements, *position);
    }
    portion.ends = end == elements->count;
    *position = end - (portion.ends ? 0 : mode_overlap(mode));
    if (mode == GL_LINE_LOOP && !(portion.begins && portion.ends)) {
        portion.mode = GL_LINE_STRIP;
        add(cutter, &portion, elements, 0, portion.ends ? 1 : 0);
    }
    return portion;
}
