/* The queries of a texture image and of its properties (sections 6.1.3 and 6.1.4). */
#include "gl_subset/commands/image/derivations.h"
#include "gl_subset/commands/pixel/client.h"
#include "gl_subset/commands/texture/target.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/image_lock.h"
#include "gl_subset/pixel/transfer/pack.h"

static bool check_content(Context *context, const ImageLevel *level, PixelContent wanted) {
    if (wanted == CONTENT_COLOR_INDEX || wanted == CONTENT_STENCIL) {
        context_error(context, GL_INVALID_ENUM, "a texture holds no indices");
        return false;
    }
    const PixelContent held = level->format ? level->format->content : CONTENT_COLOR;
    if (held != wanted && !(held == CONTENT_DEPTH_STENCIL && wanted == CONTENT_DEPTH)) {
        context_error(context, GL_INVALID_OPERATION, "the texture does not hold this format");
        return false;
    }
    return true;
}

void gl_get_tex_image(Context *context, GLenum target, GLint level_number, GLenum format,
                      GLenum type, void *pixels) {
    TextureImage image;
    if (!target_find_image(context, target, TARGET_IMAGE, ANY_DIMENSIONS, level_number, &image)) {
        return;
    }
    HOLD_IMAGE_LOCK(context);
    const ImageLevel *level = image.level;
    const ImageShape shape = level->shape;
    const PixelRectangle rectangle = {format,       type,        shape.width,
                                      shape.height, shape.depth, shape.dimensions == 3};
    ClientPixels destination;
    if (client_describe(context, rectangle, &destination) &&
        check_content(context, level, destination.layout.content) &&
        client_locate_destination(context, rectangle, pixels, &destination) && destination.first &&
        level->image) {
        backend_claim(context->backend, level->image, ACCESS_READ);
        pack_texture_pixels(context->kernels, (TexelPlace){.image = level->image},
                            level->format->base, &destination);
        tell_queried(context, level->image, &destination);
    }
}

/* In the order of FormatComponent. */
static const GLenum size_names[] = {
    GL_TEXTURE_RED_SIZE,       GL_TEXTURE_GREEN_SIZE,     GL_TEXTURE_BLUE_SIZE,
    GL_TEXTURE_ALPHA_SIZE,     GL_TEXTURE_DEPTH_SIZE,     GL_TEXTURE_STENCIL_SIZE,
    GL_TEXTURE_LUMINANCE_SIZE, GL_TEXTURE_INTENSITY_SIZE,
};

static GLint component_size(const ImageLevel *level, GLenum name) {
    for (size_t i = 0; i < sizeof size_names / sizeof *size_names; i++) {
        if (size_names[i] == name) {
            return internal_format_bits(level->format, (FormatComponent)i);
        }
    }
    return -1;
}

/* -1 for an unknown name. */
static GLint level_property(const ImageLevel *level, GLenum name) {
    switch (name) {
    case GL_TEXTURE_WIDTH:
        return level->shape.width;
    case GL_TEXTURE_HEIGHT:
        return level->shape.height;
    case GL_TEXTURE_DEPTH:
        return level->shape.depth;
    case GL_TEXTURE_BORDER:
        return level->shape.border;
    case GL_TEXTURE_INTERNAL_FORMAT:
        return level->format ? (GLint)level->format->name : 1;
    case GL_TEXTURE_COMPRESSED:
        return level_is_compressed(level);
    case GL_TEXTURE_COMPRESSED_IMAGE_SIZE:
        return (GLint)level_compressed_size(level);
    default:
        return component_size(level, name);
    }
}

void gl_get_tex_level_parameteriv(Context *context, GLenum target, GLint level, GLenum name,
                                  GLint *values) {
    TextureImage image;
    if (!target_find_image(context, target, TARGET_IMAGE | TARGET_PROXY, ANY_DIMENSIONS, level,
                           &image)) {
        return;
    }
    HOLD_IMAGE_LOCK(context);
    const GLint value = level_property(image.level, name);
    if (name == GL_TEXTURE_COMPRESSED_IMAGE_SIZE &&
        (!level_is_compressed(image.level) || image.target->uses == TARGET_PROXY)) {
        context_error(context, GL_INVALID_OPERATION, "the image is not compressed");
    } else if (value < 0) {
        context_bad_enum(context, "parameter name", name);
    } else {
        values[0] = value;
    }
}
