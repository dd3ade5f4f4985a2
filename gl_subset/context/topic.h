/* A topic is one part of the GL state, such as lighting or pixel storage. Its source file defines
 * a Topic, which gives the state's life cycle, queries and attribute groups as data, and is listed
 * in commands/whole_state/topics.c. */
#ifndef GL_SUBSET_CONTEXT_TOPIC_H
#define GL_SUBSET_CONTEXT_TOPIC_H

#include <stdbool.h>
#include <stddef.h>

#include "gl_subset/context/context.h"

typedef enum {
    QUERY_BOOL,  /* bool */
    QUERY_INT,   /* int32_t */
    QUERY_UINT,  /* uint32_t: a mask or a name */
    QUERY_ENUM,  /* GLenum */
    QUERY_FLOAT, /* float, which an integer query rounds */
    QUERY_COLOR, /* float, which an integer query maps from [-1, 1] to its whole range */
} QueryType;

enum { MAX_QUERY_VALUES = 16 };

/* One name for glGet. Its values come from get(), or else from a field, or else are `constant`. */
typedef struct Query {
    GLenum name;
    QueryType type;
    int32_t count;
    Api only;
    size_t offset;       /* in Context */
    const GLenum *names; /* for a field that holds an index: the GL name of each */
    double constant;
    void (*get)(Context *context, GLenum name, double *values);
} Query;

#define QUERY_FIELD(field) .offset = offsetof(Context, field)

/* State that glPushAttrib or glPushClientAttrib saves, apart from the enables. Several rows may
 * have the same bit. Without hooks, `size` bytes of Context are copied out and back. */
typedef struct AttribGroup {
    GLbitfield bit;
    Dirty dirty; /* set by the pop */
    bool client;
    size_t offset, size;
    void (*save)(Context *context, void *copy); /* fills `size` bytes, in place of the copy */
    void (*restore)(Context *context, const void *copy);
    void (*discard)(void *copy); /* after restore(), or when the context is destroyed */
} AttribGroup;

#define ATTRIB_FIELD(field) .offset = offsetof(Context, field), .size = sizeof((Context *)0)->field

/* Any member may be NULL. */
typedef struct Topic {
    /* Sets the defaults in zeroed state. False when memory runs out. */
    bool (*init)(Context *context);
    /* Sets the defaults that depend on the first draw surface. */
    void (*first_surface)(Context *context);
    /* Also runs when init() failed or was never reached. The back end is idle. */
    void (*release)(Context *context);
    const Query *queries;      /* ends with {0} */
    const AttribGroup *groups; /* ends with {0} */
} Topic;

#endif
