#include "gl_subset/vertex/stream.h"

#include <string.h>

#include "gl_subset/api/convert.h"

#define INLINE static inline __attribute__((always_inline))

typedef union ArrayComponent {
    GLbyte b;
    GLubyte ub;
    GLshort s;
    GLushort us;
    GLint i;
    GLuint ui;
    GLfloat f;
    GLdouble d;
} ArrayComponent;

INLINE size_t size_of(GLenum type) {
    switch (type) {
    case GL_BYTE:
    case GL_UNSIGNED_BYTE:
        return 1;
    case GL_SHORT:
    case GL_UNSIGNED_SHORT:
        return 2;
    case GL_INT:
    case GL_UNSIGNED_INT:
    case GL_FIXED:
    case GL_FLOAT:
        return 4;
    case GL_DOUBLE:
        return 8;
    default:
        return 0;
    }
}

size_t stream_type_size(GLenum type) {
    return size_of(type);
}

INLINE float read_component(const uint8_t *element, size_t index, GLenum type, bool normalized) {
    ArrayComponent c;
    memcpy(&c, element + index * size_of(type), size_of(type));
    switch (type) {
    case GL_BYTE:
        return normalized ? (float)(2 * c.b + 1) / UINT8_MAX : (float)c.b;
    case GL_UNSIGNED_BYTE:
        return normalized ? normalize_ubyte(c.ub) : (float)c.ub;
    case GL_SHORT:
        return normalized ? (float)(2 * c.s + 1) / UINT16_MAX : (float)c.s;
    case GL_UNSIGNED_SHORT:
        return normalized ? (float)c.us / UINT16_MAX : (float)c.us;
    case GL_INT:
        return normalized ? normalize_int(c.i) : (float)c.i;
    case GL_UNSIGNED_INT:
        return normalized ? normalize_uint(c.ui) : (float)c.ui;
    case GL_FIXED:
        return (float)c.i * (1.0f / FIXED_ONE);
    case GL_DOUBLE:
        return (float)c.d;
    default:
        return c.f;
    }
}

INLINE void fetch(const Stream *stream, Selection selection, Vec4 *out, ptrdiff_t step, GLenum type,
                  int32_t size) {
    const size_t stride = stream->stride;
    const uint8_t *data = stream->data + selection.first * stride;
    const bool normalized = stream->normalized;
    for (ptrdiff_t i = 0; i < selection.count; i++) {
        const uint8_t *element = data + selection.offsets[i] * stride;
        out[i * step] = (Vec4){
            read_component(element, 0, type, normalized),
            size > 1 ? read_component(element, 1, type, normalized) : 0,
            size > 2 ? read_component(element, 2, type, normalized) : 0,
            size > 3 ? read_component(element, 3, type, normalized) : 1,
        };
    }
}

/* The same loop, with constants for as much of the format as is worth it. */
#define DEFINE_FETCH(name, type, size)                                                             \
    static void name(const Stream *stream, Selection selection, Vec4 *out, ptrdiff_t step) {       \
        fetch(stream, selection, out, step, type, size);                                           \
    }

DEFINE_FETCH(fetch_float1, GL_FLOAT, 1)
DEFINE_FETCH(fetch_float2, GL_FLOAT, 2)
DEFINE_FETCH(fetch_float3, GL_FLOAT, 3)
DEFINE_FETCH(fetch_float4, GL_FLOAT, 4)
DEFINE_FETCH(fetch_byte, GL_BYTE, stream->size)
DEFINE_FETCH(fetch_ubyte, GL_UNSIGNED_BYTE, stream->size)
DEFINE_FETCH(fetch_short, GL_SHORT, stream->size)
DEFINE_FETCH(fetch_ushort, GL_UNSIGNED_SHORT, stream->size)
DEFINE_FETCH(fetch_int, GL_INT, stream->size)
DEFINE_FETCH(fetch_uint, GL_UNSIGNED_INT, stream->size)
DEFINE_FETCH(fetch_fixed, GL_FIXED, stream->size)
DEFINE_FETCH(fetch_double, GL_DOUBLE, stream->size)

static Fetch *choose_fetch(GLenum type, int32_t size) {
    static Fetch *const floats[] = {fetch_float1, fetch_float2, fetch_float3, fetch_float4};
    static Fetch *const others[] = {
        [0] = fetch_byte,
        [GL_UNSIGNED_BYTE - GL_BYTE] = fetch_ubyte,
        [GL_SHORT - GL_BYTE] = fetch_short,
        [GL_UNSIGNED_SHORT - GL_BYTE] = fetch_ushort,
        [GL_INT - GL_BYTE] = fetch_int,
        [GL_UNSIGNED_INT - GL_BYTE] = fetch_uint,
        [GL_DOUBLE - GL_BYTE] = fetch_double,
        [GL_FIXED - GL_BYTE] = fetch_fixed,
    };
    return type == GL_FLOAT ? floats[size - 1] : others[type - GL_BYTE];
}

Stream stream_describe(GLenum type, int32_t size, bool normalized, size_t stride) {
    const size_t element_size = (size_t)size * size_of(type);
    return (Stream){
        .stride = stride ? stride : element_size,
        .element_size = element_size,
        .type = type,
        .size = size,
        .normalized = normalized,
        .fetch = choose_fetch(type, size),
    };
}
