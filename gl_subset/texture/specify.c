#include "gl_subset/texture/specify.h"

#include "gl_subset/context.h"

/* The largest 2D image, with its border: about 1 GiB. */
static const int64_t MAX_IMAGE_TEXELS = (int64_t)(IMAGE_MAX_SIZE + 2) * (IMAGE_MAX_SIZE + 2);

const InternalFormat *check_internal_format(Context *context, const TextureImage *image,
                                            GLenum name, GLenum error) {
    const InternalFormat *format = internal_format_find(name);
    if (!format || format->content == CONTENT_STENCIL ||
        (context->api == API_ES && format->class != FORMAT_BASE)) {
        context_error(context, error, "0x%04X is not a texture's internal format", name);
        return NULL;
    }
    const TextureKind kind = image->target->kind;
    if (format->content != CONTENT_COLOR && (kind == TEXTURE_3D || kind == TEXTURE_CUBE)) {
        context_error(context, GL_INVALID_OPERATION, "a 3D or cube map texture cannot hold depth");
        return NULL;
    }
    return format;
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
    return kind == TEXTURE_CUBE && shape.width != shape.height ? "is not square" : NULL;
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
    for (int32_t axis = 0; axis < 3; axis++) {
        if (shape_inner_size(shape, axis) > kind_max_size(image->target->kind) >> image->number) {
            return GL_INVALID_VALUE;
        }
    }
    return shape_texels(shape) > MAX_IMAGE_TEXELS ? GL_OUT_OF_MEMORY : GL_NO_ERROR;
}

bool check_limits(Context *context, const TextureImage *image, ImageShape shape) {
    const GLenum error = limit_error(image, shape);
    if (error != GL_NO_ERROR && image->target->uses != TARGET_PROXY) {
        context_error(context, error, "%d x %d x %d is too large for level %d", shape.width,
                      shape.height, shape.depth, image->number);
    }
    return error == GL_NO_ERROR;
}

bool check_sub_image(Context *context, const TextureImage *image, SubImage part) {
    const ImageShape shape = image->level->shape;
    if (!image->level->format) {
        context_error(context, GL_INVALID_OPERATION, "level %d has no image", image->number);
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
    return true;
}

TexelPlace claim_sub_image(Context *context, Level *level, SubImage part) {
    const ImageShape shape = level->shape;
    const bool whole = (int64_t)part.size[0] * part.size[1] * part.size[2] == shape_texels(shape);
    level_claim(context, level, whole ? WRITE_ALL : WRITE_SOME);
    return (TexelPlace){level->image, part.offset[0] + shape_border(shape, 0),
                        part.offset[1] + shape_border(shape, 1),
                        part.offset[2] + shape_border(shape, 2)};
}
