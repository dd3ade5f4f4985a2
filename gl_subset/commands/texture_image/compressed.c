/* The calls for compressed images (section 3.8.3): FXT1 in desktop GL, palettes in OpenGL ES. */
#include <string.h>

#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/commands/image/derivations.h"
#include "gl_subset/commands/image/storage.h"
#include "gl_subset/commands/texture_image/mipmap.h"
#include "gl_subset/commands/texture_image/paletted.h"
#include "gl_subset/commands/texture_image/specify.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/image_lock.h"
#include "gl_subset/context/topic.h"
#include "gl_subset/object/blocks.h"

/* NULL, with the error recorded, unless the format is FXT1's. */
static const InternalFormat *find_block_format(Context *context, GLenum name) {
    const InternalFormat *format = internal_format_find(name);
    if (context->api == API_ES || !format || format->class != FORMAT_BLOCKS) {
        context_bad_enum(context, "compressed format", name);
        return NULL;
    }
    return format;
}

static bool check_block_target(Context *context, const TextureTarget *target) {
    if (!kind_takes_blocks(target->kind)) {
        context_bad_enum(context, "target for a compressed image", target->name);
    }
    return kind_takes_blocks(target->kind);
}

static bool check_no_border(Context *context, ImageShape shape) {
    if (shape.border != 0) {
        context_error(context, GL_INVALID_OPERATION, "a compressed image has no border");
    }
    return shape.border == 0;
}

static bool check_blocks_size(Context *context, int32_t width, int32_t height, GLsizei size) {
    return check_data_size(context, size,
                           (int64_t)(block_count(width, height) * sizeof(Fxt1Block)));
}

/* `data` stays NULL when the client gives none. */
static bool locate_blocks(Context *context, GLsizei size, const void **data) {
    if ((context->buffers.pixel_unpack || *data) && size > 0) {
        *data = buffer_range(context, context->buffers.pixel_unpack, *data, (size_t)size);
        return *data;
    }
    return true;
}

static void define_blocks(Context *context, const TextureImage *image, const InternalFormat *format,
                          ImageShape shape, const uint8_t *data) {
    HOLD_IMAGE_LOCK(context);
    ImageLevel *level = image->level;
    if (!level_define(context, level, format, shape, data ? WRITE_ALL : WRITE_SOME)) {
        return;
    }
    if (data && level->image) {
        level_set_blocks(level, level_box(level), data);
        tell_decoded(context, level->image, level_box(level));
    } else {
        level_compress(level, level_box(level));
    }
    texture_image_changed(context, image);
}

static void compressed_tex_image(Context *context, GLenum target, GLint level, GLenum name,
                                 ImageShape shape, GLsizei size, const void *data) {
    if (context->has_es_data && is_paletted(name)) {
        paletted_tex_image(context, target, level, name, shape, size, data);
        return;
    }
    TextureImage image;
    const InternalFormat *format = find_block_format(context, name);
    if (format &&
        target_find_image(context, target, TARGET_IMAGE | TARGET_PROXY, shape.dimensions, level,
                          &image) &&
        check_block_target(context, image.target) && check_shape(context, &image, shape) &&
        check_no_border(context, shape) &&
        check_blocks_size(context, shape.width, shape.height, size) &&
        check_real_image(context, &image, format, shape) && locate_blocks(context, size, &data)) {
        define_blocks(context, &image, format, shape, data);
    }
}

void gl_compressed_tex_image_1d(Context *context, GLenum target, GLint level, GLenum format,
                                GLsizei width, GLint border, GLsizei size, const void *data) {
    compressed_tex_image(context, target, level, format, (ImageShape){width, 1, 1, 1, border}, size,
                         data);
}

void gl_compressed_tex_image_2d(Context *context, GLenum target, GLint level, GLenum format,
                                GLsizei width, GLsizei height, GLint border, GLsizei size,
                                const void *data) {
    compressed_tex_image(context, target, level, format, (ImageShape){width, height, 1, 2, border},
                         size, data);
}

void gl_compressed_tex_image_3d(Context *context, GLenum target, GLint level, GLenum format,
                                GLsizei width, GLsizei height, GLsizei depth, GLint border,
                                GLsizei size, const void *data) {
    compressed_tex_image(context, target, level, format,
                         (ImageShape){width, height, depth, 3, border}, size, data);
}

