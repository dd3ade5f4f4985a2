/* The calls that draw one frame of one surface in a new desktop context.
 *
 * Each call that is logged also runs on such a context, the mirror. So whatever a program set up
 * earlier, elsewhere or in a way that a scene cannot say is found in one way: where the mirror
 * differs from the program's context, the calls that make it the same are logged first. */
#ifndef GL_SUBSET_TRACE_TRACE_H
#define GL_SUBSET_TRACE_TRACE_H

#include "gl_subset/context/context.h"
#include "gl_subset/trace/log.h"

/* Where the mirror may differ from the program's context. */
enum {
    DOUBT_STATE = 1 << 0,
    DOUBT_FRAMEBUFFERS = 1 << 1,
    DOUBT_TEXTURES = 1 << 2,
    DOUBT_WINDOW = 1 << 3, /* its contents */
    DOUBT_ALL = (1 << 4) - 1,
};

typedef struct CopiedBytes {
    uint8_t *bytes;
    size_t size;
} CopiedBytes;

/* What glArrayElement has read since glBegin. */
typedef struct GatheredElements {
    size_t start; /* of the glBegin, in the log */
    AttributeSet attributes;
    size_t count;
    VertexArray arrays[ARRAY_COUNT]; /* each has only a stream, which owns its data */
    size_t capacities[ARRAY_COUNT];
} GatheredElements;

typedef struct Trace {
    Surface *surface; /* the program's */
    Context *mirror;
    Context *pristine; /* has the initial state */
    uint32_t doubts;
    void *same_textures;             /* a tsearch() tree of the program's that the mirror has too */
    NameTable told_lists;            /* likewise */
    CopiedBytes arrays[ARRAY_COUNT]; /* what the mirror's client arrays point to */
    GatheredElements gathered;
    uint32_t restores; /* for the entries that are now being logged */
    CallId variant;    /* likewise */
    CallLog log;
    size_t log_capacity;
    int32_t age;     /* the frames that other surfaces have ended meanwhile */
    bool has_calls;  /* of the program's own */
    bool has_failed; /* memory ran out */
} Trace;

/* NULL when memory runs out. */
Trace *trace_create(Surface *surface, Isa isa);
void trace_destroy(Trace *trace);

/* Runs a call on the mirror, and logs it. False, with nothing logged, if the mirror refuses it.
 * Pixels lie as the mirror's storage modes say. */
bool trace_say(Trace *trace, CallId call, const Argument *arguments);

/* The same for a call that sets an array to one of Trace.arrays. */
void trace_say_array(Trace *trace, CallId call, const Argument *arguments, size_t size);

/* The same for a call that takes integers alone. */
#define SAY(trace, call, ...)                                                                      \
    trace_say_integers(trace, call, (const int64_t[CALL_MAX_PARAMETERS]){__VA_ARGS__})
bool trace_say_integers(Trace *trace, CallId call, const int64_t *integers);

/* Logs a call without pointers, in place of all since `start`, which did the same. */
void trace_restate(Trace *trace, size_t start, CallId call, const Argument *arguments);

/* Moves all since `from` in the log, so that it begins at `to`. */
void trace_hoist(Trace *trace, size_t from, size_t to);

/* Whether the call may do on a scene's target what it does not on the window, so that no list can
 * hold it. */
bool trace_may_differ_at(const Trace *trace, CallId call, const Argument *arguments);

/* Whether the name is that of a test of a buffer that the window lacks. */
bool trace_lacks_test(const Trace *trace, GLenum name);

/* Logs another trace's calls, which the mirror does not run. */
void trace_quote(Trace *trace, const Trace *other);

/* Whether the window system's buffers of this name include the one that becomes the frame. */
bool trace_names_frame(const Trace *trace, GLenum buffer);

/* Zeros, for the caller to free. NULL when memory runs out, which fails the trace. */
void *trace_allocate(Trace *trace, size_t count, size_t each);

#endif
