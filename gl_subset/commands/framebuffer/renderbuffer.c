#include "gl_subset/commands/framebuffer/renderbuffer.h"

#include <stdlib.h>

#include "gl_subset/commands/image/allocate.h"
#include "gl_subset/commands/image/changes.h"
#include "gl_subset/commands/image/storage.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/gen_names.h"
#include "gl_subset/context/image_lock.h"

static NameTable *renderbuffer_names(const Context *context) {
    return &context->shared->names[NAMES_RENDERBUFFERS];
}

static void destroy_renderbuffer(Object *object) {
    level_free(&((Renderbuffer *)object)->storage);
    free(object);
}

static Object *create_renderbuffer(GLuint name) {
    Renderbuffer *renderbuffer = calloc(1, sizeof *renderbuffer);
    if (!renderbuffer) {
        return NULL;
    }
    object_init(&renderbuffer->object, name, destroy_renderbuffer);
    return &renderbuffer->object;
}

bool check_renderbuffer_target(Context *context, GLenum target) {
    if (target != GL_RENDERBUFFER) {
        context_bad_enum(context, "renderbuffer target", target);
    }
    return target == GL_RENDERBUFFER;
}

void gl_gen_renderbuffers(Context *context, GLsizei count, GLuint *names) {
    gen_names(context, renderbuffer_names(context), count, names);
}

/* Takes over the caller's reference. */
static void bind(Context *context, Renderbuffer *renderbuffer) {
    object_release(context->framebuffers.renderbuffer);
    context->framebuffers.renderbuffer = renderbuffer;
}

static void unbind_deleted(Context *context, Object *object) {
    if (context->framebuffers.renderbuffer == (Renderbuffer *)object) {
        bind(context, NULL);
    }
    HOLD_IMAGE_LOCK(context);
    framebuffer_detach_deleted(context, object);
}

void gl_delete_renderbuffers(Context *context, GLsizei count, const GLuint *names) {
    delete_names(context, renderbuffer_names(context), count, names, unbind_deleted);
}

GLboolean gl_is_renderbuffer(Context *context, GLuint name) {
    return names_has_object(renderbuffer_names(context), name);
}

void gl_bind_renderbuffer_ext(Context *context, GLenum target, GLuint name) {
    if (!check_renderbuffer_target(context, target)) {
        return;
    }
    Renderbuffer *renderbuffer =
        name ? acquire_to_bind(context, renderbuffer_names(context), name, create_renderbuffer)
             : NULL;
    if (renderbuffer || !name) {
        bind(context, renderbuffer);
    }
}

void gl_bind_renderbuffer(Context *context, GLenum target, GLuint name) {
    if (check_renderbuffer_target(context, target) &&
        check_generated(context, renderbuffer_names(context), name)) {
        gl_bind_renderbuffer_ext(context, target, name);
    }
}

static ImageLevel *bound_storage(Context *context, GLenum target) {
    if (!check_renderbuffer_target(context, target)) {
        return NULL;
    }
    if (!context->framebuffers.renderbuffer) {
        context_error(context, GL_INVALID_OPERATION, "no renderbuffer is bound");
        return NULL;
    }
    return &context->framebuffers.renderbuffer->storage;
}

/* Of the sized formats, ES has no names for those that it lacks. RGB565 is its own. */
static bool suits_renderbuffer(const Context *context, const InternalFormat *format) {
    return context->api == API_ES ? format->class == FORMAT_SIZED
                                  : format->class < FORMAT_NUMBERED && format->name != GL_RGB565;
}

void gl_renderbuffer_storage_multisample(Context *context, GLenum target, GLsizei samples,
                                         GLenum internal_format, GLsizei width, GLsizei height) {
    ImageLevel *storage = bound_storage(context, target);
    if (!storage) {
        return;
    }
    const InternalFormat *format = internal_format_find(internal_format);
    if (!format || !suits_renderbuffer(context, format)) {
        context_bad_enum(context, "format for a renderbuffer", internal_format);
    } else if (width < 0 || height < 0 || width > IMAGE_MAX_SIZE || height > IMAGE_MAX_SIZE) {
        context_error(context, GL_INVALID_VALUE, "the size is %d x %d", width, height);
    } else if (samples != 0) {
        context_error(context, GL_INVALID_VALUE, "%d samples, but GL_MAX_SAMPLES is 0", samples);
    } else {
        HOLD_IMAGE_LOCK(context);
        level_define(context, storage, format, shape_2d(width, height), WRITE_SOME);
        announce_image_change(context, DIRTY_FRAMEBUFFER);
    }
}

void gl_renderbuffer_storage(Context *context, GLenum target, GLenum internal_format, GLsizei width,
                             GLsizei height) {
    gl_renderbuffer_storage_multisample(context, target, 0, internal_format, width, height);
}

/* -1 for an unknown name. */
static GLint storage_property(const ImageLevel *storage, GLenum name) {
    switch (name) {
    case GL_RENDERBUFFER_WIDTH:
        return storage->shape.width;
    case GL_RENDERBUFFER_HEIGHT:
        return storage->shape.height;
    case GL_RENDERBUFFER_INTERNAL_FORMAT:
        return storage->format ? (GLint)storage->format->name : GL_RGBA;
    case GL_RENDERBUFFER_SAMPLES:
        return 0;
    default:
        return buffer_size_query(storage->format, name, GL_RENDERBUFFER_RED_SIZE);
    }
}

void gl_get_renderbuffer_parameteriv(Context *context, GLenum target, GLenum name, GLint *values) {
    const ImageLevel *storage = bound_storage(context, target);
    if (!storage) {
        return;
    }
    HOLD_IMAGE_LOCK(context);
    const GLint value = storage_property(storage, name);
    if (value < 0) {
        context_bad_enum(context, "parameter name", name);
    } else {
        values[0] = value;
    }
}
