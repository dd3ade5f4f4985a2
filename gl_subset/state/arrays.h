/* The vertex arrays (section 2.8). */
#ifndef GL_SUBSET_STATE_ARRAYS_H
#define GL_SUBSET_STATE_ARRAYS_H

#include "backend/attribute.h"
#include "gl_subset/object/buffer.h"
#include "gl_subset/vertex/stream.h"

/* How glInterleavedArrays set a vertex array. Only a trace reads it. */
typedef struct Interleaving {
    GLenum format; /* 0 when another call set it */
    int32_t unit;  /* of the texture coordinates */
    size_t lead;   /* the bytes of a record that come before its position */
} Interleaving;

typedef struct VertexArray {
    Stream stream;       /* its `data` is worked out for each draw */
    const void *pointer; /* an offset, if there is a buffer */
    GLsizei stride;      /* as it was given */
    GLsizei count;       /* of static elements, which GL_EXT_vertex_array only stores */
    BufferObject *buffer;
    bool lost_buffer; /* the pointer is an offset into a buffer that was deleted */
    Interleaving interleaving;
} VertexArray;

typedef struct ArrayState {
    AttributeSet enabled;
    int32_t client_unit;
    VertexArray arrays[ARRAY_COUNT];
    GLint locked[2];     /* first and count, from glLockArraysEXT */
    GLsizei given_count; /* see arrays_give_count() */
} ArrayState;

#endif
