/* glTexImage and glTexSubImage: texture images from client pixels. */
#include "gl_subset/commands/image/derivations.h"
#include "gl_subset/commands/image/storage.h"
#include "gl_subset/commands/pixel/client.h"
#include "gl_subset/commands/texture_image/mipmap.h"
#include "gl_subset/commands/texture_image/specify.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/image_lock.h"
#include "gl_subset/object/blocks.h"
#include "gl_subset/pixel/transfer/unpack.h"

/* OpenGL ES converts no formats. */
static bool check_conversion(Context *context, const InternalFormat *format, GLenum given,
                             PixelContent content) {
    const bool converts = context->api == API_ES
                              ? format->name == given
                              : content_has_depth(content) == content_has_depth(format->content);
    if (!converts) {
        context_error(context, GL_INVALID_OPERATION,
                      "format 0x%04X does not convert to internal format 0x%04X", given,
                      format->name);
    } else if (content == CONTENT_STENCIL) {
        context_bad_enum(context, "format for a texture", given);
    }
    return converts && content != CONTENT_STENCIL;
}

static void define_image(Context *context, const TextureImage *image, const InternalFormat *format,
                         GLenum asked, ImageShape shape, const ClientPixels *source) {
    HOLD_IMAGE_LOCK(context);
    if (!level_define(context, image->level, format, shape,
                      source->first ? WRITE_ALL : WRITE_SOME)) {
        return;
    }
    tell_defined(context, image->level, internal_format_find(asked), &source->layout);
    if (source->first && image->level->image) {
        tell_unpacked(context, source, (TexelPlace){.image = image->level->image});
        unpack_pixels(context->kernels, &context->pixels, source,
                      (TexelPlace){.image = image->level->image}, format->base);
    }
    level_compress(image->level, level_box(image->level));
    texture_image_changed(context, image);
}

static void tex_image(Context *context, GLenum target, GLint level, GLint internal_format,
                      ImageShape shape, GLenum format, GLenum type, const void *pixels) {
    const PixelRectangle rectangle = {format,       type,        shape.width,
                                      shape.height, shape.depth, shape.dimensions == 3};
    TextureImage image;
    ClientPixels source;
    if (!target_find_image(context, target, TARGET_IMAGE | TARGET_PROXY, shape.dimensions, level,
                           &image) ||
        !check_shape(context, &image, shape)) {
        return;
    }
    const InternalFormat *stored =
        check_internal_format(context, &image, shape, (GLenum)internal_format, GL_INVALID_VALUE);
    if (stored && client_describe(context, rectangle, &source) &&
        check_conversion(context, stored, format, source.layout.content) &&
        check_real_image(context, &image, stored, shape) &&
        client_locate_source(context, rectangle, pixels, &source)) {
        define_image(context, &image, stored, (GLenum)internal_format, shape, &source);
    }
}

void gl_tex_image_1d(Context *context, GLenum target, GLint level, GLint internal_format,
                     GLsizei width, GLint border, GLenum format, GLenum type, const void *pixels) {
    tex_image(context, target, level, internal_format, (ImageShape){width, 1, 1, 1, border}, format,
              type, pixels);
}

void gl_tex_image_2d(Context *context, GLenum target, GLint level, GLint internal_format,
                     GLsizei width, GLsizei height, GLint border, GLenum format, GLenum type,
                     const void *pixels) {
    tex_image(context, target, level, internal_format, (ImageShape){width, height, 1, 2, border},
              format, type, pixels);
}

void gl_tex_image_3d(Context *context, GLenum target, GLint level, GLint internal_format,
                     GLsizei width, GLsizei height, GLsizei depth, GLint border, GLenum format,
                     GLenum type, const void *pixels) {
    tex_image(context, target, level, internal_format,
              (ImageShape){width, height, depth, 3, border}, format, type, pixels);
}

static void tex_sub_image(Context *context, int32_t dimensions, GLenum target, GLint level,
                          SubImage part, GLenum format, GLenum type, const void *pixels) {
    const PixelRectangle rectangle = {format,       type,         part.size[0],
                                      part.size[1], part.size[2], dimensions == 3};
    TextureImage image;
    ClientPixels source;
    if (!target_find_image(context, target, TARGET_IMAGE, dimensions, level, &image) ||
        !client_describe(context, rectangle, &source)) {
        return;
    }
    HOLD_IMAGE_LOCK(context);
    if (check_sub_image(context, &image, part) &&
        check_conversion(context, image.level->format, format, source.layout.content) &&
        client_locate_source(context, rectangle, pixels, &source) && source.first &&
        image.level->image) {
        store_sub_image(context, image.level, part, &source);
        tell_unpacked(context, &source, sub_image_place(image.level, part));
        texture_image_changed(context, &image);
    }
}

void gl_tex_sub_image_1d(Context *context, GLenum target, GLint level, GLint x, GLsizei width,
                         GLenum format, GLenum type, const void *pixels) {
    tex_sub_image(context, 1, target, level, (SubImage){{x}, {width, 1, 1}}, format, type, pixels);
}

void gl_tex_sub_image_2d(Context *context, GLenum target, GLint level, GLint x, GLint y,
                         GLsizei width, GLsizei height, GLenum format, GLenum type,
                         const void *pixels) {
    tex_sub_image(context, 2, target, level, (SubImage){{x, y}, {width, height, 1}}, format, type,
                  pixels);
}

void gl_tex_sub_image_3d(Context *context, GLenum target, GLint level, GLint x, GLint y, GLint z,
                         GLsizei width, GLsizei height, GLsizei depth, GLenum format, GLenum type,
                         const void *pixels) {
    tex_sub_image(context, 3, target, level, (SubImage){{x, y, z}, {width, height, depth}}, format,
                  type, pixels);
}
