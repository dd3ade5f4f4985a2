/* Attaching textures and renderbuffers to a framebuffer object, and asking what is attached. */
#include "gl_subset/commands/framebuffer/binding.h"
#include "gl_subset/commands/framebuffer/renderbuffer.h"
#include "gl_subset/commands/framebuffer/window.h"
#include "gl_subset/commands/image/changes.h"
#include "gl_subset/commands/texture/target.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/image_lock.h"

/* One point, or the depth and stencil points together. */
typedef struct Points {
    AttachmentPoint *first, *last;
} Points;

static bool find_points(Context *context, Framebuffer *framebuffer, GLenum name, Points *points) {
    const bool depth = name == GL_DEPTH_ATTACHMENT || name == GL_DEPTH_STENCIL_ATTACHMENT;
    const int32_t first = depth                           ? POINT_DEPTH
                          : name == GL_STENCIL_ATTACHMENT ? POINT_STENCIL
                                                          : color_point(name);
    if (first < 0) {
        context_bad_enum(context, "attachment", name);
        return false;
    }
    points->first = &framebuffer->points[first];
    points->last = points->first + (name == GL_DEPTH_STENCIL_ATTACHMENT);
    return true;
}

static bool find_bound_points(Context *context, GLenum target, GLenum name, Points *points) {
    Framebuffer **binding = framebuffer_binding(context, target);
    if (binding && !*binding) {
        context_error(context, GL_INVALID_OPERATION, "no framebuffer object is bound");
    }
    return binding && *binding && find_points(context, *binding, name, points);
}

static void attach(Context *context, Points points, AttachmentPoint attached) {
    HOLD_IMAGE_LOCK(context);
    for (AttachmentPoint *point = points.first; point <= points.last; point++) {
        object_retain(attached.object);
        object_release(point->object);
        *point = attached;
    }
    if (attached.type == GL_TEXTURE && !attached.level->attached) {
        attached.level->attached = true;
        texture_changed(context, (Texture *)attached.object);
    }
    announce_image_change(context, DIRTY_FRAMEBUFFER);
}

/* Returns a reference, or NULL with the error recorded. */
static void *acquire_existing(Context *context, NameSpace space, GLuint name) {
    void *object = names_acquire(&context->shared->names[space], name);
    if (!object) {
        context_error(context, GL_INVALID_OPERATION, "no object has the name %u", name);
    }
    return object;
}

void gl_framebuffer_renderbuffer(Context *context, GLenum target, GLenum attachment,
                                 GLenum renderbuffer_target, GLuint name) {
    Points points;
    if (!find_bound_points(context, target, attachment, &points) ||
        (name != 0 && !check_renderbuffer_target(context, renderbuffer_target))) {
        return;
    }
    if (name == 0) {
        attach(context, points, (AttachmentPoint){GL_NONE});
        return;
    }
    Renderbuffer *renderbuffer = acquire_existing(context, NAMES_RENDERBUFFERS, name);
    if (renderbuffer) {
        attach(context, points,
               (AttachmentPoint){GL_RENDERBUFFER, &renderbuffer->object,
                                 .level = &renderbuffer->storage});
        object_release(renderbuffer);
    }
}

static void attach_texture(Context *context, Points points, const TextureTarget *image,
                           Texture *texture, GLint level, GLint slice) {
    if (!image || image->kind != texture->kind) {
        context_error(context, GL_INVALID_OPERATION,
                      "the target does not suit the call and texture");
    } else if (slice < 0 || slice >= IMAGE_MAX_3D_SIZE) {
        context_error(context, GL_INVALID_VALUE, "a 3D texture has no slice %d", slice);
    } else if (context->api == API_ES && level != 0) {
        context_error(context, GL_INVALID_VALUE, "OpenGL ES draws to level 0 alone, not %d", level);
    } else if (check_level_number(context, texture->kind, level)) {
        attach(context, points,
               (AttachmentPoint){
                   GL_TEXTURE, &texture->object, &texture->levels[level_index(image->face, level)],
                   image->kind == TEXTURE_CUBE ? image->name : GL_NONE, level, slice});
    }
}

static void framebuffer_texture(Context *context, int32_t dimensions, GLenum target,
                                GLenum attachment, GLenum image, GLuint name, GLint level,
                                GLint slice) {
    Points points;
    if (!find_bound_points(context, target, attachment, &points)) {
        return;
    }
    if (name == 0) {
        attach(context, points, (AttachmentPoint){GL_NONE});
        return;
    }
    Texture *texture = acquire_existing(context, NAMES_TEXTURES, name);
    if (texture) {
        attach_texture(context, points, target_look_up(context, image, TARGET_IMAGE, dimensions),
                       texture, level, slice);
        object_release(texture);
    }
}

