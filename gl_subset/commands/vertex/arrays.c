#include "gl_subset/commands/vertex/arrays.h"

#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

/* Sets of component types. */
enum {
    BYTE = 1 << 0,
    UBYTE = 1 << (GL_UNSIGNED_BYTE - GL_BYTE),
    SHORT = 1 << (GL_SHORT - GL_BYTE),
    USHORT = 1 << (GL_UNSIGNED_SHORT - GL_BYTE),
    INT = 1 << (GL_INT - GL_BYTE),
    UINT = 1 << (GL_UNSIGNED_INT - GL_BYTE),
    FLOAT = 1 << (GL_FLOAT - GL_BYTE),
    DOUBLE = 1 << (GL_DOUBLE - GL_BYTE),
    FIXED = 1 << (GL_FIXED - GL_BYTE),
    COORDINATE = SHORT | INT | FLOAT | DOUBLE,
    ANY_COLOR = COORDINATE | BYTE | UBYTE | USHORT | UINT,
    ES_COORDINATE = BYTE | SHORT | FIXED | FLOAT,
};

/* Table 2.4, and the names by which programs ask about each array. */
typedef struct ArrayKind {
    GLenum name, pointer_name;
    uint32_t desktop_types, es_types;
    int32_t min_size, max_size;
    bool normalized;
} ArrayKind;

static const ArrayKind kinds[] = {
    [ATTRIB_POSITION] = {GL_VERTEX_ARRAY, GL_VERTEX_ARRAY_POINTER, COORDINATE, ES_COORDINATE, 2, 4,
                         false},
    [ATTRIB_COLOR] = {GL_COLOR_ARRAY, GL_COLOR_ARRAY_POINTER, ANY_COLOR, UBYTE | FIXED | FLOAT, 3,
                      4, true},
    [ATTRIB_NORMAL] = {GL_NORMAL_ARRAY, GL_NORMAL_ARRAY_POINTER, COORDINATE | BYTE, ES_COORDINATE,
                       3, 3, true},
    [ATTRIB_SECONDARY_COLOR] = {GL_SECONDARY_COLOR_ARRAY, GL_SECONDARY_COLOR_ARRAY_POINTER,
                                ANY_COLOR, 0, 3, 3, true},
    [ATTRIB_FOG_COORD] = {GL_FOG_COORD_ARRAY, GL_FOG_COORD_ARRAY_POINTER, FLOAT | DOUBLE, 0, 1, 1,
                          false},
    [ATTRIB_EDGE_FLAG] = {GL_EDGE_FLAG_ARRAY, GL_EDGE_FLAG_ARRAY_POINTER, UBYTE, 0, 1, 1, false},
    [ATTRIB_INDEX] = {GL_INDEX_ARRAY, GL_INDEX_ARRAY_POINTER, COORDINATE | UBYTE, 0, 1, 1, false},
    [ATTRIB_POINT_SIZE] = {GL_POINT_SIZE_ARRAY_OES, GL_POINT_SIZE_ARRAY_POINTER_OES, 0,
                           FIXED | FLOAT, 1, 1, false},
    [ATTRIB_TEXCOORD0] = {GL_TEXTURE_COORD_ARRAY, GL_TEXTURE_COORD_ARRAY_POINTER, COORDINATE,
                          ES_COORDINATE, 1, 4, false},
};

static uint32_t types_of(const Context *context, Attribute kind) {
    return (context->has_es_data ? kinds[kind].es_types : 0) |
           (context->api == API_ES ? 0 : kinds[kind].desktop_types);
}

/* The texture coordinate array that a call means is the client's active unit's. */
static Attribute attribute_of(const Context *context, Attribute kind) {
    return kind == ATTRIB_TEXCOORD0 ? kind + (Attribute)context->arrays.client_unit : kind;
}

static bool find_array(const Context *context, GLenum name, bool by_pointer, Attribute *found) {
    for (Attribute kind = 0; kind <= ATTRIB_TEXCOORD0; kind++) {
        if (name == (by_pointer ? kinds[kind].pointer_name : kinds[kind].name)) {
            *found = attribute_of(context, kind);
            return types_of(context, kind) != 0;
        }
    }
    return false;
}

