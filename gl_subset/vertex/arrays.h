/* The vertex arrays (section 2.8). */
#ifndef GL_SUBSET_VERTEX_ARRAYS_H
#define GL_SUBSET_VERTEX_ARRAYS_H

#include "gl_subset/vertex/attribute.h"
#include "gl_subset/vertex/buffer.h"
#include "gl_subset/vertex/stream.h"

typedef struct VertexArray {
    Stream stream;       /* its `data` is worked out for each draw */
    const void *pointer; /* an offset, if there is a buffer */
    GLsizei stride;      /* as it was given */
    Buffer *buffer;
} VertexArray;

typedef struct ArrayState {
    AttributeSet enabled;
    int32_t client_unit;
    VertexArray arrays[ARRAY_COUNT];
    GLint locked[2]; /* first and count, from glLockArraysEXT */
} ArrayState;

extern const Topic arrays_topic;

/* Records an error when the name is not that of an array. */
void arrays_set_enable(Context *context, GLenum name, bool enabled);

/* False when the name is not that of an array. */
bool arrays_find_enable(const Context *context, GLenum name, bool *enabled);

/* Returns each array that reads from the buffer to client memory, with a NULL pointer. */
void arrays_forget_buffer(Context *context, const Buffer *buffer);

/* Readies the arrays' streams for reading elements up to `last`. False, with an error recorded,
 * when one is NULL, or its buffer is mapped or too short. */
bool arrays_open(Context *context, AttributeSet set, uint32_t last);

/* Reads an element of each enabled array, and returns their set, which is empty after an error. */
AttributeSet arrays_read_element(Context *context, GLint element, Vec4 values[ARRAY_COUNT]);

#endif
