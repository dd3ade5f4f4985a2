/* Each internal format, through each call that takes one (tables 3.15 to 3.18). */
#include "gl_subset/pixel/internal_format.h"
#include "tools/scenes/answers/quiz_makers.h"
#include "tools/scenes/scene/enum_names.h"

enum { OBJECT = 31, SIDE = 8, NUMBERED_FORMATS = 4 };

/* The third number of each is left for the format. */
static const Phrase image_calls[] = {
    USE(TEX_IMAGE_1D, GL_TEXTURE_1D, 0, 0, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE),
    USE(TEX_IMAGE_2D, GL_TEXTURE_2D, 0, 0, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE),
    USE(TEX_IMAGE_3D, GL_TEXTURE_3D, 0, 0, SIDE, SIDE, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE),
    USE(COPY_TEX_IMAGE_1D, GL_TEXTURE_1D, 0, 0, 0, 0, SIDE, 0),
    USE(COPY_TEX_IMAGE_2D, GL_TEXTURE_2D, 0, 0, 0, 0, SIDE, SIDE, 0),
};

static void open_on_format(CallId id, const InternalFormat *format) {
    if (format->class == FORMAT_NUMBERED) {
        open_quiz(DESKTOP_ONLY, "%s-%u", call_signatures[id].name, format->name);
    } else {
        open_quiz(DESKTOP_ONLY, "%s-%s", call_signatures[id].name, enum_name(format->name));
    }
}

/* For a format that leaves the sizes open, a driver may name the one that it chose. */
static void expect_components(double target, BaseFormat base) {
    const bool has_color = base == BASE_RGB || base == BASE_RGBA;
    const bool has_luminance = base == BASE_LUMINANCE || base == BASE_LUMINANCE_ALPHA;
    const bool has_alpha = base == BASE_ALPHA || base == BASE_LUMINANCE_ALPHA || base == BASE_RGBA;
    const struct {
        GLenum size;
        bool is_there;
    } components[] = {{GL_TEXTURE_RED_SIZE, has_color},
                      {GL_TEXTURE_ALPHA_SIZE, has_alpha},
                      {GL_TEXTURE_LUMINANCE_SIZE, has_luminance},
                      {GL_TEXTURE_INTENSITY_SIZE, base == BASE_INTENSITY}};
    for (int i = 0; i < LENGTH_OF(components); i++) {
        EXPECT_ALLOWED(PHRASE(GET_TEX_LEVEL_PARAMETERIV, target, 0, components[i].size),
                       components[i].is_there ? allow_between(1, 32) : allow_exactly(0));
    }
}

static void quiz_image(Phrase image, const InternalFormat *format) {
    const double target = image.numbers[0];
    image.numbers[2] = format->name;
    open_on_format(image.id, format);
    if (format->content != CONTENT_COLOR) { /* so that a target without the buffer is not asked */
        glDisable(format->content == CONTENT_DEPTH ? GL_DEPTH_TEST : GL_STENCIL_TEST);
    }
    glBindTexture((GLenum)target, OBJECT);
    phrase_call(image);
    EXPECT(PHRASE(GET_TEX_LEVEL_PARAMETERIV, target, 0, GL_TEXTURE_WIDTH), SIDE);
    if (format->content == CONTENT_COLOR && format->class != FORMAT_SIZED &&
        format->class != FORMAT_BLOCKS) {
        expect_components(target, format->base);
    } else {
        EXPECT(PHRASE(GET_TEX_LEVEL_PARAMETERIV, target, 0, GL_TEXTURE_INTERNAL_FORMAT),
               format->name);
    }
    glDeleteTextures(1, &(GLuint){OBJECT});
}

static void quiz_storage(Phrase storage, const InternalFormat *format) {
    open_on_format(storage.id, format);
    glBindRenderbufferEXT(GL_RENDERBUFFER, OBJECT);
    phrase_call(storage);
    EXPECT(PHRASE(GET_RENDERBUFFER_PARAMETERIV, GL_RENDERBUFFER, GL_RENDERBUFFER_INTERNAL_FORMAT),
           format->name);
    EXPECT(PHRASE(GET_RENDERBUFFER_PARAMETERIV, GL_RENDERBUFFER, GL_RENDERBUFFER_WIDTH), 5);
    glDeleteRenderbuffers(1, &(GLuint){OBJECT});
}

/* A copy takes no number (section 3.8.2), and only a 2D image has blocks. */
static bool takes_format(Phrase image, const InternalFormat *format) {
    const bool copies = call_parameter_index(image.id, "pixels") < 0;
    if (format->content != CONTENT_COLOR) {
        return copies && format->content != CONTENT_STENCIL;
    }
    return format->class != FORMAT_PALETTED && format->name != GL_RGB565 &&
           !(copies && format->class == FORMAT_NUMBERED) &&
           (format->class != FORMAT_BLOCKS || image.numbers[0] == GL_TEXTURE_2D);
}

static void quiz_format(const InternalFormat *format) {
    const GLenum name = format->name;
    for (int i = 0; i < LENGTH_OF(image_calls); i++) {
        if (takes_format(image_calls[i], format)) {
            quiz_image(image_calls[i], format);
        }
    }
    if (format->class <= FORMAT_SIZED) {
        quiz_storage(PHRASE(RENDERBUFFER_STORAGE, GL_RENDERBUFFER, name, 5, 3), format);
        quiz_storage(PHRASE(RENDERBUFFER_STORAGE_MULTISAMPLE, GL_RENDERBUFFER, 0, name, 5, 3),
                     format);
    }
}

/* No format has such blocks, and a generic one is an error (section 3.8.3). */
static void quiz_blockless(Phrase call) {
    const AllowedValue refusal = allow_either(GL_INVALID_ENUM, GL_INVALID_OPERATION);
    open_quiz(DESKTOP_ONLY, "%s", call_signatures[call.id].name);
    phrase_call(call);
    EXPECT_ALLOWED(PHRASE(GET_ERROR), refusal);
}

void quiz_internal_formats(void) {
    quiz_blockless(PHRASE(COMPRESSED_TEX_IMAGE_1D, GL_TEXTURE_1D, 0, GL_COMPRESSED_RGB));
    quiz_blockless(PHRASE(COMPRESSED_TEX_IMAGE_3D, GL_TEXTURE_3D, 0, GL_COMPRESSED_RGB));
    quiz_blockless(PHRASE(COMPRESSED_TEX_SUB_IMAGE_1D, GL_TEXTURE_1D, 0, 0, 0, GL_COMPRESSED_RGB));
    quiz_blockless(
        PHRASE(COMPRESSED_TEX_SUB_IMAGE_3D, GL_TEXTURE_3D, 0, 0, 0, 0, 0, 0, 0, GL_COMPRESSED_RGB));
    for (GLenum number = 1; number <= NUMBERED_FORMATS; number++) {
        quiz_format(internal_format_find(number));
    }
    for (size_t i = 0; i < enums_by_value_count; i++) {
        const InternalFormat *format = internal_format_find(enums_by_value[i].value);
        if (format && format->class != FORMAT_NUMBERED) {
            quiz_format(format);
        }
    }
}
