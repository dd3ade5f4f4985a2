#include "gl_subset/trace/vertices.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/commands/draw/describe.h"
#include "gl_subset/commands/vertex/arrays.h"
#include "gl_subset/trace/settings.h"

/* A longer stride of a client array is closed up. A scene allows a buffer's up to the second. */
enum { LONGEST_KEPT_STRIDE = 64, LONGEST_STRIDE = 2048 };

/* Neither has a use in a desktop context in RGBA mode. */
enum { UNSAID_ARRAYS = 1 << ATTRIB_INDEX | 1 << ATTRIB_POINT_SIZE };

static const struct AttributeCalls {
    CallId value, pointer;
    GLenum array;
    int32_t size;
} attribute_calls[] = {
    [ATTRIB_POSITION] = {CALL_VERTEX4F, CALL_VERTEX_POINTER, GL_VERTEX_ARRAY, 4},
    [ATTRIB_COLOR] = {CALL_COLOR4F, CALL_COLOR_POINTER, GL_COLOR_ARRAY, 4},
    [ATTRIB_NORMAL] = {CALL_NORMAL3F, CALL_NORMAL_POINTER, GL_NORMAL_ARRAY, 3},
    [ATTRIB_SECONDARY_COLOR] = {CALL_SECONDARY_COLOR3F, CALL_SECONDARY_COLOR_POINTER,
                                GL_SECONDARY_COLOR_ARRAY, 3},
    [ATTRIB_FOG_COORD] = {CALL_FOG_COORDF, CALL_FOG_COORD_POINTER, GL_FOG_COORD_ARRAY, 1},
    [ATTRIB_EDGE_FLAG] = {CALL_EDGE_FLAG, CALL_EDGE_FLAG_POINTER, GL_EDGE_FLAG_ARRAY, 1},
    [ATTRIB_TEXCOORD0] = {CALL_TEX_COORD4F, CALL_TEX_COORD_POINTER, GL_TEXTURE_COORD_ARRAY, 4},
};

static const struct AttributeCalls *calls_of(Attribute attribute) {
    return &attribute_calls[attribute < ATTRIB_TEXCOORD0 ? attribute : ATTRIB_TEXCOORD0];
}

void say_attribute(Trace *trace, Attribute attribute, Vec4 v) {
    const Argument arguments[] = {{.i = (int64_t)GL_TEXTURE0 + attribute - ATTRIB_TEXCOORD0},
                                  {.f = v[0]},
                                  {.f = v[1]},
                                  {.f = v[2]},
                                  {.f = v[3]}};
    if (attribute > ATTRIB_TEXCOORD0) {
        trace_say(trace, CALL_MULTI_TEX_COORD4F, arguments);
    } else if (attribute == ATTRIB_EDGE_FLAG) {
        SAY(trace, CALL_EDGE_FLAG, v[0] != 0);
    } else if (!(UNSAID_ARRAYS >> attribute & 1)) {
        trace_say(trace, calls_of(attribute)->value, arguments + 1);
    }
}

static void say_vertex(Trace *trace, AttributeSet set, const Vec4 *values) {
    for (int attribute = ARRAY_COUNT - 1; attribute >= ATTRIB_POSITION; attribute--) {
        if (set >> attribute & 1) {
            say_attribute(trace, (Attribute)attribute, values[attribute]);
        }
    }
}

static void select_array(Trace *trace, Attribute attribute) {
    const int32_t unit = (int32_t)attribute - ATTRIB_TEXCOORD0;
    if (unit >= 0 && unit != trace->mirror->arrays.client_unit) {
        SAY(trace, CALL_CLIENT_ACTIVE_TEXTURE, GL_TEXTURE0 + unit);
    }
}

static void enable_arrays(Trace *trace, AttributeSet set) {
    for (AttributeSet rest = set ^ trace->mirror->arrays.enabled; rest; rest &= rest - 1) {
        const Attribute attribute = first_attribute(rest);
        select_array(trace, attribute);
        SAY(trace, set >> attribute & 1 ? CALL_ENABLE_CLIENT_STATE : CALL_DISABLE_CLIENT_STATE,
            calls_of(attribute)->array);
    }
}