static bool size_is_valid(const Context *context, Attribute kind, GLint size) {
    const int32_t es_minimum = kind == ATTRIB_COLOR ? 4 : kind == ATTRIB_TEXCOORD0 ? 2 : 1;
    return size >= kinds[kind].min_size && size <= kinds[kind].max_size &&
           (context->api != API_ES || size >= es_minimum);
}

static void set_pointer(Context *context, Attribute kind, GLint size, GLenum type, GLsizei stride,
                        const void *pointer) {
    if (stride < 0 || !size_is_valid(context, kind, size)) {
        context_error(context, GL_INVALID_VALUE, "the size is %d and the stride %d", size, stride);
        return;
    }
    if (context->arrays.given_count < 0) {
        context_error(context, GL_INVALID_VALUE, "the count is %d", context->arrays.given_count);
        return;
    }
    if (!stream_type_size(type) || !(types_of(context, kind) >> (type - GL_BYTE) & 1)) {
        context_bad_enum(context, "type for the array", type);
        return;
    }
    VertexArray *array = &context->arrays.arrays[attribute_of(context, kind)];
    array->stream = stream_describe(type, size, kinds[kind].normalized, (size_t)stride);
    array->pointer = pointer;
    array->stride = stride;
    array->count = context->arrays.given_count;
    array->lost_buffer = false;
    array->interleaving = (Interleaving){0};
    buffer_rebind(&array->buffer, context->buffers.array);
}

void arrays_give_count(GLsizei count) {
    if (current_context) {
        current_context->arrays.given_count = count;
    }
}

void gl_vertex_pointer(Context *context, GLint size, GLenum type, GLsizei stride,
                       const void *pointer) {
    set_pointer(context, ATTRIB_POSITION, size, type, stride, pointer);
}

void gl_color_pointer(Context *context, GLint size, GLenum type, GLsizei stride,
                      const void *pointer) {
    set_pointer(context, ATTRIB_COLOR, size, type, stride, pointer);
}

void gl_secondary_color_pointer(Context *context, GLint size, GLenum type, GLsizei stride,
                                const void *pointer) {
    set_pointer(context, ATTRIB_SECONDARY_COLOR, size, type, stride, pointer);
}

void gl_tex_coord_pointer(Context *context, GLint size, GLenum type, GLsizei stride,
                          const void *pointer) {
    set_pointer(context, ATTRIB_TEXCOORD0, size, type, stride, pointer);
}

void gl_normal_pointer(Context *context, GLenum type, GLsizei stride, const void *pointer) {
    set_pointer(context, ATTRIB_NORMAL, 3, type, stride, pointer);
}

void gl_fog_coord_pointer(Context *context, GLenum type, GLsizei stride, const void *pointer) {
    set_pointer(context, ATTRIB_FOG_COORD, 1, type, stride, pointer);
}

void gl_index_pointer(Context *context, GLenum type, GLsizei stride, const void *pointer) {
    set_pointer(context, ATTRIB_INDEX, 1, type, stride, pointer);
}

void gl_point_size_pointer_oes(Context *context, GLenum type, GLsizei stride, const void *pointer) {
    set_pointer(context, ATTRIB_POINT_SIZE, 1, type, stride, pointer);
}

void gl_edge_flag_pointer(Context *context, GLsizei stride, const void *pointer) {
    set_pointer(context, ATTRIB_EDGE_FLAG, 1, GL_UNSIGNED_BYTE, stride, pointer);
}

static void switch_array(Context *context, GLenum name, bool enabled) {
    Attribute attribute = 0;
    if (!find_array(context, name, false, &attribute)) {
        context_bad_enum(context, "array", name);
        return;
    }
    const AttributeSet others = context->arrays.enabled & ~(1U << attribute);
    context->arrays.enabled = others | (AttributeSet)enabled << attribute;
}

void gl_enable_client_state(Context *context, GLenum name) {
    switch_array(context, name, true);
}

void gl_disable_client_state(Context *context, GLenum name) {
    switch_array(context, name, false);
}

bool arrays_is_capability(const Context *context, GLenum name) {
    return context->api == API_DESKTOP && name >= GL_VERTEX_ARRAY && name <= GL_EDGE_FLAG_ARRAY;
}

void arrays_set_enable(Context *context, GLenum name, bool enabled) {
    if (arrays_is_capability(context, name)) {
        switch_array(context, name, enabled);
    } else {
        context_bad_enum(context, "capability", name);
    }
}

