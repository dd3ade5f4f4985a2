/* A GL context: the state of each topic, and the back end that draws for it.
 *
 * One thread at a time uses a context. Contexts that share objects may run in different threads. */
#ifndef GL_SUBSET_CONTEXT_H
#define GL_SUBSET_CONTEXT_H

#include "backend/backend.h"
#include "gl_subset/api/dispatch.h"
#include "gl_subset/draw/cache.h"
#include "gl_subset/framebuffer/state.h"
#include "gl_subset/list/list.h"
#include "gl_subset/pipeline/pipeline.h"
#include "gl_subset/pixel/kernels.h"
#include "gl_subset/pixel/state.h"
#include "gl_subset/state/attrib_stack.h"
#include "gl_subset/state/dirty.h"
#include "gl_subset/state/enables.h"
#include "gl_subset/state/fragment.h"
#include "gl_subset/state/hints.h"
#include "gl_subset/state/occlusion.h"
#include "gl_subset/state/share_group.h"
#include "gl_subset/surface.h"
#include "gl_subset/texture/state.h"
#include "gl_subset/vertex/arrays.h"
#include "gl_subset/vertex/buffer.h"
#include "gl_subset/vertex/current.h"
#include "gl_subset/vertex/evaluator.h"
#include "gl_subset/vertex/fog.h"
#include "gl_subset/vertex/lighting.h"
#include "gl_subset/vertex/raster_position.h"
#include "gl_subset/vertex/rasterization.h"
#include "gl_subset/vertex/render_mode.h"
#include "gl_subset/vertex/texgen.h"
#include "gl_subset/vertex/transform.h"

struct Context {
    Dispatch dispatch;
    Dirty dirty;
    GLenum error;
    Api api;
    bool debug; /* SPANGL_DEBUG: print each error */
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
    ListState lists;
    AttribStack server_attribs, client_attribs;

    DrawCache described;
};

/* Takes over the back end, even when it fails. The instruction set is an available one. `share` is
 * NULL, or a context whose objects the new one shares. Returns NULL when memory runs out or
 * `backend` is NULL. */
Context *context_create(Backend *backend, Isa isa, Api api, Context *share);

/* Finishes the context's work and frees it. No other thread may have it current. Accepts NULL. */
void context_destroy(Context *context);

/* Sets the calling thread's context, or with NULL leaves it none. The context that was current
 * finishes its work. A context retains its surfaces, which may be NULL, while it is current; the
 * first one that it draws to sets its viewport and scissor box. */
void context_make_current(Context *context, Surface *draw, Surface *read);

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
