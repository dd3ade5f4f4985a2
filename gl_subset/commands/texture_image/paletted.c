#include "gl_subset/commands/texture_image/paletted.h"

#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/commands/image/derivations.h"
#include "gl_subset/commands/image/storage.h"
#include "gl_subset/commands/texture_image/mipmap.h"
#include "gl_subset/commands/texture_image/specify.h"
#include "gl_subset/context/image_lock.h"
#include "gl_subset/pixel/shape.h"
#include "gl_subset/pixel/transfer/unpack.h"

/* A format's name counts from GL_PALETTE4_RGB8_OES: these with 4-bit indices, then with 8. */
static const struct {
    GLenum format, type;
} palette_entries[] = {
    {GL_RGB, GL_UNSIGNED_BYTE},           {GL_RGBA, GL_UNSIGNED_BYTE},
    {GL_RGB, GL_UNSIGNED_SHORT_5_6_5},    {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4},
    {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1},
};

enum { ENTRY_KINDS = sizeof palette_entries / sizeof *palette_entries };

typedef struct Paletted {
    const InternalFormat *format;
    ClientPixels palette; /* one row */
    int32_t index_bits;
} Paletted;

static Paletted describe_paletted(GLenum name) {
    const GLenum number = name - GL_PALETTE4_RGB8_OES;
    const GLenum format = palette_entries[number % ENTRY_KINDS].format;
    const int32_t bits = number < ENTRY_KINDS ? 4 : 8;
    Paletted paletted = {internal_format_find(name), {.width = 1 << bits, 1, 1}, bits};
    pixel_layout_find(format, palette_entries[number % ENTRY_KINDS].type, &paletted.palette.layout);
    return paletted;
}

static int64_t palette_size(const Paletted *paletted) {
    return (int64_t)paletted->palette.width * paletted->palette.layout.size;
}

static int64_t indices_size(const Paletted *paletted, ImageShape shape) {
    return (shape_texels(shape) * paletted->index_bits + 7) / 8;
}

static int64_t data_size(const Paletted *paletted, ImageShape shape, int32_t last_level) {
    int64_t size = palette_size(paletted);
    for (int32_t level = 0; level <= last_level; level++, shape = shape_halved(shape)) {
        size += indices_size(paletted, shape);
    }
    return size;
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
        unpack_pixels(context->kernels, NULL, &paletted.palette,
                      (TexelPlace){.image = &(Image){.texels = colors}}, paletted.format->base);
        data += palette_size(&paletted);
    }
    HOLD_IMAGE_LOCK(context);
    for (ImageLevel *level = base->level; level <= base->level + last_level; level++) {
        if (!level_define(context, level, paletted.format, shape, data ? WRITE_ALL : WRITE_SOME)) {
            break;
        }
        if (data && level->image) {
            look_up_indices(colors, data, paletted.index_bits, level->image);
            tell_decoded(context, level->image, (Box){0, 0, shape.width, shape.height});
            data += indices_size(&paletted, shape);
        }
        level_written(level);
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

void paletted_tex_image(Context *context, GLenum target, GLint level, GLenum format,
                        ImageShape shape, GLsizei size, const void *data) {
    const Paletted paletted = describe_paletted(format);
    TextureImage base;
    if (target_find_image(context, target, TARGET_IMAGE, shape.dimensions, 0, &base) &&
        check_shape(context, &base, shape) &&
        check_real_image(context, &base, paletted.format, shape) &&
        check_last_level(context, shape, level) &&
        check_data_size(context, size, data_size(&paletted, shape, -level)) &&
        (!data || check_client_address(context, data))) {
        define_levels(context, &base, paletted, shape, -level, data);
    }
}
