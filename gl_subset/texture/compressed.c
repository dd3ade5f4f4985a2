/* The calls for compressed images (section 3.8.3). Desktop GL has no specific compressed format
 * here, so there they only report errors. OpenGL ES has OES_compressed_paletted_texture's ten. */
#include "gl_subset/pixel/unpack.h"
#include "gl_subset/texture/image_lock.h"
#include "gl_subset/texture/mipmap.h"
#include "gl_subset/texture/specify.h"

/* A format's name counts from GL_PALETTE4_RGB8_OES: these with 4-bit indices, then with 8. */
static const struct {
    GLenum format, type;
} palette_entries[] = {
    {GL_RGB, GL_UNSIGNED_BYTE},           {GL_RGBA, GL_UNSIGNED_BYTE},
    {GL_RGB, GL_UNSIGNED_SHORT_5_6_5},    {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4},
    {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1},
};

enum { ENTRY_KINDS = sizeof palette_entries / sizeof *palette_entries };
enum { PALETTED_FORMATS = 2 * ENTRY_KINDS };

typedef struct Paletted {
    const InternalFormat *format;
    ClientPixels palette; /* one row */
    int32_t index_bits;
} Paletted;

static bool find_paletted(Context *context, GLenum name, Paletted *paletted) {
    const GLenum number = name - GL_PALETTE4_RGB8_OES;
    if (context->api != API_ES || number >= PALETTED_FORMATS) {
        context_bad_enum(context, "compressed format", name);
        return false;
    }
    const GLenum format = palette_entries[number % ENTRY_KINDS].format;
    const int32_t bits = number < ENTRY_KINDS ? 4 : 8;
    *paletted = (Paletted){internal_format_find(format), {.width = 1 << bits, 1, 1}, bits};
    pixel_layout_find(format, palette_entries[number % ENTRY_KINDS].type,
                      &paletted->palette.layout);
    return true;
}

static int64_t palette_size(const Paletted *paletted) {
    return (int64_t)paletted->palette.width * paletted->palette.layout.size;
}

static int64_t indices_size(const Paletted *paletted, ImageShape shape) {
    return (shape_texels(shape) * paletted->index_bits + 7) / 8;
}

static bool check_data_size(Context *context, const Paletted *paletted, ImageShape shape,
                            int32_t last_level, GLsizei size) {
    int64_t needed = palette_size(paletted);
    for (int32_t level = 0; level <= last_level; level++, shape = shape_halved(shape)) {
        needed += indices_size(paletted, shape);
    }
    if (size != needed) {
        context_error(context, GL_INVALID_VALUE, "the size is %d, not %lld", size,
                      (long long)needed);
    }
    return size == needed;
}

/* Rows are not padded, and of two 4-bit indices the first is the high one. */
static void look_up_indices(const uint32_t *colors, const uint8_t *indices, int32_t bits,
                            Image *to) {
    size_t n = 0;
    for (int32_t y = 0; y < to->shape.height; y++) {
        uint32_t *row = image_row(to, y, 0);
        for (int32_t x = 0; x < to->shape.width; x++, n++) {
            row[x] = colors[bits == 8 ? indices[n] : indices[n / 2] >> (n % 2 ? 0 : 4) & 0xf];
        }
    }
}

static void define_levels(Context *context, const TextureImage *base, Paletted paletted,
                          ImageShape shape, int32_t last_level, const uint8_t *data) {
    uint32_t colors[256];
    if (data) {
        paletted.palette.first = (uint8_t *)data;
        unpack_pixels(NULL, &paletted.palette, (TexelPlace){.image = &(Image){.texels = colors}},
                      paletted.format->base);
        data += palette_size(&paletted);
    }
    HOLD_IMAGE_LOCK(context);
    for (Level *level = base->level; level <= base->level + last_level; level++) {
        if (!level_define(context, level, paletted.format, shape, data ? WRITE_ALL : WRITE_SOME)) {
            break;
        }
        if (data && level->image) {
            look_up_indices(colors, data, paletted.index_bits, level->image);
            data += indices_size(&paletted, shape);
        }
        shape = shape_halved(shape);
    }
    texture_image_changed(context, base);
}

