/* Display lists (section 5.4). A list never changes once glEndList has named it, so contexts in
 * several threads may execute it at once. */
#ifndef GL_SUBSET_OBJECT_DISPLAY_LIST_H
#define GL_SUBSET_OBJECT_DISPLAY_LIST_H

#include "gl_subset/object/names.h"
#include "gl_subset/signature/signature.h"

typedef enum {
    NODE_CALL,       /* `code` is a CallId */
    NODE_PIXEL_CALL, /* the same, and its data lies in the list, tightly packed */
    NODE_ATTRIBUTE,  /* `code` is an Attribute; the position makes a vertex */
    NODE_MESH,       /* `data` is a Mesh, or NULL for a draw of nothing */
    NODE_ERROR,      /* what call `code` found wrong while it was compiled */
} NodeKind;

typedef struct Node {
    uint16_t kind, code;
    union {
        uint32_t first_argument; /* of a call, in DisplayList.arguments */
        uint32_t first_vertices; /* of a mesh from glBegin: those before its first glEnd */
    };
    union {
        void *data; /* the node's own copy of client memory, or NULL */
        float value[4];
        GLenum error;
    };
} Node;

typedef struct DisplayList {
    Object object;
    Node *nodes;
    Argument *arguments;
    size_t node_count, node_capacity, argument_count, argument_capacity;
} DisplayList;

#endif
