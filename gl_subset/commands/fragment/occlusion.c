#include "gl_subset/commands/fragment/occlusion.h"

#include <stdlib.h>

#include "gl_subset/context/calls.h"
#include "gl_subset/context/gen_names.h"
#include "gl_subset/context/topic.h"

enum { COUNTER_BITS = 32 };

typedef struct OcclusionQuery {
    Object object;
    _Atomic uint64_t samples;
    bool pending; /* queued draws may yet add to it */
} OcclusionQuery;

static void destroy_query(Object *object) {
    free(object);
}

static void settle(Context *context, OcclusionQuery *query) {
    if (query->pending) {
        context_finish(context);
        query->pending = false;
    }
}

_Atomic uint64_t *occlusion_counter(const Context *context) {
    return context->occlusion.active ? &context->occlusion.active->samples : NULL;
}

static bool check_idle(Context *context) {
    if (context->occlusion.active) {
        context_error(context, GL_INVALID_OPERATION, "a query is active");
    }
    return !context->occlusion.active;
}

void gl_gen_queries(Context *context, GLsizei count, GLuint *names) {
    if (check_idle(context)) {
        gen_names(context, &context->occlusion.names, count, names);
    }
}

static void end_active(Context *context) {
    object_release(context->occlusion.active);
    context->occlusion.active = NULL;
    context->dirty |= DIRTY_FRAGMENT;
}

static void settle_deleted(Context *context, Object *object) {
    settle(context, (OcclusionQuery *)object);
}

void gl_delete_queries(Context *context, GLsizei count, const GLuint *names) {
    if (check_idle(context)) {
        delete_names(context, &context->occlusion.names, count, names, settle_deleted);
    }
}

GLboolean gl_is_query(Context *context, GLuint name) {
    return names_has_object(&context->occlusion.names, name);
}

static bool check_target(Context *context, GLenum target) {
    if (target != GL_SAMPLES_PASSED) {
        context_bad_enum(context, "query target", target);
    }
    return target == GL_SAMPLES_PASSED;
}

static Object *create_query(GLuint name) {
    OcclusionQuery *query = calloc(1, sizeof *query);
    if (query) {
        object_init(&query->object, name, destroy_query);
    }
    return (Object *)query;
}

void gl_begin_query(Context *context, GLenum target, GLuint name) {
    if (!check_target(context, target)) {
        return;
    }
    if (name == 0 || context->occlusion.active) {
        context_error(context, GL_INVALID_OPERATION, "the name is 0 or a query is active");
        return;
    }
    OcclusionQuery *query = acquire_to_bind(context, &context->occlusion.names, name, create_query);
    if (!query) {
        return;
    }
    settle(context, query);
    atomic_store(&query->samples, 0);
    query->pending = true;
    context->occlusion.active = query;
    context->dirty |= DIRTY_FRAGMENT;
}

void gl_end_query(Context *context, GLenum target) {
    if (!check_target(context, target)) {
        return;
    }
    if (!context->occlusion.active) {
        context_error(context, GL_INVALID_OPERATION, "no query is active");
        return;
    }
    end_active(context);
}

void gl_get_queryiv(Context *context, GLenum target, GLenum name, GLint *value) {
    const OcclusionQuery *active = context->occlusion.active;
    if (!check_target(context, target) || !value) {
        return;
    }
    if (name == GL_QUERY_COUNTER_BITS) {
        *value = COUNTER_BITS;
    } else if (name == GL_CURRENT_QUERY) {
        *value = active ? (GLint)active->object.name : 0;
    } else {
        context_bad_enum(context, "query parameter", name);
    }
}

/* Asking whether a result is ready makes it so, which keeps a program's frames the same. */
static void get_object(Context *context, GLuint id, GLenum name, GLuint most, GLuint *value) {
    OcclusionQuery *query = names_acquire(&context->occlusion.names, id);
    if (!query || query == context->occlusion.active) {
        context_error(context, GL_INVALID_OPERATION, "%u is not a query that has ended", id);
    } else if (name != GL_QUERY_RESULT && name != GL_QUERY_RESULT_AVAILABLE) {
        context_bad_enum(context, "query object parameter", name);
    } else if (value) {
        settle(context, query);
        const uint64_t samples = atomic_load(&query->samples);
        const GLuint result = samples < most ? (GLuint)samples : most;
        *value = name == GL_QUERY_RESULT ? result : GL_TRUE;
    }
    object_release(query);
}

void gl_get_query_objectuiv(Context *context, GLuint id, GLenum name, GLuint *value) {
    get_object(context, id, name, UINT32_MAX, value);
}

void gl_get_query_objectiv(Context *context, GLuint id, GLenum name, GLint *value) {
    get_object(context, id, name, INT32_MAX, (GLuint *)value);
}

static bool init(Context *context) {
    names_init(&context->occlusion.names);
    return true;
}

static void release(Context *context) {
    end_active(context);
    names_destroy(&context->occlusion.names);
}

const Topic occlusion_topic = {.init = init, .release = release};
