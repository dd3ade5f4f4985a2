#include "gl_subset/commands/draw/draw_arrays.h"

#include <stdlib.h>

#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/commands/draw/describe.h"
#include "gl_subset/commands/draw/draw.h"
#include "gl_subset/commands/draw/immediate.h"
#include "gl_subset/commands/vertex/arrays.h"
#include "gl_subset/commands/vertex/current.h"
#include "gl_subset/context/calls.h"

static bool check_count(Context *context, GLsizei count) {
    if (count < 0) {
        context_error(context, GL_INVALID_VALUE, "the count is %d", count);
    }
    return count >= 0;
}

static bool check_range(Context *context, GLint first, GLsizei count) {
    if (first < 0) {
        context_error(context, GL_INVALID_VALUE, "the first element is %d", first);
        return false;
    }
    return check_count(context, count);
}

static bool check_index_type(Context *context, GLenum type) {
    if (type != GL_UNSIGNED_BYTE && type != GL_UNSIGNED_SHORT && type != GL_UNSIGNED_INT) {
        context_bad_enum(context, "index type", type);
        return false;
    }
    return true;
}

/* These two give a count of 0 after an error. */
static Elements range_elements(Context *context, GLenum mode, GLint first, GLsizei count) {
    const bool valid = check_mode(context, mode) && check_range(context, first, count);
    return (Elements){.first = (uint32_t)first, .count = valid ? count : 0};
}

static Elements indexed_elements(Context *context, GLenum mode, GLsizei count, GLenum type,
                                 const void *indices) {
    if (!check_mode(context, mode) || !check_count(context, count) ||
        !check_index_type(context, type) || count == 0) {
        return (Elements){.count = 0};
    }
    const size_t size = stream_type_size(type);
    indices = buffer_open(context, BUFFER_USE_INDICES, context->buffers.element_array, indices,
                          (size_t)count * size);
    return (Elements){.indices = indices, .index_size = size, .count = indices ? count : 0};
}

static bool has_vertices(const Context *context, const Elements *elements) {
    return elements->count > 0 && context->arrays.enabled >> ATTRIB_POSITION & 1;
}

static void draw_from_arrays(Context *context, GLenum mode, Elements elements) {
    if (has_vertices(context, &elements)) {
        draw_elements(context, mode, &elements);
    } else {
        check_draw_framebuffer(context);
    }
}

void gl_draw_arrays(Context *context, GLenum mode, GLint first, GLsizei count) {
    draw_from_arrays(context, mode, range_elements(context, mode, first, count));
}

void gl_draw_elements(Context *context, GLenum mode, GLsizei count, GLenum type,
                      const void *indices) {
    draw_from_arrays(context, mode, indexed_elements(context, mode, count, type, indices));
}

/* Programs get the range wrong, so it is not relied on. */
void gl_draw_range_elements(Context *context, GLenum mode, GLuint start, GLuint end, GLsizei count,
                            GLenum type, const void *indices) {
    if (end < start) {
        context_error(context, GL_INVALID_VALUE, "the range is %u to %u", start, end);
        return;
    }
    gl_draw_elements(context, mode, count, type, indices);
}

bool check_multi_draw_arrays(Context *context, GLenum mode, const GLint *firsts,
                             const GLsizei *counts, GLsizei draws) {
    bool valid = check_mode(context, mode) && check_count(context, draws) && firsts && counts;
    for (GLsizei i = 0; valid && i < draws; i++) {
        valid = counts[i] <= 0 || check_range(context, firsts[i], counts[i]);
    }
    return valid;
}

bool check_multi_draw_elements(Context *context, GLenum mode, const GLsizei *counts, GLenum type,
                               const void *const *indices, GLsizei draws) {
    return check_mode(context, mode) && check_count(context, draws) &&
           check_index_type(context, type) && counts && indices;
}

void gl_multi_draw_arrays(Context *context, GLenum mode, const GLint *firsts, const GLsizei *counts,
                          GLsizei draws) {
    const bool valid = check_multi_draw_arrays(context, mode, firsts, counts, draws);
    for (GLsizei i = 0; valid && i < draws; i++) {
        if (counts[i] > 0) {
            gl_draw_arrays(context, mode, firsts[i], counts[i]);
        }
    }
}

void gl_multi_draw_elements(Context *context, GLenum mode, const GLsizei *counts, GLenum type,
                            const void *const *indices, GLsizei draws) {
    const bool valid = check_multi_draw_elements(context, mode, counts, type, indices, draws);
    for (GLsizei i = 0; valid && i < draws; i++) {
        if (counts[i] > 0) {
            gl_draw_elements(context, mode, counts[i], type, indices[i]);
        }
    }
}

void gl_array_element(Context *context, GLint element) {
    Vec4 values[ARRAY_COUNT];
    const AttributeSet set = arrays_read_element(context, element, values);
    for (AttributeSet rest = set & ~(1U << ATTRIB_POSITION); rest; rest &= rest - 1) {
        set_attribute(context, first_attribute(rest), values[first_attribute(rest)]);
    }
    if (set >> ATTRIB_POSITION & 1) {
        immediate_vertex(context, values[ATTRIB_POSITION]);
    }
}

static void fill_columns(const Context *context, Mesh *mesh, Selection selection) {
    for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
        const Stream *stream = &context->arrays.arrays[first_attribute(rest)].stream;
        stream->fetch(stream, selection, mesh->columns[first_attribute(rest)], 1);
    }
}

/* Indices that share their vertices are kept. Sparse ones are replaced by what they name. */
static Mesh *copy_elements(Context *context, GLenum mode, const Elements *elements,
                           uint32_t *offsets) {
    const ElementRange range = elements_list(elements, offsets);
    if (!arrays_open(context, context->arrays.enabled, range.last)) {
        return NULL;
    }
    const int32_t count = elements->count;
    const bool shared = range.last - range.first < (uint32_t)count - 1;
    const int32_t vertex_count = shared ? (int32_t)(range.last - range.first + 1) : count;
    Mesh *mesh = mesh_create(mode, context->arrays.enabled, vertex_count, shared ? count : 0);
    if (!mesh) {
        context_out_of_memory(context);
        return NULL;
    }
    for (int32_t i = 0; shared && i < count; i++) {
        mesh->indices[i] = offsets[i] - range.first;
        offsets[i] = range.first + (uint32_t)i;
    }
    fill_columns(context, mesh, (Selection){offsets, 0, vertex_count});
    return mesh;
}

static Mesh *capture(Context *context, GLenum mode, Elements elements) {
    if (!has_vertices(context, &elements)) {
        return NULL;
    }
    /* Checked before the allocation, which a mistaken count would make huge. */
    if (!elements.indices && !arrays_open(context, context->arrays.enabled,
                                          elements.first + (uint32_t)elements.count - 1)) {
        return NULL;
    }
    uint32_t *offsets = malloc((size_t)elements.count * sizeof *offsets);
    if (!offsets) {
        context_out_of_memory(context);
        return NULL;
    }
    Mesh *mesh = copy_elements(context, mode, &elements, offsets);
    free(offsets);
    return mesh;
}

Mesh *mesh_from_arrays(Context *context, GLenum mode, GLint first, GLsizei count) {
    return capture(context, mode, range_elements(context, mode, first, count));
}

Mesh *mesh_from_elements(Context *context, GLenum mode, GLsizei count, GLenum type,
                         const void *indices) {
    return capture(context, mode, indexed_elements(context, mode, count, type, indices));
}
