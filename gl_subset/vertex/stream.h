/* Reads one vertex array's elements as floats (section 2.8 and table 2.9). */
#ifndef GL_SUBSET_VERTEX_STREAM_H
#define GL_SUBSET_VERTEX_STREAM_H

#include <stdbool.h>
#include <stddef.h>

#include "backend/primitive.h"
#include "gl_subset/api/opengl.h"

/* The elements first + offsets[i], for i below count. */
typedef struct Selection {
    const uint32_t *offsets;
    uint32_t first;
    int32_t count;
} Selection;

typedef struct Stream Stream;

/* Writes to every `step`th Vec4. Missing components are 0, 0, 0, 1. Any alignment will do. */
typedef void Fetch(const Stream *stream, Selection selection, Vec4 *out, ptrdiff_t step);

struct Stream {
    const uint8_t *data;
    size_t stride, element_size; /* in bytes */
    GLenum type;
    int32_t size;
    bool normalized;
    Fetch *fetch;
};

/* In bytes. 0 for what is not the type of a component. */
size_t stream_type_size(GLenum type);

/* Leaves `data` NULL. A stride of 0 means that the elements touch. */
Stream stream_describe(GLenum type, int32_t size, bool normalized, size_t stride);

#endif
