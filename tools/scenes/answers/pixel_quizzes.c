#include <math.h>
#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/scenes/answers/quiz_makers.h"
#include "tools/scenes/scene/enum_names.h"

/* A colour buffer may have 4 bits, but keeps 0 and 1 exactly. So a pixel is read in turn with each
 * channel alone at 1, which shows where each goes. Alpha is 1, as it is where there is none. */
static const GLfloat colors[][4] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}};

/* Table 3.6. `l` is luminance. */
static const struct ClientFormat {
    GLenum name;
    const char *channels;
} formats[] = {
    {GL_RED, "r"},       {GL_GREEN, "g"},
    {GL_BLUE, "b"},      {GL_ALPHA, "a"},
    {GL_RGB, "rgb"},     {GL_RGBA, "rgba"},
    {GL_BGR, "bgr"},     {GL_BGRA, "bgra"},
    {GL_LUMINANCE, "l"}, {GL_LUMINANCE_ALPHA, "la"},
};

/* Tables 3.8 and 4.7. A packed type has the bits of each component, from the first. */
static const struct ClientType {
    GLenum name;
    uint32_t one;
    int32_t bits[4];
    bool is_reversed;
} types[] = {
    {GL_UNSIGNED_BYTE, UINT8_MAX},
    {GL_BYTE, INT8_MAX},
    {GL_UNSIGNED_SHORT, UINT16_MAX},
    {GL_SHORT, INT16_MAX},
    {GL_UNSIGNED_INT, UINT32_MAX},
    {GL_INT, INT32_MAX},
    {GL_FLOAT, 1},
    {GL_UNSIGNED_BYTE_3_3_2, 0, {3, 3, 2}},
    {GL_UNSIGNED_BYTE_2_3_3_REV, 0, {3, 3, 2}, true},
    {GL_UNSIGNED_SHORT_5_6_5, 0, {5, 6, 5}},
    {GL_UNSIGNED_SHORT_5_6_5_REV, 0, {5, 6, 5}, true},
    {GL_UNSIGNED_SHORT_4_4_4_4, 0, {4, 4, 4, 4}},
    {GL_UNSIGNED_SHORT_4_4_4_4_REV, 0, {4, 4, 4, 4}, true},
    {GL_UNSIGNED_SHORT_5_5_5_1, 0, {5, 5, 5, 1}},
    {GL_UNSIGNED_SHORT_1_5_5_5_REV, 0, {5, 5, 5, 1}, true},
    {GL_UNSIGNED_INT_8_8_8_8, 0, {8, 8, 8, 8}},
    {GL_UNSIGNED_INT_8_8_8_8_REV, 0, {8, 8, 8, 8}, true},
    {GL_UNSIGNED_INT_10_10_10_2, 0, {10, 10, 10, 2}},
    {GL_UNSIGNED_INT_2_10_10_10_REV, 0, {10, 10, 10, 2}, true},
};

/* A source of pixels. glReadPixels adds the colours for luminance, and glGetTexImage takes red. */
typedef struct PixelOrigin {
    void (*fill)(const GLfloat *color);
    Phrase (*query)(GLenum format, GLenum type);
    bool sums_luminance;
} PixelOrigin;

static double channel_of(const PixelOrigin *origin, const GLfloat *color, char channel) {
    static const char order[] = "rgba";
    if (channel == 'l') {
        return color[0] + (origin->sums_luminance ? color[1] + color[2] : 0);
    }
    return color[strchr(order, channel) - order];
}

static double packed(const struct ClientType *type, const double *components, int32_t count) {
    double word = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t at = type->is_reversed ? count - 1 - i : i;
        word = ldexp(word, type->bits[at]) + components[at] * (ldexp(1, type->bits[at]) - 1);
    }
    return word;
}

