#include "gl_subset/commands/framebuffer/binding.h"

#include <stdlib.h>

#include "gl_subset/context/calls.h"
#include "gl_subset/context/gen_names.h"
#include "gl_subset/context/topic.h"

static NameTable *framebuffer_names(const Context *context) {
    return &context->shared->names[NAMES_FRAMEBUFFERS];
}

static void destroy_framebuffer(Object *object) {
    for (int32_t i = 0; i < ATTACHMENT_POINTS; i++) {
        object_release(((Framebuffer *)object)->points[i].object);
    }
    free(object);
}

static Object *create_framebuffer(GLuint name) {
    Framebuffer *framebuffer = calloc(1, sizeof *framebuffer);
    if (!framebuffer) {
        return NULL;
    }
    object_init(&framebuffer->object, name, destroy_framebuffer);
    framebuffer->selection = (BufferSelection){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT0};
    return &framebuffer->object;
}

Framebuffer **framebuffer_binding(Context *context, GLenum target) {
    const bool desktop = context->api == API_DESKTOP;
    if (target == GL_FRAMEBUFFER || (desktop && target == GL_DRAW_FRAMEBUFFER)) {
        return &context->framebuffers.draw;
    }
    if (desktop && target == GL_READ_FRAMEBUFFER) {
        return &context->framebuffers.read;
    }
    context_bad_enum(context, "framebuffer target", target);
    return NULL;
}

const Surface *target_surface(const Context *context, GLenum target) {
    return target == GL_READ_FRAMEBUFFER ? context->read_surface : context->draw_surface;
}

static void bind(Context *context, Framebuffer **binding, Framebuffer *framebuffer) {
    if (*binding != framebuffer) {
        object_release(*binding);
        *binding = object_retain(framebuffer);
        context->dirty |= DIRTY_FRAMEBUFFER;
    }
}

/* NULL when the context sees no object of this name. */
static NameTable *table_holding(Context *context, GLuint name) {
    if (names_has_object(&context->framebuffers.unshared, name)) {
        return &context->framebuffers.unshared;
    }
    return names_has_object(framebuffer_names(context), name) ? framebuffer_names(context) : NULL;
}

static void bind_name(Context *context, GLenum target, NameTable *table, GLuint name) {
    Framebuffer *framebuffer =
        name ? acquire_to_bind(context, table, name, create_framebuffer) : NULL;
    if (name && !framebuffer) {
        return;
    }
    if (target != GL_READ_FRAMEBUFFER) {
        bind(context, &context->framebuffers.draw, framebuffer);
    }
    if (target != GL_DRAW_FRAMEBUFFER) {
        bind(context, &context->framebuffers.read, framebuffer);
    }
    object_release(framebuffer);
}

void gl_bind_framebuffer_ext(Context *context, GLenum target, GLuint name) {
    if (framebuffer_binding(context, target)) {
        NameTable *table = table_holding(context, name);
        bind_name(context, target, table ? table : framebuffer_names(context), name);
    }
}

void gl_bind_framebuffer(Context *context, GLenum target, GLuint name) {
    NameTable *table = table_holding(context, name);
    if (framebuffer_binding(context, target) &&
        (table || check_generated(context, framebuffer_names(context), name))) {
        bind_name(context, target, table ? table : &context->framebuffers.unshared, name);
    }
}

void gl_gen_framebuffers(Context *context, GLsizei count, GLuint *names) {
    gen_names(context, framebuffer_names(context), count, names);
}

static void unbind_deleted(Context *context, Object *object) {
    FramebufferState *state = &context->framebuffers;
    if (state->draw == (Framebuffer *)object) {
        bind(context, &state->draw, NULL);
    }
    if (state->read == (Framebuffer *)object) {
        bind(context, &state->read, NULL);
    }
}

void gl_delete_framebuffers(Context *context, GLsizei count, const GLuint *names) {
    delete_names(context, framebuffer_names(context), count, names, unbind_deleted);
    if (count > 0) {
        delete_names(context, &context->framebuffers.unshared, count, names, unbind_deleted);
    }
}

GLboolean gl_is_framebuffer(Context *context, GLuint name) {
    return table_holding(context, name) != NULL;
}

static bool init(Context *context) {
    names_init(&context->framebuffers.unshared);
    return true;
}

static void release(Context *context) {
    names_destroy(&context->framebuffers.unshared);
    object_release(context->framebuffers.draw);
    object_release(context->framebuffers.read);
    object_release(context->framebuffers.renderbuffer);
}

static void get_binding(Context *context, GLenum name, double *values) {
    const FramebufferState *state = &context->framebuffers;
    const Framebuffer *framebuffer =
        name == GL_READ_FRAMEBUFFER_BINDING ? state->read : state->draw;
    const Object *object = name == GL_RENDERBUFFER_BINDING ? (const Object *)state->renderbuffer
                                                           : (const Object *)framebuffer;
    values[0] = object ? object->name : 0;
}

static const Query queries[] = {
    {GL_DRAW_FRAMEBUFFER_BINDING, QUERY_UINT, 1, API_ANY, .get = get_binding},
    {GL_READ_FRAMEBUFFER_BINDING, QUERY_UINT, 1, API_DESKTOP, .get = get_binding},
    {GL_RENDERBUFFER_BINDING, QUERY_UINT, 1, API_ANY, .get = get_binding},
    {GL_MAX_COLOR_ATTACHMENTS, QUERY_INT, 1, API_DESKTOP, .constant = MAX_COLOR_ATTACHMENTS},
    {GL_MAX_RENDERBUFFER_SIZE, QUERY_INT, 1, API_ANY, .constant = IMAGE_MAX_SIZE},
    {GL_MAX_SAMPLES, QUERY_INT, 1, API_DESKTOP, .constant = 0},
    {0},
};

const Topic framebuffer_topic = {.init = init, .release = release, .queries = queries};
