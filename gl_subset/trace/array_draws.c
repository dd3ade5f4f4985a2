#include "gl_subset/trace/array_draws.h"

#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"
#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/commands/draw/describe.h"
#include "gl_subset/commands/vertex/arrays.h"
#include "gl_subset/trace/arrays.h"
#include "gl_subset/trace/attributes.h"

/* One draw, whose arrays are open. */
typedef struct ArrayDraw {
    GLenum mode;
    AttributeSet attributes;
    const VertexArray *arrays;
    Elements elements;
    const BufferObject *index_buffer; /* or NULL */
    const void *index_pointer;
    const GLint *firsts; /* of glMultiDrawArrays, whose ranges `elements` lists */
    const GLsizei *counts;
    GLsizei range_count; /* 0 for any other call */
    uint32_t *listed;    /* each of the elements */
    ElementRange range;
} ArrayDraw;

static void say_elements(Trace *trace, const ArrayDraw *draw, ElementRange range,
                         const void *indices) {
    const size_t each = draw->elements.index_size;
    const GLenum type = each == 1   ? GL_UNSIGNED_BYTE
                        : each == 2 ? GL_UNSIGNED_SHORT
                                    : GL_UNSIGNED_INT;
    Argument arguments[] = {{draw->mode},           {range.first}, {range.last},
                            {draw->elements.count}, {type},        {.p = indices}};
    if (trace->variant == CALL_DRAW_RANGE_ELEMENTS) {
        trace_say(trace, CALL_DRAW_RANGE_ELEMENTS, arguments);
    } else {
        arguments[2] = arguments[0];
        trace_say(trace, CALL_DRAW_ELEMENTS, arguments + 2);
    }
}

/* With `is_renumbered`, each range follows the one before. Empty ones are left out. */
static void say_ranges(Trace *trace, const ArrayDraw *draw, bool is_renumbered) {
    GLint *firsts = trace_allocate(trace, 2 * (size_t)draw->range_count, sizeof *firsts);
    if (!firsts) {
        return;
    }
    GLsizei *counts = firsts + draw->range_count;
    GLsizei kept = 0;
    for (GLsizei i = 0, next = 0; i < draw->range_count; i++) {
        if (draw->counts[i] > 0) {
            firsts[kept] = is_renumbered ? next : draw->firsts[i];
            next += counts[kept++] = draw->counts[i];
        }
    }
    trace_say(trace, CALL_MULTI_DRAW_ARRAYS,
              (Argument[]){{draw->mode}, {.p = firsts}, {.p = counts}, {kept}});
    free(firsts);
}

static bool stays_in_buffers(const ArrayDraw *draw) {
    return arrays_can_stay(draw->arrays, draw->attributes) &&
           (!draw->index_buffer || (uintptr_t)draw->index_pointer % draw->elements.index_size == 0);
}

static void draw_from_buffers(Trace *trace, const ArrayDraw *draw) {
    const Elements *elements = &draw->elements;
    mirror_share_arrays(trace, draw->arrays, draw->attributes, draw->range);
    if (draw->range_count) {
        say_ranges(trace, draw, false);
    } else if (elements->indices) {
        mirror_share_buffer(trace, GL_ELEMENT_ARRAY_BUFFER, draw->index_buffer,
                            (uintptr_t)draw->index_pointer,
                            (size_t)elements->count * elements->index_size);
        say_elements(trace, draw, draw->range, draw->index_pointer);
    } else {
        SAY(trace, CALL_DRAW_ARRAYS, draw->mode, elements->first, elements->count);
    }
}