/* `level` is minus the number of the last level that the data holds. */
static bool check_last_level(Context *context, ImageShape shape, GLint level) {
    const bool valid = level == 0 || (level < 0 && level > -IMAGE_MAX_LEVELS &&
                                      (shape.width | shape.height) >> -level);
    if (!valid) {
        context_error(context, GL_INVALID_VALUE, "a paletted image cannot have level %d", level);
    }
    return valid;
}

static void compressed_tex_image(Context *context, GLenum target, GLint level, GLenum format,
                                 ImageShape shape, GLsizei size, const void *data) {
    TextureImage base;
    Paletted paletted;
    if (target_find_image(context, target, TARGET_IMAGE | TARGET_PROXY, shape.dimensions, 0,
                          &base) &&
        find_paletted(context, format, &paletted) && check_shape(context, &base, shape) &&
        check_limits(context, &base, shape) && check_last_level(context, shape, level) &&
        check_data_size(context, &paletted, shape, -level, size)) {
        define_levels(context, &base, paletted, shape, -level, data);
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

static void refuse_sub_image(Context *context, int32_t dimensions, GLenum target, GLenum format) {
    Paletted paletted;
    if (target_find(context, target, TARGET_IMAGE, dimensions) &&
        find_paletted(context, format, &paletted)) {
        context_error(context, GL_INVALID_OPERATION, "a paletted image cannot be changed in part");
    }
}

void gl_compressed_tex_sub_image_1d(Context *context, GLenum target, GLint level, GLint x,
                                    GLsizei width, GLenum format, GLsizei size, const void *data) {
    (void)level, (void)x, (void)width, (void)size, (void)data;
    refuse_sub_image(context, 1, target, format);
}

void gl_compressed_tex_sub_image_2d(Context *context, GLenum target, GLint level, GLint x, GLint y,
                                    GLsizei width, GLsizei height, GLenum format, GLsizei size,
                                    const void *data) {
    (void)level, (void)x, (void)y, (void)width, (void)height, (void)size, (void)data;
    refuse_sub_image(context, 2, target, format);
}

void gl_compressed_tex_sub_image_3d(Context *context, GLenum target, GLint level, GLint x, GLint y,
                                    GLint z, GLsizei width, GLsizei height, GLsizei depth,
                                    GLenum format, GLsizei size, const void *data) {
    (void)level, (void)x, (void)y, (void)z, (void)width, (void)height, (void)depth;
    (void)size, (void)data;
    refuse_sub_image(context, 3, target, format);
}

void gl_get_compressed_tex_image(Context *context, GLenum target, GLint level, void *data) {
    (void)data;
    TextureImage image;
    if (target_find_image(context, target, TARGET_IMAGE, ANY_DIMENSIONS, level, &image)) {
        context_error(context, GL_INVALID_OPERATION, "the image is not compressed");
    }
}

static void get_paletted_formats(Context *context, GLenum name, double *values) {
    (void)context, (void)name;
    for (int32_t i = 0; i < PALETTED_FORMATS; i++) {
        values[i] = GL_PALETTE4_RGB8_OES + i;
    }
}

static const Query queries[] = {
    {GL_NUM_COMPRESSED_TEXTURE_FORMATS, QUERY_INT, 1, API_DESKTOP, .constant = 0},
    {GL_NUM_COMPRESSED_TEXTURE_FORMATS, QUERY_INT, 1, API_ES, .constant = PALETTED_FORMATS},
    {GL_COMPRESSED_TEXTURE_FORMATS, QUERY_ENUM, 0, API_DESKTOP, .constant = 0},
    {GL_COMPRESSED_TEXTURE_FORMATS, QUERY_ENUM, PALETTED_FORMATS, API_ES,
     .get = get_paletted_formats},
    {0},
};

const Topic compressed_texture_topic = {.queries = queries};
