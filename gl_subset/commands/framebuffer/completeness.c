#include "gl_subset/commands/framebuffer/completeness.h"

#include "gl_subset/commands/framebuffer/binding.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/image_lock.h"
#include "gl_subset/pixel/shape.h"

static bool is_renderable(const Context *context, const ImageLevel *level, int32_t point) {
    const InternalFormat *format = level->format;
    if (point == POINT_DEPTH) {
        return content_has_depth(format->content);
    }
    if (point == POINT_STENCIL) {
        return content_has_stencil(format->content);
    }
    /* OES_framebuffer_object has the shorter list of EXT_framebuffer_object. */
    return format->content == CONTENT_COLOR && !level_is_compressed(level) &&
           (context->api == API_DESKTOP || format->base == BASE_RGB || format->base == BASE_RGBA);
}

/* Luminance and intensity are stored once for each colour, which a draw would not keep equal. */
static bool is_supported(const ImageLevel *level) {
    const BaseFormat base = level->format->base;
    return base == BASE_RGBA || base == BASE_RGB || base == BASE_ALPHA;
}

static GLenum attachments_status(const Context *context, const Framebuffer *framebuffer) {
    GLenum status = GL_FRAMEBUFFER_COMPLETE;
    const ImageLevel *first = NULL;
    for (int32_t i = 0; i < ATTACHMENT_POINTS; i++) {
        const ImageLevel *level = framebuffer->points[i].level;
        if (!level) {
            continue;
        }
        if (!level->image || framebuffer->points[i].slice >= level->shape.depth ||
            !is_renderable(context, level, i)) {
            return GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT;
        }
        first = first ? first : level;
        if (context->api == API_ES && !shape_equals(first->shape, level->shape)) {
            status = GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS_EXT;
        } else if (!is_supported(level)) {
            status = GL_FRAMEBUFFER_UNSUPPORTED;
        }
    }
    return first ? status : GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT;
}

static bool lacks_buffer(const Framebuffer *framebuffer, GLenum name) {
    return name != GL_NONE && !framebuffer->points[color_point(name)].level;
}

GLenum framebuffer_status(const Context *context, const Framebuffer *framebuffer) {
    const GLenum status = attachments_status(context, framebuffer);
    if (status != GL_FRAMEBUFFER_COMPLETE ||
        context->api == API_ES) { /* which selects no buffers */
        return status;
    }
    if (lacks_buffer(framebuffer, framebuffer->selection.draw)) {
        return GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER;
    }
    return lacks_buffer(framebuffer, framebuffer->selection.read)
               ? GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER
               : status;
}

GLenum gl_check_framebuffer_status(Context *context, GLenum target) {
    Framebuffer **binding = framebuffer_binding(context, target);
    if (!binding) {
        return 0;
    }
    if (!*binding) {
        return target_surface(context, target) ? GL_FRAMEBUFFER_COMPLETE : GL_FRAMEBUFFER_UNDEFINED;
    }
    HOLD_IMAGE_LOCK(context);
    return framebuffer_status(context, *binding);
}
