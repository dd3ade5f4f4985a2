/* A GL context: the state of each topic, and the back end that draws for it.
 *
 * One thread at a time uses a context. Contexts that share objects may run in different threads. */
#ifndef GL_SUBSET_CONTEXT_CONTEXT_H
#define GL_SUBSET_CONTEXT_CONTEXT_H

#include "backend/backend.h"
#include "gl_subset/context/draw_cache.h"
#include "gl_subset/object/share_group.h"
#include "gl_subset/object/surface.h"
#include "gl_subset/pipeline/primitives/pipeline.h"
#include "gl_subset/pixel/modes.h"
#include "gl_subset/pixel/rows/kernels.h"
#include "gl_subset/state/arrays.h"
#include "gl_subset/state/attrib_stack.h"
#include "gl_subset/state/buffers.h"
#include "gl_subset/state/current.h"
#include "gl_subset/state/dirty.h"
#include "gl_subset/state/enables.h"
#include "gl_subset/state/evaluator.h"
#include "gl_subset/state/fog.h"
#include "gl_subset/state/fragment.h"
#include "gl_subset/state/framebuffers.h"
#include "gl_subset/state/hints.h"
#include "gl_subset/state/lighting.h"
#include "gl_subset/state/lists.h"
#include "gl_subset/state/occlusion.h"
#include "gl_subset/state/raster_position.h"
#include "gl_subset/state/rasterization.h"
#include "gl_subset/state/render_mode.h"
#include "gl_subset/state/rounding.h"
#include "gl_subset/state/scratch_images.h"
#include "gl_subset/state/texgen.h"
#include "gl_subset/state/textures.h"
#include "gl_subset/state/transform.h"

/* A context is API_DESKTOP or API_ES. A table row that both have is API_ANY. */
typedef enum { API_ANY, API_DESKTOP, API_ES } Api;

/* The conditions under which some calls leave the direct path. One test covers them all. */
enum {
    GATE_INSIDE_BEGIN = 1 << 0,
    GATE_COMPILING = 1 << 1,
    GATE_ES = 1 << 2,
    GATE_TRACED = 1 << 3, /* see dispatch_tracer */
};

typedef struct Dispatch {
    uint32_t gates;
    const char *call;         /* the name of the call in progress, for error messages */
    const char *dropped_call; /* the name of the latest that spangl does not have, or NULL */
} Dispatch;

typedef struct Context {
    Dispatch dispatch;
    Dirty dirty;
    GLenum error;
    Api api;
    bool has_es_data; /* ES's types of array and paletted images; scenes set it on desktop GL too */
    bool debug;       /* SPANGL_DEBUG: print each error */
    bool is_silent;   /* its errors are spangl's own business, so nobody hears of them */
    bool has_had_surface;
    Isa isa; /* of its vertex stages and its row kernels */
    const RowKernels *kernels;
    Backend *backend;
    Pipeline *pipeline;
    ShareGroup *shared;
    Surface *draw_surface, *read_surface; /* NULL while there is no window-system framebuffer */

    Enables enables;
    CurrentState current;
    TransformState transform;
    RoundingState rounding;
    TexGen texgen[MAX_TEXTURE_UNITS];
    LightingState lighting;
    RasterPosition raster_position;
    FogState fog;
    ArrayState arrays;
    BufferBindings buffers;
    BufferStore *open_stores[BUFFER_USES]; /* each is NULL, or holds a reference */
    RasterizationState rasterization;
    FragmentState fragment;
    OcclusionState occlusion;
    EvaluatorState evaluator;
    RenderMode render_mode;
    GLenum hints[HINT_COUNT];
    int32_t active_texture; /* 0 to MAX_TEXTURE_UNITS - 1 */
    TextureState textures;
    FramebufferState framebuffers;
    PixelState pixels;
    ScratchImages scratch;
    ListState lists;
    AttribStack server_attribs, client_attribs;

    DrawCache described;
} Context;

/* NULL when the thread has none, and calls then do nothing. Reading it is one load. */
extern _Thread_local Context *current_context __attribute__((tls_model("initial-exec")));

/* Returns when all that the context has drawn is in its images. */
void context_finish(Context *context);

/* Whether SPANGL_DEBUG asks for the cause of each error. */
bool debug_is_requested(void);

/* Records an error, unless one is waiting for glGetError. The cause is a phrase, as for printf. */
__attribute__((cold, format(printf, 3, 4))) void context_error(Context *context, GLenum error,
                                                               const char *cause, ...);

/* Records GL_INVALID_OPERATION for a call that spangl does not have. The name is a literal. */
__attribute__((cold)) void context_absent_call(Context *context, const char *name);

/* NULL, or hears of each error in any context, on that context's thread. Set it before a context
 * exists. `call` lasts as long as the process, and `text` is what SPANGL_DEBUG prints. */
extern void (*context_error_listener)(const char *call, bool is_absent, const char *text);

/* Records GL_INVALID_ENUM for the named parameter. */
__attribute__((cold)) void context_bad_enum(Context *context, const char *parameter, GLenum value);
__attribute__((cold)) void context_out_of_memory(Context *context);

static inline bool is_enabled(const Context *context, Capability capability) {
    return context->enables.capabilities >> capability & 1;
}

/* A bit for each of `count` consecutive capabilities. */
static inline uint32_t enabled_range(const Context *context, Capability first, int32_t count) {
    return (uint32_t)(context->enables.capabilities >> first) & ((1U << count) - 1);
}

/* Whether the context has something that is limited to one API, or to API_ANY. */
static inline bool context_has_api(const Context *context, Api only) {
    return only == API_ANY || only == context->api;
}

#endif