void gl_framebuffer_texture_1d(Context *context, GLenum target, GLenum attachment, GLenum image,
                               GLuint name, GLint level) {
    framebuffer_texture(context, 1, target, attachment, image, name, level, 0);
}

void gl_framebuffer_texture_2d(Context *context, GLenum target, GLenum attachment, GLenum image,
                               GLuint name, GLint level) {
    framebuffer_texture(context, 2, target, attachment, image, name, level, 0);
}

void gl_framebuffer_texture_3d(Context *context, GLenum target, GLenum attachment, GLenum image,
                               GLuint name, GLint level, GLint slice) {
    framebuffer_texture(context, 3, target, attachment, image, name, level, slice);
}

void gl_framebuffer_texture_layer(Context *context, GLenum target, GLenum attachment, GLuint name,
                                  GLint level, GLint slice) {
    framebuffer_texture(context, 3, target, attachment, GL_TEXTURE_3D, name, level, slice);
}

/* False for a name that is not one of a texture attachment's. */
static bool get_texture_property(const AttachmentPoint *point, GLenum name, GLint *value) {
    if (name == GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL) {
        *value = point->level_number;
    } else if (name == GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE) {
        *value = (GLint)point->cube_face;
    } else if (name == GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER) {
        *value = point->slice;
    } else {
        return false;
    }
    return true;
}

/* -1 for an unknown name. */
static GLint format_property(const InternalFormat *format, bool stencil, GLenum name) {
    if (name == GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) {
        return !format ? GL_NONE : stencil ? GL_INDEX : GL_UNSIGNED_NORMALIZED;
    }
    if (name == GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) {
        return GL_LINEAR;
    }
    return buffer_size_query(format, name, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE);
}

static void get_property(Context *context, const AttachmentPoint *point, bool stencil, GLenum name,
                         GLint *value) {
    if (name == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) {
        *value = (GLint)point->type;
    } else if (name == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME &&
               point->type != GL_FRAMEBUFFER_DEFAULT) {
        *value = point->object ? (GLint)point->object->name : 0;
    } else if (point->type == GL_NONE) {
        context_error(context, context->api == API_ES ? GL_INVALID_ENUM : GL_INVALID_OPERATION,
                      "nothing is attached");
    } else if (format_property(point->level->format, stencil, name) >= 0) {
        *value = format_property(point->level->format, stencil, name);
    } else if (point->type != GL_TEXTURE || !get_texture_property(point, name, value)) {
        context_bad_enum(context, "parameter name for this attachment", name);
    }
}

static void get_window_property(Context *context, const Surface *surface, GLenum buffer,
                                GLenum name, GLint *value) {
    if (context->api == API_ES) {
        context_error(context, GL_INVALID_OPERATION, "no framebuffer object is bound");
        return;
    }
    const bool is_one_color_buffer =
        window_knows(buffer) && (buffer <= GL_BACK_RIGHT || buffer >= GL_AUX0);
    if (!is_one_color_buffer && buffer != GL_DEPTH && buffer != GL_STENCIL) {
        context_bad_enum(context, "buffer of the window system", buffer);
        return;
    }
    ImageLevel level = {.format = window_format(surface, buffer)};
    const AttachmentPoint point = {level.format ? GL_FRAMEBUFFER_DEFAULT : GL_NONE,
                                   .level = &level};
    get_property(context, &point, buffer == GL_STENCIL, name, value);
}

void gl_get_framebuffer_attachment_parameteriv(Context *context, GLenum target, GLenum attachment,
                                               GLenum name, GLint *values) {
    Framebuffer **binding = framebuffer_binding(context, target);
    Points points;
    if (binding && !*binding) {
        get_window_property(context, target_surface(context, target), attachment, name, values);
    } else if (binding && find_points(context, *binding, attachment, &points)) {
        HOLD_IMAGE_LOCK(context);
        if (points.first->object == points.last->object) {
            get_property(context, points.first, attachment == GL_STENCIL_ATTACHMENT, name, values);
        } else {
            context_error(context, GL_INVALID_OPERATION,
                          "depth and stencil have different objects");
        }
    }
}