static bool check_same_format(Context *context, const ImageLevel *level, GLenum format) {
    if (level->format->name != format) {
        context_error(context, GL_INVALID_OPERATION, "the image has another format");
    }
    return level->format->name == format;
}

static void compressed_tex_sub_image(Context *context, int32_t dimensions, GLenum target,
                                     GLint level, SubImage part, GLenum format, GLsizei size,
                                     const void *data) {
    TextureImage image;
    if (!target_find_image(context, target, TARGET_IMAGE, dimensions, level, &image)) {
        return;
    }
    if (context->has_es_data && is_paletted(format)) {
        context_error(context, GL_INVALID_OPERATION, "a paletted image cannot be changed in part");
        return;
    }
    HOLD_IMAGE_LOCK(context);
    if (find_block_format(context, format) && check_block_target(context, image.target) &&
        check_sub_image(context, &image, part) && check_same_format(context, image.level, format) &&
        check_whole_blocks(context, image.level->shape, sub_image_box(part)) &&
        check_blocks_size(context, part.size[0], part.size[1], size) &&
        locate_blocks(context, size, &data) && data && size > 0) {
        level_claim(context, image.level, WRITE_SOME);
        level_set_blocks(image.level, sub_image_box(part), data);
        tell_decoded(context, image.level->image, sub_image_box(part));
        texture_image_changed(context, &image);
    }
}

void gl_compressed_tex_sub_image_1d(Context *context, GLenum target, GLint level, GLint x,
                                    GLsizei width, GLenum format, GLsizei size, const void *data) {
    compressed_tex_sub_image(context, 1, target, level, (SubImage){{x}, {width, 1, 1}}, format,
                             size, data);
}

void gl_compressed_tex_sub_image_2d(Context *context, GLenum target, GLint level, GLint x, GLint y,
                                    GLsizei width, GLsizei height, GLenum format, GLsizei size,
                                    const void *data) {
    compressed_tex_sub_image(context, 2, target, level, (SubImage){{x, y}, {width, height, 1}},
                             format, size, data);
}

void gl_compressed_tex_sub_image_3d(Context *context, GLenum target, GLint level, GLint x, GLint y,
                                    GLint z, GLsizei width, GLsizei height, GLsizei depth,
                                    GLenum format, GLsizei size, const void *data) {
    compressed_tex_sub_image(context, 3, target, level,
                             (SubImage){{x, y, z}, {width, height, depth}}, format, size, data);
}

void gl_get_compressed_tex_image(Context *context, GLenum target, GLint level, void *data) {
    TextureImage image;
    if (!target_find_image(context, target, TARGET_IMAGE, ANY_DIMENSIONS, level, &image)) {
        return;
    }
    HOLD_IMAGE_LOCK(context);
    if (!level_has_class(image.level, FORMAT_BLOCKS)) {
        context_error(context, GL_INVALID_OPERATION, "the image is not compressed");
        return;
    }
    const size_t size = level_compressed_size(image.level);
    const BufferObject *buffer = context->buffers.pixel_pack;
    void *destination = buffer || data ? buffer_range(context, buffer, data, size) : NULL;
    if (destination && size > 0) {
        memcpy(destination, image.level->blocks, size);
    }
}

static void get_formats(Context *context, GLenum name, double *values) {
    (void)name;
    const GLint first = context->api == API_ES ? GL_PALETTE4_RGB8_OES : GL_COMPRESSED_RGB_FXT1_3DFX;
    for (int32_t i = 0; i < PALETTED_FORMATS; i++) {
        values[i] = first + i;
    }
}

static const Query queries[] = {
    {GL_NUM_COMPRESSED_TEXTURE_FORMATS, QUERY_INT, 1, API_DESKTOP, .constant = 2},
    {GL_NUM_COMPRESSED_TEXTURE_FORMATS, QUERY_INT, 1, API_ES, .constant = PALETTED_FORMATS},
    {GL_COMPRESSED_TEXTURE_FORMATS, QUERY_ENUM, 2, API_DESKTOP, .get = get_formats},
    {GL_COMPRESSED_TEXTURE_FORMATS, QUERY_ENUM, PALETTED_FORMATS, API_ES, .get = get_formats},
    {0},
};

const Topic compressed_texture_topic = {.queries = queries};
