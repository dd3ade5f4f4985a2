#include "gl_subset/trace/arrays.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/trace/attributes.h"
#include "gl_subset/trace/settings.h"

/* A longer stride of a client array is closed up. A scene allows a buffer's up to the second. */
enum { LONGEST_KEPT_STRIDE = 64, LONGEST_STRIDE = 2048 };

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
            attribute_calls(attribute)->array);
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
    const CallId call = attribute_calls(attribute)->pointer;
    const size_t stride = stream->stride == stream->element_size ? 0 : stream->stride;
    const Argument arguments[] = {
        {stream->size}, {stream->type}, {(int64_t)stride}, {.p = pointer}};
    select_array(trace, attribute);
    bind_buffer(trace, GL_ARRAY_BUFFER, buffer);
    trace_say_array(trace, call, arguments + 4 - call_signatures[call].parameter_count, size);
}

/* It disables more arrays on some drivers than on others, so those go first. */
static void point_interleaved(Trace *trace, const VertexArray *position, size_t stride,
                              GLuint buffer, const void *records, size_t size) {
    const Interleaving form = position->interleaving;
    const size_t given = stride == form.lead + position->stream.element_size ? 0 : stride;
    const VertexArray *held = &trace->mirror->arrays.arrays[ATTRIB_POSITION];
    if (held->interleaving.format == form.format && buffer_name(held->buffer) == buffer &&
        (uintptr_t)held->pointer == (uintptr_t)records + form.lead &&
        held->stream.stride == stride) {
        return;
    }
    enable_arrays(trace, trace->mirror->arrays.enabled &
                             ~(1U << ATTRIB_SECONDARY_COLOR | 1U << ATTRIB_FOG_COORD));
    select_array(trace, (Attribute)(ATTRIB_TEXCOORD0 + form.unit));
    bind_buffer(trace, GL_ARRAY_BUFFER, buffer);
    trace_say_array(trace, CALL_INTERLEAVED_ARRAYS,
                    (Argument[]){{form.format}, {(int64_t)given}, {.p = records}}, size);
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

void mirror_share_buffer(Trace *trace, GLenum target, const BufferObject *buffer, size_t offset,
                         size_t size) {
    if (buffer) {
        match_buffer(trace, target, buffer, offset, size);
    }
    bind_buffer(trace, target, buffer_name(buffer));
}

bool arrays_can_stay(const VertexArray *arrays, AttributeSet set) {
    bool stays = !(set & UNSAID_ATTRIBUTES);
    for (AttributeSet rest = set; rest; rest &= rest - 1) {
        const VertexArray *array = &arrays[first_attribute(rest)];
        stays &= array->buffer && array->stream.stride <= LONGEST_STRIDE &&
                 desktop_takes(first_attribute(rest), array->stream.type);
    }
    return stays;
}

void mirror_share_arrays(Trace *trace, const VertexArray *arrays, AttributeSet set,
                         ElementRange range) {
    for (AttributeSet rest = set; rest; rest &= rest - 1) {
        const VertexArray *array = &arrays[first_attribute(rest)];
        const Stream *stream = &array->stream;
        const GLuint name = buffer_name(array->buffer);
        const uintptr_t offset = (uintptr_t)array->pointer;
        match_buffer(trace, GL_ARRAY_BUFFER, array->buffer, offset + range.first * stream->stride,
                     (range.last - range.first) * stream->stride + stream->element_size);
        if (array->interleaving.format) {
            point_interleaved(trace, array, stream->stride, name,
                              (const void *)(offset - array->interleaving.lead), 0);
        }
        point_array(trace, first_attribute(rest), stream, name, array->pointer, 0);
    }
    enable_arrays(trace, set);
}

Vec4 stream_element(const Stream *stream, uint32_t element) {
    Vec4 value;
    stream->fetch(stream, (Selection){&element, 0, 1}, &value, 1);
    return value;
}

static size_t copy_stride(const Stream *stream) {
    const bool keeps =
        stream->stride <= LONGEST_KEPT_STRIDE && stream->stride >= stream->element_size;
    return keeps ? stream->stride : stream->element_size;
}

Stream copy_describe(Attribute attribute, const Stream *stream) {
    if (desktop_takes(attribute, stream->type)) {
        return stream_describe(stream->type, stream->size, false, copy_stride(stream));
    }
    const GLenum type = attribute == ATTRIB_EDGE_FLAG ? GL_UNSIGNED_BYTE : GL_FLOAT;
    return stream_describe(type, stream->size, false, 0);
}

void copy_element(const Stream *from, uint32_t element, const Stream *form, uint8_t *out) {
    if (from->type == form->type) {
        memcpy(out, from->data + element * from->stride, from->element_size);
        return;
    }
    const Vec4 value = stream_element(from, element);
    if (form->type == GL_FLOAT) {
        memcpy(out, &value, form->element_size);
    } else {
        *out = value[0] != 0;
    }
}

static bool lies_in(const void *pointer, const void *start, size_t size) {
    return (uintptr_t)pointer - (uintptr_t)start < size;
}

/* The next copy may get the same address, so no array may seem to be set to it already. */
static void free_copy(Trace *trace, CopiedBytes copy) {
    for (int i = 0; i < ARRAY_COUNT; i++) {
        VertexArray *array = &trace->mirror->arrays.arrays[i];
        if (!array->buffer && lies_in(array->pointer, copy.bytes, copy.size)) {
            array->pointer = NULL;
        }
    }
    free(copy.bytes);
}

typedef struct Picking {
    const uint32_t *elements;
    size_t count;
} Picking;

/* Makes `held` a copy of the elements, unless it starts with one already. */
static void hold_copy(Trace *trace, CopiedBytes *held, const Stream *stream, const Stream *form,
                      Picking picking) {
    const CopiedBytes copy = {trace_allocate(trace, picking.count, form->stride),
                              (picking.count - 1) * form->stride + form->element_size};
    for (size_t i = 0; copy.bytes && i < picking.count; i++) {
        copy_element(stream, picking.elements ? picking.elements[i] : (uint32_t)i, form,
                     copy.bytes + i * form->stride);
    }
    if (copy.bytes &&
        (copy.size > held->size || bytes_differ(copy.bytes, held->bytes, copy.size))) {
        free_copy(trace, *held);
        *held = copy;
    } else {
        free(copy.bytes);
    }
}

/* Whether the array is still one of the records' parts. */
static bool is_part(const Stream *stream, const Stream *records) {
    return stream->stride == records->stride && stream->element_size <= records->element_size &&
           lies_in(stream->data, records->data, records->element_size - stream->element_size + 1) &&
           (size_t)(stream->data - records->data) % stream_type_size(stream->type) == 0;
}

/* Returns the arrays that the records hold. */
static AttributeSet copy_records(Trace *trace, const VertexArray *arrays, AttributeSet set,
                                 Picking picking) {
    const VertexArray *position = &arrays[ATTRIB_POSITION];
    CopiedBytes *held = &trace->arrays[ATTRIB_POSITION];
    Stream records = position->stream;
    records.data -= position->interleaving.lead;
    records.element_size += position->interleaving.lead;
    Stream form = records;
    form.stride = copy_stride(&records);
    hold_copy(trace, held, &records, &form, picking);
    if (trace->has_failed) {
        return set;
    }
    point_interleaved(trace, position, form.stride, 0, held->bytes, held->size);
    AttributeSet parts = 0;
    for (AttributeSet rest = set; rest; rest &= rest - 1) {
        Stream part = arrays[first_attribute(rest)].stream;
        if (is_part(&part, &records)) {
            const size_t offset = (size_t)(part.data - records.data);
            part.stride = form.stride;
            point_array(trace, first_attribute(rest), &part, 0, held->bytes + offset,
                        held->size - offset);
            parts |= 1U << first_attribute(rest);
        }
    }
    return parts;
}

void mirror_copy_arrays(Trace *trace, const VertexArray *arrays, AttributeSet set,
                        const uint32_t *elements, size_t count) {
    const Picking picking = {elements, count};
    const AttributeSet said = set & ~(AttributeSet)UNSAID_ATTRIBUTES;
    const AttributeSet parts = arrays[ATTRIB_POSITION].interleaving.format
                                   ? copy_records(trace, arrays, said, picking)
                                   : 0;
    for (AttributeSet rest = said & ~parts; rest; rest &= rest - 1) {
        const Attribute attribute = first_attribute(rest);
        const Stream form = copy_describe(attribute, &arrays[attribute].stream);
        CopiedBytes *held = &trace->arrays[attribute];
        hold_copy(trace, held, &arrays[attribute].stream, &form, picking);
        point_array(trace, attribute, &form, 0, held->bytes, held->size);
    }
    enable_arrays(trace, said);
}
