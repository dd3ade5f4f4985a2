/* How an exported GL function finds its context and decides whether to run. */
#ifndef GL_SUBSET_API_DISPATCH_H
#define GL_SUBSET_API_DISPATCH_H

#include <stdint.h>

typedef struct Context Context;

/* The conditions under which some calls leave the direct path. One test covers them all. */
enum {
    GATE_INSIDE_BEGIN = 1 << 0,
    GATE_COMPILING = 1 << 1,
    GATE_ES = 1 << 2,
};

typedef struct Dispatch {
    uint32_t gates;
    const char *call;         /* the name of the call in progress, for error messages */
    const char *dropped_call; /* the name of the latest that spangl does not have, or NULL */
} Dispatch;

/* NULL when the thread has none, and calls then do nothing. Reading it is one load. */
extern _Thread_local Context *current_context __attribute__((tls_model("initial-exec")));

typedef void (*GlFunction)(void);

/* GetProcAddress. A well-known call that spangl lacks, such as glCreateShader, gives a function
 * that raises an error. Any other name gives NULL. */
GlFunction dispatch_find(const char *name);

#endif