bool arrays_find_enable(const Context *context, GLenum name, bool *enabled) {
    Attribute attribute = 0;
    const bool found = find_array(context, name, false, &attribute);
    *enabled = found && context->arrays.enabled >> attribute & 1;
    return found;
}

void gl_client_active_texture(Context *context, GLenum unit) {
    if (unit - GL_TEXTURE0 >= MAX_TEXTURE_UNITS) {
        context_bad_enum(context, "texture unit", unit);
        return;
    }
    context->arrays.client_unit = (int32_t)(unit - GL_TEXTURE0);
}

/* A lock is only a promise that the arrays will not change. */
void gl_lock_arrays_ext(Context *context, GLint first, GLsizei count) {
    if (first < 0 || count <= 0) {
        context_error(context, GL_INVALID_VALUE, "first is %d and the count %d", first, count);
    } else if (context->arrays.locked[1]) {
        context_error(context, GL_INVALID_OPERATION, "the arrays are locked already");
    } else {
        context->arrays.locked[0] = first;
        context->arrays.locked[1] = count;
    }
}

void gl_unlock_arrays_ext(Context *context) {
    if (!context->arrays.locked[1]) {
        context_error(context, GL_INVALID_OPERATION, "the arrays are not locked");
    }
    context->arrays.locked[0] = context->arrays.locked[1] = 0;
}

void gl_get_pointerv(Context *context, GLenum name, void **pointer) {
    Attribute attribute = 0;
    if (find_array(context, name, true, &attribute)) {
        *pointer = (void *)context->arrays.arrays[attribute].pointer;
    } else if (name == GL_FEEDBACK_BUFFER_POINTER && context->api == API_DESKTOP) {
        *pointer = context->render_mode.feedback.buffer;
    } else if (name == GL_SELECTION_BUFFER_POINTER && context->api == API_DESKTOP) {
        *pointer = context->render_mode.selection.buffer;
    } else {
        context_bad_enum(context, "pointer name", name);
    }
}

bool arrays_open(Context *context, AttributeSet set, uint32_t last) {
    for (AttributeSet rest = set; rest; rest &= rest - 1) {
        VertexArray *array = &context->arrays.arrays[first_attribute(rest)];
        Stream *stream = &array->stream;
        const size_t extent = last * stream->stride + stream->element_size;
        const void *pointer = array->lost_buffer ? NULL : array->pointer;
        stream->data = buffer_open(context, first_attribute(rest), array->buffer, pointer, extent);
        if (!stream->data) {
            return false;
        }
    }
    return true;
}

bool arrays_check_unmapped(Context *context, AttributeSet set) {
    for (AttributeSet rest = set; rest; rest &= rest - 1) {
        const BufferObject *buffer = context->arrays.arrays[first_attribute(rest)].buffer;
        if (buffer && !buffer_check_unmapped(context, buffer)) {
            return false;
        }
    }
    return true;
}

AttributeSet arrays_read_element(Context *context, GLint element, Vec4 values[ARRAY_COUNT]) {
    const AttributeSet set = context->arrays.enabled;
    if (element < 0) {
        context_error(context, GL_INVALID_VALUE, "the element is %d", element);
        return 0;
    }
    if (!arrays_open(context, set, (uint32_t)element)) {
        return 0;
    }
    const Selection selection = {&(uint32_t){0}, (uint32_t)element, 1};
    for (AttributeSet rest = set; rest; rest &= rest - 1) {
        const Stream *stream = &context->arrays.arrays[first_attribute(rest)].stream;
        stream->fetch(stream, selection, &values[first_attribute(rest)], 1);
    }
    values[ATTRIB_SECONDARY_COLOR][3] = 0; /* as glSecondaryColor3 leaves it */
    return set;
}

static bool init(Context *context) {
    for (Attribute attribute = 0; attribute < ARRAY_COUNT; attribute++) {
        const ArrayKind *kind = &kinds[attribute < ATTRIB_TEXCOORD0 ? attribute : ATTRIB_TEXCOORD0];
        const GLenum type = attribute == ATTRIB_EDGE_FLAG ? GL_UNSIGNED_BYTE : GL_FLOAT;
        context->arrays.arrays[attribute].stream =
            stream_describe(type, kind->max_size, kind->normalized, 0);
    }
    return true;
}