static void expect_pixel(const PixelOrigin *origin, const struct ClientFormat *format,
                         const struct ClientType *type, const GLfloat *color) {
    const int32_t count = (int32_t)strlen(format->channels);
    const Phrase query = origin->query(format->name, type->name);
    double components[4];
    for (int32_t i = 0; i < count; i++) {
        components[i] =
            channel_of(origin, color, format->channels[i]) * (type->one ? type->one : 1);
    }
    if (type->one) {
        /* A signed 0 is -0.5 before it is rounded. */
        const double slack = type->name == GL_UNSIGNED_BYTE ? 0 : type->one / 1024.0;
        phrase_expect_near(query, type->name == GL_FLOAT ? slack : ceil(slack), components, count);
    } else {
        EXPECT(query, packed(type, components, count));
    }
}

static bool go_together(const struct ClientFormat *format, const struct ClientType *type) {
    return type->one || (type->bits[3] ? strlen(format->channels) == 4 : format->name == GL_RGB);
}

static void quiz_formats(const PixelOrigin *origin) {
    for (const struct ClientFormat *format = formats; format < formats + LENGTH_OF(formats);
         format++) {
        for (const struct ClientType *type = types; type < types + LENGTH_OF(types); type++) {
            if (!go_together(format, type)) {
                continue;
            }
            open_quiz(ANY_API, "%s-%s", enum_name(format->name), enum_name(type->name));
            for (int i = 0; i < LENGTH_OF(colors); i++) {
                origin->fill(colors[i]);
                expect_pixel(origin, format, type, colors[i]);
            }
        }
    }
}

static void clear_to(const GLfloat *color) {
    glClearColor(color[0], color[1], color[2], color[3]);
    glClear(GL_COLOR_BUFFER_BIT);
}

static Phrase read_one(GLenum format, GLenum type) {
    return PHRASE(READ_PIXELS, 1, 2, 1, 1, format, type);
}

static void load_texel(const GLfloat *color) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_FLOAT, color);
}

static Phrase get_image(GLenum format, GLenum type) {
    return PHRASE(GET_TEX_IMAGE, GL_TEXTURE_2D, 0, format, type);
}

/* Where the red bytes of two rows of two pixels go, of which the lower row is 1 and 0, and the
 * upper 0 and 1. A dot is a byte that stays as it was. Rows are aligned to 4 at first. */
static const struct {
    GLenum mode;
    GLint value, initial;
    const char *bytes;
} packings[] = {
    {GL_PACK_ALIGNMENT, 1, 4, "1001."},           {GL_PACK_ALIGNMENT, 2, 4, "1001."},
    {GL_PACK_ALIGNMENT, 4, 4, "10..01."},         {GL_PACK_ALIGNMENT, 8, 4, "10......01."},
    {GL_PACK_ROW_LENGTH, 5, 0, "10......01."},    {GL_PACK_SKIP_PIXELS, 1, 0, ".10..01."},
    {GL_PACK_SKIP_ROWS, 2, 0, "........10..01."},
};

static void quiz_packing(void (*fill)(void), Phrase query) {
    for (int i = 0; i < LENGTH_OF(packings); i++) {
        const char *bytes = packings[i].bytes;
        AllowedValue allowed[QUESTION_MAX_VALUES];
        for (size_t k = 0; bytes[k]; k++) {
            allowed[k] = bytes[k] == '.' ? phrase_untouched(query)
                                         : allow_exactly(bytes[k] == '1' ? UINT8_MAX : 0);
        }
        open_quiz(DESKTOP_ONLY, "%s-%d", enum_name(packings[i].mode), packings[i].value);
        fill();
        glPixelStorei(packings[i].mode, packings[i].value);
        phrase_expect(query, allowed, (int32_t)strlen(bytes));
        glPixelStorei(packings[i].mode, packings[i].initial);
    }
}

static void clear_to_checks(void) {
    clear_to(colors[1]);
    glEnable(GL_SCISSOR_TEST);
    for (GLint i = 0; i < 2; i++) {
        glScissor(1 + i, 2 + i, 1, 1);
        clear_to(colors[0]);
    }
    glDisable(GL_SCISSOR_TEST);
}

