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
    GLsizei count;       /* of static elements, which GL_EXT_vertex_array only stores */
    Buffer *buffer;
    bool lost_buffer; /* the pointer is an offset into a buffer that was deleted */
} VertexArray;

typedef struct ArrayState {
    AttributeSet enabled;
    int32_t client_unit;
    VertexArray arrays[ARRAY_COUNT];
    GLint locked[2];     /* first and count, from glLockArraysEXT */
    GLsizei given_count; /* see arrays_give_count() */
} ArrayState;

extern const Topic arrays_topic;

/* GL_EXT_vertex_array's form of a pointer call is this, the usual form, and this again with 0. */
void arrays_give_count(GLsizei count);

/* Whether GL_EXT_vertex_array lets glEnable and glDisable take the name. */
bool arrays_is_capability(const Context *context, GLenum name);

/* For those two calls. Records an error for any other name. */
void arrays_set_enable(Context *context, GLenum name, bool enabled);

/* False when the name is not that of an array. */
bool arrays_find_enable(const Context *context, GLenum name, bool *enabled);

/* Returns each array that reads from the buffer to client memory, where it has no data. */
void arrays_forget_buffer(Context *context, const Buffer *buffer);

/* Readies the arrays' streams for reading elements up to `last`. False, with an error recorded,
 * when one has no data, or its buffer is mapped or too short. */
bool arrays_open(Context *context, AttributeSet set, uint32_t last);

/* For arrays that a draw has no use for. False, with an error recorded, if a buffer is mapped. */
bool arrays_check_unmapped(Context *context, AttributeSet set);

/* Reads an element of each enabled array, and returns their set, which is empty after an error. */
AttributeSet arrays_read_element(Context *context, GLint element, Vec4 values[ARRAY_COUNT]);

#endif