static void bind_buffer(Trace *trace, GLenum target, GLuint name) {
    const BufferBindings *held = &trace->mirror->buffers;
    if (buffer_name(target == GL_ARRAY_BUFFER ? held->array : held->element_array) != name) {
        SAY(trace, CALL_BIND_BUFFER, target, name);
    }
}

/* Says nothing if the mirror's array is already so. `size` is 0 for an offset. */
static void point_array(Trace *trace, Attribute attribute, const Stream *stream, GLuint buffer,
                        const void *pointer, size_t size) {
    const VertexArray *held = &trace->mirror->arrays.arrays[attribute];
    if (buffer_name(held->buffer) == buffer && held->pointer == pointer &&
        held->stream.type == stream->type && held->stream.size == stream->size &&
        held->stream.stride == stream->stride) {
        return;
    }
    const CallId call = calls_of(attribute)->pointer;
    const size_t stride = stream->stride == stream->element_size ? 0 : stream->stride;
    const Argument arguments[] = {
        {stream->size}, {stream->type}, {(int64_t)stride}, {.p = pointer}};
    select_array(trace, attribute);
    bind_buffer(trace, GL_ARRAY_BUFFER, buffer);
    trace_say_array(trace, call, arguments + 4 - call_signatures[call].parameter_count, size);
}

/* Makes these bytes of the mirror's buffer the program's. */
static void match_buffer(Trace *trace, GLenum target, const BufferObject *buffer, size_t offset,
                         size_t size) {
    const BufferStore *store = buffer->store;
    BufferObject *twin =
        names_acquire(&trace->mirror->shared->names[NAMES_BUFFERS], buffer_name(buffer));
    const BufferStore *held = twin ? twin->store : NULL;
    if (!held || held->size != store->size) {
        bind_buffer(trace, target, buffer_name(buffer));
        trace_say(
            trace, CALL_BUFFER_DATA,
            (Argument[]){{target}, {(int64_t)store->size}, {.p = store->bytes}, {buffer->usage}});
    } else if (bytes_differ(held->bytes + offset, store->bytes + offset, size)) {
        bind_buffer(trace, target, buffer_name(buffer));
        trace_say(trace, CALL_BUFFER_SUB_DATA,
                  (Argument[]){
                      {target}, {(int64_t)offset}, {(int64_t)size}, {.p = store->bytes + offset}});
    }
    object_release(twin);
}

/* OpenGL ES has more types, and a mesh holds its edge flags as floats. */
static bool desktop_takes(Attribute attribute, GLenum type) {
    if (attribute == ATTRIB_EDGE_FLAG) {
        return type == GL_UNSIGNED_BYTE;
    }
    const bool is_coordinate = attribute == ATTRIB_POSITION || attribute >= ATTRIB_TEXCOORD0;
    return type != GL_FIXED && (type != GL_BYTE || !is_coordinate);
}

static Vec4 fetch_element(const Stream *stream, uint32_t element) {
    Vec4 value;
    stream->fetch(stream, (Selection){&element, 0, 1}, &value, 1);
    return value;
}

static Stream describe_copy(Attribute attribute, const Stream *stream) {
    if (desktop_takes(attribute, stream->type)) {
        const bool keeps =
            stream->stride <= LONGEST_KEPT_STRIDE && stream->stride >= stream->element_size;
        return stream_describe(stream->type, stream->size, false, keeps ? stream->stride : 0);
    }
    const GLenum type = attribute == ATTRIB_EDGE_FLAG ? GL_UNSIGNED_BYTE : GL_FLOAT;
    return stream_describe(type, stream->size, false, 0);
}

static void copy_element(const Stream *from, uint32_t element, const Stream *to, uint8_t *out) {
    if (from->type == to->type) {
        memcpy(out, from->data + element * from->stride, from->element_size);
        return;
    }
    const Vec4 value = fetch_element(from, element);
    if (to->type == GL_FLOAT) {
        memcpy(out, &value, to->element_size);
    } else {
        *out = value[0] != 0;
    }
}

