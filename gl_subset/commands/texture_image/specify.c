#include "gl_subset/commands/texture_image/specify.h"

#include "gl_subset/commands/image/storage.h"
#include "gl_subset/object/blocks.h"
#include "gl_subset/pixel/shape.h"
#include "gl_subset/pixel/transfer/unpack.h"

/* The largest 2D image, with its border: about 1 GiB. */
static const int64_t MAX_IMAGE_TEXELS = (int64_t)(IMAGE_MAX_SIZE + 2) * (IMAGE_MAX_SIZE + 2);

/* OpenGL ES has the five of its table 3.8, and GL_RGB565 is for its renderbuffers. */
static bool suits_textures(const Context *context, const InternalFormat *format) {
    if (context->api == API_ES) {
        return format->class == FORMAT_BASE && format->content == CONTENT_COLOR &&
               format->base != BASE_INTENSITY;
    }
    return format->content != CONTENT_STENCIL && format->class != FORMAT_PALETTED &&
           format->name != GL_RGB565;
}

const InternalFormat *check_internal_format(Context *context, const TextureImage *image,
                                            ImageShape shape, GLenum name, GLenum error) {
    const TextureKind kind = image->target->kind;
    const InternalFormat *format = internal_format_find(name);
    if (context->api == API_ES && is_paletted(name)) {
        context_error(context, GL_INVALID_OPERATION, "a paletted image needs compressed data");
        return NULL;
    }
    if (!format || !suits_textures(context, format)) {
        context_error(context, error, "0x%04X is not a texture's internal format", name);
        return NULL;
    }
    if (format->content != CONTENT_COLOR && (kind == TEXTURE_3D || kind == TEXTURE_CUBE)) {
        context_error(context, GL_INVALID_OPERATION,
                      "a 3D texture or a cube map cannot hold depth");
        return NULL;
    }
    const bool uncompressed =
        format->class == FORMAT_COMPRESSED ||
        (format->class == FORMAT_BLOCKS && (!kind_takes_blocks(kind) || shape.border));
    return uncompressed ? internal_format_base(format) : format;
}

static const char *shape_fault(const Context *context, TextureKind kind, ImageShape shape) {
    const int32_t max_border = kind == TEXTURE_RECTANGLE || context->api == API_ES ? 0 : 1;
    if (shape.border < 0 || shape.border > max_border) {
        return "has a border that the target does not allow";
    }
    for (int32_t axis = 0; axis < 3; axis++) {
        if (shape_size(shape, axis) < 2 * shape_border(shape, axis)) {
            return "has a negative size";
        }
    }
    return NULL;
}

bool check_shape(Context *context, const TextureImage *image, ImageShape shape) {
    const char *fault = shape_fault(context, image->target->kind, shape);
    if (fault) {
        context_error(context, GL_INVALID_VALUE, "an image of %d x %d x %d with border %d %s",
                      shape.width, shape.height, shape.depth, shape.border, fault);
    }
    return !fault;
}

static GLenum limit_error(const TextureImage *image, ImageShape shape) {
    if (image->target->kind == TEXTURE_CUBE && shape.width != shape.height) {
        return GL_INVALID_VALUE;
    }
    for (int32_t axis = 0; axis < 3; axis++) {
        if (shape_inner_size(shape, axis) > kind_max_size(image->target->kind) >> image->number) {
            return GL_INVALID_VALUE;
        }
    }
    return shape_texels(shape) > MAX_IMAGE_TEXELS ? GL_OUT_OF_MEMORY : GL_NO_ERROR;
}

/* EXT_texture: a proxy that is refused has zeros for all of its state, the format included. */
static const InternalFormat no_format = {0, .content = CONTENT_COLOR_INDEX};

bool check_real_image(Context *context, const TextureImage *image, const InternalFormat *format,
                      ImageShape shape) {
    const GLenum error = limit_error(image, shape);
    if (image->target->uses == TARGET_PROXY) {
        *image->level = error ? (ImageLevel){.format = &no_format}
                              : (ImageLevel){.format = format, .shape = shape};
        return false;
    }
    if (error) {
        context_error(context, error, "level %d of this target cannot be %d x %d x %d",
                      image->number, shape.width, shape.height, shape.depth);
    }
    return !error;
}

bool check_data_size(Context *context, GLsizei size, int64_t needed) {
    if (size != needed) {
        context_error(context, GL_INVALID_VALUE, "the size is %d, not %lld", size,
                      (long long)needed);
    }
    return size == needed;
}

bool check_whole_blocks(Context *context, ImageShape shape, Box box) {
    const bool whole = box.x0 % FXT1_WIDTH == 0 && box.y0 % FXT1_HEIGHT == 0 &&
                       (box.x1 % FXT1_WIDTH == 0 || box.x1 == shape.width) &&
                       (box.y1 % FXT1_HEIGHT == 0 || box.y1 == shape.height);
    if (!whole) {
        context_error(context, GL_INVALID_OPERATION, "a compressed image changes by whole blocks");
    }
    return whole;
}

bool check_sub_image(Context *context, const TextureImage *image, SubImage part) {
    const ImageShape shape = image->level->shape;
    if (!image->level->format) {
        context_error(context, GL_INVALID_OPERATION, "level %d has no image", image->number);
        return false;
    }
    if (level_has_class(image->level, FORMAT_PALETTED)) {
        context_error(context, GL_INVALID_OPERATION, "a paletted image cannot be changed in part");
        return false;
    }
    for (int32_t axis = 0; axis < 3; axis++) {
        const int64_t first = (int64_t)part.offset[axis] + shape_border(shape, axis);
        if (part.size[axis] < 0 || first < 0 || first + part.size[axis] > shape_size(shape, axis)) {
            context_error(context, GL_INVALID_VALUE, "%d texels from %c = %d leave the image",
                          part.size[axis], "xyz"[axis], part.offset[axis]);
            return false;
        }
    }
    /* Section 3.8.2 allows any part at the corner, and lets a format allow more. */
    return !level_is_compressed(image->level) || (part.offset[0] == 0 && part.offset[1] == 0) ||
           check_whole_blocks(context, shape, sub_image_box(part));
}

TexelPlace sub_image_place(const ImageLevel *level, SubImage part) {
    const ImageShape shape = level->shape;
    return (TexelPlace){level->image, part.offset[0] + shape_border(shape, 0),
                        part.offset[1] + shape_border(shape, 1),
                        part.offset[2] + shape_border(shape, 2)};
}

void store_sub_image(Context *context, ImageLevel *level, SubImage part,
                     const ClientPixels *pixels) {
    const ImageShape shape = level->shape;
    const bool all = (int64_t)part.size[0] * part.size[1] * part.size[2] == shape_texels(shape);
    level_claim(context, level, all ? WRITE_ALL : WRITE_SOME);
    unpack_pixels(context->kernels, &context->pixels, pixels, sub_image_place(level, part),
                  level->format->base);
    level_compress(level, sub_image_box(part));
}