static void load_checks(void) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RED, GL_FLOAT, (GLfloat[]){1, 0, 0, 1});
}

static void quiz_depth_and_stencil(void) {
    open_quiz(DESKTOP_ONLY, "depth");
    glClearDepth(0.25);
    glClear(GL_DEPTH_BUFFER_BIT);
    EXPECT_NEAR(read_one(GL_DEPTH_COMPONENT, GL_FLOAT), 1 / 255.0, 0.25);
    EXPECT_NEAR(read_one(GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT), 257, 0x4000);
    EXPECT_NEAR(read_one(GL_DEPTH_COMPONENT, GL_UNSIGNED_INT), 0x1010101, 0x40000000);

    open_quiz(DESKTOP_ONLY, "stencil");
    glClearStencil(0x35);
    glClear(GL_STENCIL_BUFFER_BIT);
    EXPECT(read_one(GL_STENCIL_INDEX, GL_UNSIGNED_BYTE), 0x35);
    glPixelTransferi(GL_INDEX_SHIFT, 1);
    glPixelTransferi(GL_INDEX_OFFSET, 3);
    EXPECT(read_one(GL_STENCIL_INDEX, GL_INT), 0x6d);
    glPixelTransferi(GL_INDEX_SHIFT, 0);
    glPixelTransferi(GL_INDEX_OFFSET, 0);
}

static void quiz_read_modes(void) {
    open_quiz(DESKTOP_ONLY, "swap_bytes");
    clear_to(colors[0]);
    glPixelStorei(GL_PACK_SWAP_BYTES, GL_TRUE);
    EXPECT(read_one(GL_RGB, GL_UNSIGNED_SHORT_5_6_5), 0x00f8);
    glPixelStorei(GL_PACK_SWAP_BYTES, GL_FALSE);

    open_quiz(DESKTOP_ONLY, "scale_and_bias");
    clear_to(colors[0]);
    glPixelTransferf(GL_RED_SCALE, 0.25f);
    glPixelTransferf(GL_BLUE_BIAS, 0.75f);
    EXPECT_NEAR(read_one(GL_RGB, GL_FLOAT), 1 / 255.0, 0.25, 0, 0.75);
    glPixelTransferf(GL_RED_SCALE, 1);
    glPixelTransferf(GL_BLUE_BIAS, 0);
}

void quiz_read_pixels(void) {
    quiz_formats(&(PixelOrigin){clear_to, read_one, .sums_luminance = true});
    quiz_packing(clear_to_checks, PHRASE(READ_PIXELS, 1, 2, 2, 2, GL_RED, GL_UNSIGNED_BYTE));
    quiz_depth_and_stencil();
    quiz_read_modes();
}

/* Table 6.1: what each base format gives back of (1, 1, 1, 0). */
static const struct {
    GLenum format;
    double rgba[4];
} base_formats[] = {
    {GL_ALPHA, {0, 0, 0, 0}},     {GL_LUMINANCE, {1, 0, 0, 1}}, {GL_LUMINANCE_ALPHA, {1, 0, 0, 0}},
    {GL_INTENSITY, {1, 0, 0, 1}}, {GL_RGB, {1, 1, 1, 1}},       {GL_RGBA, {1, 1, 1, 0}},
};

void quiz_texture_images(void) {
    quiz_formats(&(PixelOrigin){load_texel, get_image});
    quiz_packing(load_checks, get_image(GL_RED, GL_UNSIGNED_BYTE));
    for (int i = 0; i < LENGTH_OF(base_formats); i++) {
        open_quiz(DESKTOP_ONLY, "from-%s", enum_name(base_formats[i].format));
        glTexImage2D(GL_TEXTURE_2D, 0, (GLint)base_formats[i].format, 1, 1, 0, GL_RGBA, GL_FLOAT,
                     (GLfloat[]){1, 1, 1, 0});
        phrase_expect_near(get_image(GL_RGBA, GL_FLOAT), 1 / 1024.0, base_formats[i].rgba, 4);
    }
}