/* Points the mirror's array at a copy of the elements, unless it has such a copy already. */
static void copy_array(Trace *trace, Attribute attribute, const Stream *stream,
                       const uint32_t *elements, size_t count) {
    const Stream form = describe_copy(attribute, stream);
    CopiedBytes copy = {trace_allocate(trace, count, form.stride),
                        (count - 1) * form.stride + form.element_size};
    CopiedBytes *held = &trace->arrays[attribute];
    for (size_t i = 0; copy.bytes && i < count; i++) {
        copy_element(stream, elements[i], &form, copy.bytes + i * form.stride);
    }
    if (copy.bytes &&
        (copy.size > held->size || bytes_differ(copy.bytes, held->bytes, copy.size))) {
        const CopiedBytes old = *held;
        *held = copy;
        copy = old;
    }
    point_array(trace, attribute, &form, 0, held->bytes, held->size);
    free(copy.bytes);
}

/* One draw, whose arrays are open. */
typedef struct ArrayDraw {
    GLenum mode;
    AttributeSet attributes;
    const VertexArray *arrays;
    Elements elements;
    const BufferObject *index_buffer; /* or NULL */
    const void *index_pointer;
    uint32_t *listed; /* each of the elements */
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

static bool stays_in_buffers(const ArrayDraw *draw) {
    bool stays =
        !draw->index_buffer || (uintptr_t)draw->index_pointer % draw->elements.index_size == 0;
    for (AttributeSet rest = draw->attributes; rest; rest &= rest - 1) {
        const VertexArray *array = &draw->arrays[first_attribute(rest)];
        stays &= array->buffer && array->stream.stride <= LONGEST_STRIDE &&
                 desktop_takes(first_attribute(rest), array->stream.type);
    }
    return stays && !(draw->attributes & UNSAID_ARRAYS);
}

static void draw_from_buffers(Trace *trace, const ArrayDraw *draw) {
    const Elements *elements = &draw->elements;
    for (AttributeSet rest = draw->attributes; rest; rest &= rest - 1) {
        const VertexArray *array = &draw->arrays[first_attribute(rest)];
        const Stream *stream = &array->stream;
        match_buffer(trace, GL_ARRAY_BUFFER, array->buffer,
                     (uintptr_t)array->pointer + draw->range.first * stream->stride,
                     (draw->range.last - draw->range.first) * stream->stride +
                         stream->element_size);
        point_array(trace, first_attribute(rest), stream, buffer_name(array->buffer),
                    array->pointer, 0);
    }
    if (!elements->indices) {
        SAY(trace, CALL_DRAW_ARRAYS, draw->mode, elements->first, elements->count);
        return;
    }
    if (draw->index_buffer) {
        match_buffer(trace, GL_ELEMENT_ARRAY_BUFFER, draw->index_buffer,
                     (uintptr_t)draw->index_pointer,
                     (size_t)elements->count * elements->index_size);
    }
    bind_buffer(trace, GL_ELEMENT_ARRAY_BUFFER, buffer_name(draw->index_buffer));
    say_elements(trace, draw, draw->range, draw->index_pointer);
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
    bind_buffer(trace, GL_ELEMENT_ARRAY_BUFFER, 0);
    say_elements(trace, draw, (ElementRange){0, (uint32_t)distinct_count - 1}, indices);
    free(indices);
}

/* Desktop GL has no array of sizes. */
static void say_sized_points(Trace *trace, const ArrayDraw *draw) {
    for (int32_t i = 0; i < draw->elements.count; i++) {
        const Vec4 size = fetch_element(&draw->arrays[ATTRIB_POINT_SIZE].stream, draw->listed[i]);
        if (trace_say(trace, CALL_POINT_SIZE, &(Argument){.f = size[0]})) {
            SAY(trace, CALL_DRAW_ARRAYS, GL_POINTS, i, 1);
        }
    }
    trace->doubts |= DOUBT_STATE;
}

static void draw_from_copies(Trace *trace, const ArrayDraw *draw) {
    const bool has_sizes = draw->attributes >> ATTRIB_POINT_SIZE & 1;
    const bool is_indexed = draw->elements.indices && !has_sizes;
    size_t count = (size_t)draw->elements.count;
    uint32_t *copied = trace_allocate(trace, count, sizeof *copied);
    if (!copied) {
        return;
    }
    memcpy(copied, draw->listed, count * sizeof *copied);
    count = is_indexed ? keep_distinct(copied, count) : count;
    for (AttributeSet rest = draw->attributes & ~(uint32_t)UNSAID_ARRAYS; rest; rest &= rest - 1) {
        copy_array(trace, first_attribute(rest), &draw->arrays[first_attribute(rest)].stream,
                   copied, count);
    }
    if (has_sizes) {
        say_sized_points(trace, draw);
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
        enable_arrays(trace, draw->attributes & ~(uint32_t)UNSAID_ARRAYS);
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

static void say_range(Trace *trace, Context *context, GLenum mode, int64_t first, int64_t count) {
    say_program_draw(trace, context,
                     (ArrayDraw){mode, .elements = {.first = (uint32_t)first, (int32_t)count}});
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

bool call_reads_arrays(CallId call) {
    return call == CALL_ARRAY_ELEMENT || call == CALL_DRAW_ARRAYS || call == CALL_DRAW_ELEMENTS ||
           call == CALL_DRAW_RANGE_ELEMENTS || call == CALL_MULTI_DRAW_ARRAYS ||
           call == CALL_MULTI_DRAW_ELEMENTS;
}

static void say_each_draw(Trace *trace, Context *context, CallId call, const Argument *a) {
    const bool is_indexed = call == CALL_MULTI_DRAW_ELEMENTS;
    const GLint *numbers = a[1].p;
    const void *others = a[is_indexed ? 3 : 2].p;
    for (int64_t i = 0; numbers && others && i < a[is_indexed ? 4 : 3].i; i++) {
        if (is_indexed) {
            say_indexed(trace, context, (GLenum)a[0].i, numbers[i], a[2].i,
                        ((const void *const *)others)[i]);
        } else {
            say_range(trace, context, (GLenum)a[0].i, numbers[i], ((const GLsizei *)others)[i]);
        }
    }
}

void say_array_call(Trace *trace, Context *context, CallId call, const Argument *a) {
    if (call == CALL_ARRAY_ELEMENT) {
        Vec4 values[ARRAY_COUNT];
        say_vertex(trace, arrays_read_element(context, (GLint)a[0].i, values), values);
    } else if (call == CALL_DRAW_ARRAYS) {
        say_range(trace, context, (GLenum)a[0].i, a[1].i, a[2].i);
    } else if (call == CALL_DRAW_ELEMENTS || call == CALL_DRAW_RANGE_ELEMENTS) {
        const Argument *last = a + call_signatures[call].parameter_count - 3;
        say_indexed(trace, context, (GLenum)a[0].i, last[0].i, last[1].i, last[2].p);
    } else {
        say_each_draw(trace, context, call, a);
    }
}

/* A value that the vertex before had too is left out. */
static void say_immediate_mesh(Trace *trace, const Mesh *mesh, int32_t count) {
    Vec4 values[ARRAY_COUNT] = {0};
    SAY(trace, CALL_BEGIN, mesh->mode);
    for (int32_t i = 0; i < count; i++) {
        AttributeSet changed = i ? 1U << ATTRIB_POSITION : mesh->attributes;
        for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
            const Attribute attribute = first_attribute(rest);
            const Vec4 value =
                mesh->columns[attribute][mesh->indices ? mesh->indices[i] : (uint32_t)i];
            changed |= (uint32_t)bytes_differ(&value, &values[attribute], sizeof value)
                       << attribute;
            values[attribute] = value;
        }
        say_vertex(trace, changed, values);
    }
    SAY(trace, CALL_END, 0);
}

void say_mesh(Trace *trace, const Mesh *mesh, bool is_immediate) {
    const int32_t count = mesh->indices ? mesh->index_count : mesh->vertex_count;
    if (is_immediate) {
        say_immediate_mesh(trace, mesh, count);
        return;
    }
    VertexArray arrays[ARRAY_COUNT] = {0};
    const AttributeSet attributes = mesh->attributes & ~(uint32_t)UNSAID_ARRAYS;
    for (AttributeSet rest = attributes; rest; rest &= rest - 1) {
        const Attribute attribute = first_attribute(rest);
        arrays[attribute].stream =
            stream_describe(GL_FLOAT, calls_of(attribute)->size, false, sizeof(Vec4));
        arrays[attribute].stream.data = (const uint8_t *)mesh->columns[attribute];
    }
    const Elements elements = {(const uint8_t *)mesh->indices, mesh->indices ? sizeof(GLuint) : 0,
                               0, count};
    say_draw(trace, NULL, &(ArrayDraw){mesh->mode, attributes, arrays, .elements = elements});
}