static int compare_elements(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* Sorts them, and leaves each once. */
static size_t keep_distinct(uint32_t *elements, size_t count) {
    size_t kept = 1;
    qsort(elements, count, sizeof *elements, compare_elements);
    for (size_t i = 1; i < count; i++) {
        elements[kept] = elements[i];
        kept += elements[i] != elements[kept - 1];
    }
    return kept;
}

/* The indices become places among the `distinct` elements. */
static void say_renumbered(Trace *trace, const ArrayDraw *draw, const uint32_t *distinct,
                           size_t distinct_count) {
    const size_t each = draw->elements.index_size;
    uint8_t *indices = trace_allocate(trace, (size_t)draw->elements.count, each);
    for (size_t i = 0; indices && i < (size_t)draw->elements.count; i++) {
        const uint32_t *found =
            bsearch(&draw->listed[i], distinct, distinct_count, sizeof *found, compare_elements);
        const uint32_t place = (uint32_t)(found - distinct);
        memcpy(indices + i * each, &place, each);
    }
    mirror_share_buffer(trace, GL_ELEMENT_ARRAY_BUFFER, NULL, 0, 0);
    say_elements(trace, draw, (ElementRange){0, (uint32_t)distinct_count - 1}, indices);
    free(indices);
}

/* Desktop GL has no array of sizes. */
static void say_sized_points(Trace *trace, const ArrayDraw *draw) {
    for (int32_t i = 0; i < draw->elements.count; i++) {
        const Vec4 size = stream_element(&draw->arrays[ATTRIB_POINT_SIZE].stream, draw->listed[i]);
        if (trace_say(trace, CALL_POINT_SIZE, &(Argument){.f = size[0]})) {
            SAY(trace, CALL_DRAW_ARRAYS, GL_POINTS, i, 1);
        }
    }
    trace->doubts |= DOUBT_STATE;
}

static void draw_from_copies(Trace *trace, const ArrayDraw *draw) {
    const bool has_sizes = draw->attributes >> ATTRIB_POINT_SIZE & 1;
    const bool is_indexed = draw->elements.indices && !has_sizes && !draw->range_count;
    size_t count = (size_t)draw->elements.count;
    uint32_t *copied = trace_allocate(trace, count, sizeof *copied);
    if (!copied) {
        return;
    }
    memcpy(copied, draw->listed, count * sizeof *copied);
    count = is_indexed ? keep_distinct(copied, count) : count;
    mirror_copy_arrays(trace, draw->arrays, draw->attributes, copied, count);
    if (has_sizes) {
        say_sized_points(trace, draw);
    } else if (draw->range_count) {
        say_ranges(trace, draw, true);
    } else if (is_indexed) {
        say_renumbered(trace, draw, copied, count);
    } else {
        SAY(trace, CALL_DRAW_ARRAYS, draw->mode, 0, draw->elements.count);
    }
    free(copied);
}

/* `context` opens the arrays, or is NULL when they are open. */
static void say_draw(Trace *trace, Context *context, ArrayDraw *draw) {
    draw->listed = trace_allocate(trace, (size_t)draw->elements.count, sizeof *draw->listed);
    if (!draw->listed) {
        return;
    }
    draw->range = elements_list(&draw->elements, draw->listed);
    if (!context || arrays_open(context, draw->attributes, draw->range.last)) {
        (stays_in_buffers(draw) ? draw_from_buffers : draw_from_copies)(trace, draw);
    }
    free(draw->listed);
}

/* An array that is enabled and unused may point anywhere. */
static void say_program_draw(Trace *trace, Context *context, ArrayDraw draw) {
    const AttributeSet enabled = context->arrays.enabled;
    const Draw *described = draw.elements.count > 0 && enabled >> ATTRIB_POSITION & 1
                                ? describe_primitives(context, draw.mode)
                                : NULL;
    if (described) {
        draw.attributes =
            enabled & (described->plan.inputs | draw_extras(described, draw.mode, enabled));
        draw.arrays = context->arrays.arrays;
        say_draw(trace, context, &draw);
    }
}

static void say_indexed(Trace *trace, Context *context, GLenum mode, int64_t count, int64_t type,
                        const void *pointer) {
    const BufferObject *buffer = context->buffers.element_array;
    const size_t each = stream_type_size((GLenum)type);
    const uint8_t *indices =
        count > 0 ? buffer_open(context, BUFFER_USE_INDICES, buffer, pointer, (size_t)count * each)
                  : NULL;
    if (indices) {
        say_program_draw(trace, context,
                         (ArrayDraw){mode, .elements = {indices, each, 0, (int32_t)count},
                                     .index_buffer = buffer, .index_pointer = pointer});
    }
}

static void say_multiple_ranges(Trace *trace, Context *context, const Argument *a) {
    const bool draws = a[1].p && a[2].p && context->arrays.enabled >> ATTRIB_POSITION & 1;
    ArrayDraw draw = {(GLenum)a[0].i, .firsts = a[1].p, .counts = a[2].p,
                      .range_count = draws ? (GLsizei)a[3].i : 0};
    int64_t total = 0;
    for (GLsizei i = 0; i < draw.range_count; i++) {
        total += max_int(draw.counts[i], 0);
    }
    trace->has_failed |= total > INT32_MAX;
    uint32_t *elements =
        trace->has_failed ? NULL : trace_allocate(trace, (size_t)total, sizeof *elements);
    draw.elements = (Elements){(const uint8_t *)elements, sizeof *elements};
    for (GLsizei i = 0; elements && i < draw.range_count; i++) {
        for (GLsizei k = 0; k < draw.counts[i]; k++) {
            elements[draw.elements.count++] = (uint32_t)draw.firsts[i] + (uint32_t)k;
        }
    }
    say_program_draw(trace, context, draw);
    free(elements);
}

/* A scene holds no array of pointers. */
static void say_each_indexed(Trace *trace, Context *context, const Argument *a) {
    const GLsizei *counts = a[1].p;
    const void *const *indices = a[3].p;
    for (int64_t i = 0; counts && indices && i < a[4].i; i++) {
        say_indexed(trace, context, (GLenum)a[0].i, counts[i], a[2].i, indices[i]);
    }
}

bool call_draws_arrays(CallId call) {
    return call == CALL_DRAW_ARRAYS || call == CALL_DRAW_ELEMENTS ||
           call == CALL_DRAW_RANGE_ELEMENTS || call_draws_many(call);
}

void say_array_draw(Trace *trace, Context *context, CallId call, const Argument *a) {
    if (call == CALL_DRAW_ARRAYS) {
        say_program_draw(
            trace, context,
            (ArrayDraw){(GLenum)a[0].i, .elements = {.first = (uint32_t)a[1].i, (int32_t)a[2].i}});
    } else if (call == CALL_MULTI_DRAW_ARRAYS) {
        say_multiple_ranges(trace, context, a);
    } else if (call == CALL_MULTI_DRAW_ELEMENTS) {
        say_each_indexed(trace, context, a);
    } else {
        const Argument *last = a + call_signatures[call].parameter_count - 3;
        say_indexed(trace, context, (GLenum)a[0].i, last[0].i, last[1].i, last[2].p);
    }
}

bool mesh_has_point_sizes(const Mesh *mesh) {
    return mesh->mode == GL_POINTS && mesh->attributes >> ATTRIB_POINT_SIZE & 1;
}

void say_array_mesh(Trace *trace, const Mesh *mesh) {
    const int32_t count = mesh_element_count(mesh);
    VertexArray arrays[ARRAY_COUNT] = {0};
    const AttributeSet attributes = (mesh->attributes & ~(AttributeSet)UNSAID_ATTRIBUTES) |
                                    (AttributeSet)mesh_has_point_sizes(mesh) << ATTRIB_POINT_SIZE;
    for (AttributeSet rest = attributes; rest; rest &= rest - 1) {
        const Attribute attribute = first_attribute(rest);
        arrays[attribute].stream =
            stream_describe(GL_FLOAT, attribute_calls(attribute)->size, false, sizeof(Vec4));
        arrays[attribute].stream.data = (const uint8_t *)mesh->columns[attribute];
    }
    const Elements elements = {(const uint8_t *)mesh->indices, mesh->indices ? sizeof(GLuint) : 0,
                               0, count};
    say_draw(trace, NULL, &(ArrayDraw){mesh->mode, attributes, arrays, .elements = elements});
}