static void discard(void *copy) {
    ArrayState *state = copy;
    for (Attribute attribute = 0; attribute < ARRAY_COUNT; attribute++) {
        buffer_rebind(&state->arrays[attribute].buffer, NULL);
    }
}

static void release(Context *context) {
    discard(&context->arrays);
}

static void copy_state(ArrayState *to, const ArrayState *from) {
    *to = *from;
    for (Attribute attribute = 0; attribute < ARRAY_COUNT; attribute++) {
        object_retain(to->arrays[attribute].buffer);
    }
}

static void save(Context *context, void *copy) {
    copy_state(copy, &context->arrays);
}

static void restore(Context *context, const void *copy) {
    discard(&context->arrays);
    copy_state(&context->arrays, copy);
}

static void get_texcoord_format(Context *context, GLenum name, double *values) {
    const VertexArray *array = &context->arrays.arrays[attribute_of(context, ATTRIB_TEXCOORD0)];
    const double format[] = {array->stream.size, array->stream.type, array->stride, array->count};
    values[0] = format[name - GL_TEXTURE_COORD_ARRAY_SIZE];
}

static void get_buffer(Context *context, GLenum name, double *values) {
    static const Attribute in_order_of_name[] = {
        ATTRIB_POSITION,  ATTRIB_NORMAL,    ATTRIB_COLOR,           ATTRIB_INDEX,
        ATTRIB_TEXCOORD0, ATTRIB_EDGE_FLAG, ATTRIB_SECONDARY_COLOR, ATTRIB_FOG_COORD,
    };
    const Attribute kind = name == GL_POINT_SIZE_ARRAY_BUFFER_BINDING_OES
                               ? ATTRIB_POINT_SIZE
                               : in_order_of_name[name - GL_VERTEX_ARRAY_BUFFER_BINDING];
    values[0] = buffer_name(context->arrays.arrays[attribute_of(context, kind)].buffer);
}

static void get_client_unit(Context *context, GLenum name, double *values) {
    (void)name;
    values[0] = GL_TEXTURE0 + context->arrays.client_unit;
}

#define SIZE(attribute) QUERY_INT, 1, QUERY_FIELD(arrays.arrays[attribute].stream.size)
#define TYPE(attribute) QUERY_ENUM, 1, QUERY_FIELD(arrays.arrays[attribute].stream.type)
#define STRIDE(attribute) QUERY_INT, 1, QUERY_FIELD(arrays.arrays[attribute].stride)
#define COUNT(attribute) QUERY_INT, 1, API_DESKTOP, QUERY_FIELD(arrays.arrays[attribute].count)
#define BUFFER QUERY_UINT, 1, .get = get_buffer

