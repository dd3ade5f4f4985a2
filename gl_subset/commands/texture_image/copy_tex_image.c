/* glCopyTexImage and glCopyTexSubImage: texture images from the read buffer. Texels whose source
 * lies outside it keep their values, or in a new image are zero. */
#include "gl_subset/commands/framebuffer/selection.h"
#include "gl_subset/commands/framebuffer/source.h"
#include "gl_subset/commands/image/derivations.h"
#include "gl_subset/commands/image/storage.h"
#include "gl_subset/commands/texture_image/mipmap.h"
#include "gl_subset/commands/texture_image/specify.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/image_lock.h"
#include "gl_subset/object/blocks.h"
#include "gl_subset/pixel/shape.h"

/* OpenGL ES may drop a colour buffer's components, but adds none (its table 3.9). */
static bool check_source(Context *context, const Buffers *buffers, const InternalFormat *format) {
    if (!buffers_check(context, buffers, format->content)) {
        return false;
    }
    const uint32_t needed = (format->base != BASE_ALPHA ? RGB_BYTES : 0) |
                            (internal_format_bits(format, COMPONENT_ALPHA) ? ALPHA_BYTE : 0);
    if (context->api == API_ES && needed & ~buffers->color_mask) {
        context_error(context, GL_INVALID_OPERATION,
                      "the colour buffer lacks a component of internal format 0x%04X",
                      format->name);
        return false;
    }
    return true;
}

/* The image has been specified and contains the part. */
static void copy_part(Context *context, ImageLevel *level, SubImage part, const Buffers *buffers,
                      GLint x, GLint y) {
    const PixelContent content = level->format->content;
    tell_copied(context, (BufferPart){buffers, content, x, y, part.size[0], part.size[1]},
                sub_image_place(level, part));
    const Box kept =
        clip_to_extent(x, y, part.size[0], part.size[1], buffers_extent(buffers, content));
    if (box_is_empty(kept) || !level->image) {
        return;
    }
    const TexelPlace source =
        source_acquire(context, buffers, box_offset(kept, x, y), content, level->image);
    if (!source.image) {
        return;
    }
    part = (SubImage){{part.offset[0] + kept.x0, part.offset[1] + kept.y0, part.offset[2]},
                      {box_width(kept), box_height(kept), 1}};
    const ClientPixels pixels = client_pixels_at(source, part.size[0], part.size[1], content);
    store_sub_image(context, level, part, &pixels);
    image_release(source.image);
}

static const InternalFormat *check_format(Context *context, const TextureImage *image,
                                          ImageShape shape, GLenum name) {
    /* Section 3.7.2 of OpenGL ES has no error of its own, so glTexImage2D's applies. */
    const GLenum unknown = context->api == API_ES ? GL_INVALID_VALUE : GL_INVALID_ENUM;
    const InternalFormat *format = check_internal_format(context, image, shape, name, unknown);
    if (format && format->class == FORMAT_NUMBERED) {
        context_bad_enum(context, "internal format for a copy", name);
        return NULL;
    }
    return format && check_real_image(context, image, format, shape) ? format : NULL;
}

static bool is_inside(Box extent, GLint x, GLint y, ImageShape shape) {
    return x >= 0 && y >= 0 && x <= extent.x1 - shape.width && y <= extent.y1 - shape.height;
}

static void copy_tex_image(Context *context, GLenum target, GLint level, GLenum internal_format,
                           ImageShape shape, GLint x, GLint y) {
    TextureImage image;
    if (!target_find_image(context, target, TARGET_IMAGE, shape.dimensions, level, &image) ||
        !check_shape(context, &image, shape)) {
        return;
    }
    const InternalFormat *format = check_format(context, &image, shape, internal_format);
    const Buffers *buffers = format ? framebuffer_prepare_read(context) : NULL;
    if (!buffers || !check_source(context, buffers, format)) {
        return;
    }
    /* Waiting for the source first lets the level keep its image. */
    backend_claim(context->backend, buffers_find(buffers, format->content).image, ACCESS_READ);
    HOLD_IMAGE_LOCK(context);
    const WriteExtent extent =
        is_inside(buffers_extent(buffers, format->content), x, y, shape) ? WRITE_ALL : WRITE_SOME;
    if (level_define(context, image.level, format, shape, extent)) {
        tell_defined(context, image.level, internal_format_find(internal_format), NULL);
        const SubImage whole = {{-shape_border(shape, 0), -shape_border(shape, 1)},
                                {shape.width, shape.height, 1}};
        if (extent == WRITE_SOME) {
            level_compress(image.level, level_box(image.level));
        }
        copy_part(context, image.level, whole, buffers, x, y);
        texture_image_changed(context, &image);
    }
}

void gl_copy_tex_image_1d(Context *context, GLenum target, GLint level, GLenum internal_format,
                          GLint x, GLint y, GLsizei width, GLint border) {
    copy_tex_image(context, target, level, internal_format, (ImageShape){width, 1, 1, 1, border}, x,
                   y);
}

void gl_copy_tex_image_2d(Context *context, GLenum target, GLint level, GLenum internal_format,
                          GLint x, GLint y, GLsizei width, GLsizei height, GLint border) {
    copy_tex_image(context, target, level, internal_format,
                   (ImageShape){width, height, 1, 2, border}, x, y);
}

static void copy_tex_sub_image(Context *context, int32_t dimensions, GLenum target, GLint level,
                               SubImage part, GLint x, GLint y) {
    TextureImage image;
    if (!target_find_image(context, target, TARGET_IMAGE, dimensions, level, &image)) {
        return;
    }
    const Buffers *buffers = framebuffer_prepare_read(context);
    HOLD_IMAGE_LOCK(context);
    if (buffers && check_sub_image(context, &image, part) &&
        check_source(context, buffers, image.level->format) && part.size[0] > 0 &&
        part.size[1] > 0) {
        copy_part(context, image.level, part, buffers, x, y);
        texture_image_changed(context, &image);
    }
}

void gl_copy_tex_sub_image_1d(Context *context, GLenum target, GLint level, GLint s, GLint x,
                              GLint y, GLsizei width) {
    copy_tex_sub_image(context, 1, target, level, (SubImage){{s}, {width, 1, 1}}, x, y);
}

void gl_copy_tex_sub_image_2d(Context *context, GLenum target, GLint level, GLint s, GLint t,
                              GLint x, GLint y, GLsizei width, GLsizei height) {
    copy_tex_sub_image(context, 2, target, level, (SubImage){{s, t}, {width, height, 1}}, x, y);
}

void gl_copy_tex_sub_image_3d(Context *context, GLenum target, GLint level, GLint s, GLint t,
                              GLint r, GLint x, GLint y, GLsizei width, GLsizei height) {
    copy_tex_sub_image(context, 3, target, level, (SubImage){{s, t, r}, {width, height, 1}}, x, y);
}