static const Query queries[] = {
    {GL_CLIENT_ACTIVE_TEXTURE, QUERY_ENUM, 1, .get = get_client_unit},
    /* From GL 2.0. apitrace asks every driver, and without an answer records one unit's array. */
    {GL_MAX_TEXTURE_COORDS, QUERY_INT, 1, API_DESKTOP, .constant = MAX_TEXTURE_UNITS},
    {GL_MAX_VERTEX_ATTRIBS, QUERY_INT, 1, API_DESKTOP, .constant = 0},
    {GL_VERTEX_ARRAY_SIZE, SIZE(ATTRIB_POSITION)},
    {GL_VERTEX_ARRAY_TYPE, TYPE(ATTRIB_POSITION)},
    {GL_VERTEX_ARRAY_STRIDE, STRIDE(ATTRIB_POSITION)},
    {GL_VERTEX_ARRAY_BUFFER_BINDING, BUFFER},
    {GL_NORMAL_ARRAY_TYPE, TYPE(ATTRIB_NORMAL)},
    {GL_NORMAL_ARRAY_STRIDE, STRIDE(ATTRIB_NORMAL)},
    {GL_NORMAL_ARRAY_BUFFER_BINDING, BUFFER},
    {GL_COLOR_ARRAY_SIZE, SIZE(ATTRIB_COLOR)},
    {GL_COLOR_ARRAY_TYPE, TYPE(ATTRIB_COLOR)},
    {GL_COLOR_ARRAY_STRIDE, STRIDE(ATTRIB_COLOR)},
    {GL_COLOR_ARRAY_BUFFER_BINDING, BUFFER},
    {GL_TEXTURE_COORD_ARRAY_SIZE, QUERY_INT, 1, .get = get_texcoord_format},
    {GL_TEXTURE_COORD_ARRAY_TYPE, QUERY_ENUM, 1, .get = get_texcoord_format},
    {GL_TEXTURE_COORD_ARRAY_STRIDE, QUERY_INT, 1, .get = get_texcoord_format},
    {GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING, BUFFER},
    {GL_SECONDARY_COLOR_ARRAY_SIZE, SIZE(ATTRIB_SECONDARY_COLOR), .only = API_DESKTOP},
    {GL_SECONDARY_COLOR_ARRAY_TYPE, TYPE(ATTRIB_SECONDARY_COLOR), .only = API_DESKTOP},
    {GL_SECONDARY_COLOR_ARRAY_STRIDE, STRIDE(ATTRIB_SECONDARY_COLOR), .only = API_DESKTOP},
    {GL_SECONDARY_COLOR_ARRAY_BUFFER_BINDING, BUFFER, .only = API_DESKTOP},
    {GL_FOG_COORD_ARRAY_TYPE, TYPE(ATTRIB_FOG_COORD), .only = API_DESKTOP},
    {GL_FOG_COORD_ARRAY_STRIDE, STRIDE(ATTRIB_FOG_COORD), .only = API_DESKTOP},
    {GL_FOG_COORD_ARRAY_BUFFER_BINDING, BUFFER, .only = API_DESKTOP},
    {GL_INDEX_ARRAY_TYPE, TYPE(ATTRIB_INDEX), .only = API_DESKTOP},
    {GL_INDEX_ARRAY_STRIDE, STRIDE(ATTRIB_INDEX), .only = API_DESKTOP},
    {GL_INDEX_ARRAY_BUFFER_BINDING, BUFFER, .only = API_DESKTOP},
    {GL_EDGE_FLAG_ARRAY_STRIDE, STRIDE(ATTRIB_EDGE_FLAG), .only = API_DESKTOP},
    {GL_EDGE_FLAG_ARRAY_BUFFER_BINDING, BUFFER, .only = API_DESKTOP},
    {GL_POINT_SIZE_ARRAY_TYPE_OES, TYPE(ATTRIB_POINT_SIZE), .only = API_ES},
    {GL_POINT_SIZE_ARRAY_STRIDE_OES, STRIDE(ATTRIB_POINT_SIZE), .only = API_ES},
    {GL_POINT_SIZE_ARRAY_BUFFER_BINDING_OES, BUFFER, .only = API_ES},
    {GL_VERTEX_ARRAY_COUNT_EXT, COUNT(ATTRIB_POSITION)},
    {GL_NORMAL_ARRAY_COUNT_EXT, COUNT(ATTRIB_NORMAL)},
    {GL_COLOR_ARRAY_COUNT_EXT, COUNT(ATTRIB_COLOR)},
    {GL_INDEX_ARRAY_COUNT_EXT, COUNT(ATTRIB_INDEX)},
    {GL_TEXTURE_COORD_ARRAY_COUNT_EXT, QUERY_INT, 1, API_DESKTOP, .get = get_texcoord_format},
    {GL_EDGE_FLAG_ARRAY_COUNT_EXT, COUNT(ATTRIB_EDGE_FLAG)},
    {GL_ARRAY_ELEMENT_LOCK_FIRST_EXT, QUERY_INT, 1, API_DESKTOP, QUERY_FIELD(arrays.locked[0])},
    {GL_ARRAY_ELEMENT_LOCK_COUNT_EXT, QUERY_INT, 1, API_DESKTOP, QUERY_FIELD(arrays.locked[1])},
    /* Advice only: no size of draw is slower than a smaller one. */
    {GL_MAX_ELEMENTS_VERTICES, QUERY_INT, 1, API_DESKTOP, .constant = 1 << 20},
    {GL_MAX_ELEMENTS_INDICES, QUERY_INT, 1, API_DESKTOP, .constant = 1 << 20},
    {0},
};

static const AttribGroup groups[] = {
    {GL_CLIENT_VERTEX_ARRAY_BIT, .client = true, .size = sizeof(ArrayState), .save = save,
     .restore = restore, .discard = discard},
    {0},
};

const Topic arrays_topic = {init, .release = release, .queries = queries, .groups = groups};
