#include "tools/scenes/translation/images.h"

#include "gl_subset/commands/texture/target.h"
#include "gl_subset/signature/data_size.h"

static SceneArgument *argument_named(Call *call, const char *name) {
    const int index = call_parameter_index(call->id, name);
    return index < 0 ? NULL : &call->arguments[index];
}

static PixelRectangle rectangle_of(const Call *call) {
    Argument values[CALL_MAX_PARAMETERS];
    scene_values(call->id, call->arguments, values);
    return call_rectangle(call->id, DATA_PIXELS, values);
}

/* Luminance is red (GL 1.5, table 3.15). */
static void pick_components(const uint8_t *rgba, const PixelLayout *layout, uint8_t *to) {
    for (int32_t i = 0; i < layout->count; i++) {
        to[i] = rgba[layout->channels[i] == CHANNEL_LUMINANCE ? CHANNEL_RED : layout->channels[i]];
    }
}

/* The new pixels lie as the same storage modes say, so that none of those has to change. */
static SceneData *convert_pixels(Translator *translator, PixelRectangle rectangle,
                                 const uint8_t *rgba, GLenum format) {
    const PixelStore *store = &translator->meant.scene->client->pixel.unpack;
    PixelLayout layout;
    pixel_layout_find(format, GL_UNSIGNED_BYTE, &layout);
    const Addressing from = address_pixels(store, rectangle, 4);
    const Addressing to = address_pixels(store, rectangle, layout.size);
    SceneData *data = tell_data(translator, VALUE_UBYTE, to.end);
    const uint64_t height = (uint64_t)rectangle.height;
    for (uint64_t row = 0; data && row < height * (uint64_t)rectangle.depth; row++) {
        const uint64_t y = row % height;
        const uint64_t z = row / height;
        const uint8_t *source = rgba + from.first + z * from.image_stride + y * from.row_stride;
        uint8_t *target = data->bytes + to.first + z * to.image_stride + y * to.row_stride;
        for (ptrdiff_t x = 0; x < rectangle.width; x++) {
            pick_components(source + 4 * x, &layout, target + x * layout.size);
        }
    }
    return data;
}

/* ES 1.1, table 3.9: a copy cannot add a component. */
static bool can_copy_to(const Abilities *abilities, GLenum base) {
    return !abilities->lacks_alpha || base == GL_RGB || base == GL_LUMINANCE;
}

/* Only RGBA bytes are converted. They are how a scene makes a texture of any format, whereas other
 * pixels are what it tests. */
static bool match_format(Translator *translator, Call *call, GLenum base) {
    SceneArgument *format = argument_named(call, "format");
    if ((format ? format->value.i == base : can_copy_to(translator->abilities, base)) ||
        require_feature(translator, FEATURE_FORMAT_CONVERSION)) {
        return true;
    }
    if (!format) {
        return false;
    }
    const PixelRectangle rectangle = rectangle_of(call);
    SceneArgument *pixels = argument_named(call, "pixels");
    PixelLayout layout;
    if (rectangle.format != GL_RGBA || rectangle.type != GL_UNSIGNED_BYTE ||
        translator->meant.scene->client->pixel.unpack_buffer ||
        (pixels->data && pixels->data->is_written) ||
        pixel_layout_find(base, GL_UNSIGNED_BYTE, &layout) || layout.content != CONTENT_COLOR) {
        return false;
    }
    format->value.i = base;
    if (pixels->data && rectangle_has_pixels(rectangle) && !translator->is_rehearsal) {
        *pixels = (SceneArgument){
            .data = convert_pixels(translator, rectangle, scene_bytes(*pixels), base)};
    }
    return true;
}

/* A size is only a request (section 3.8.1), so the base format says as much. */
static bool is_better_as_base(const Translator *translator, const Call *call,
                              const InternalFormat *format) {
    const Feature feature = feature_of_enum(ROLE_INTERNAL_FORMAT, format->name);
    if (format->class == FORMAT_COMPRESSED) {
        return enum_set_has(&translator->abilities->unsupplied, format->name);
    }
    Lack lack;
    return (feature == FEATURE_SIZED_FORMATS || feature == FEATURE_NUMBERED_FORMATS) &&
           !needs_check_arguments(translator->abilities, call, &lack);
}

bool tell_image(Translator *translator, const Call *call) {
    Call plain = *call;
    SceneArgument *internal = argument_named(&plain, "internalformat");
    const InternalFormat *format = internal_format_find((GLenum)internal->value.i);
    if (format) {
        const GLenum base = internal_format_base(format)->name;
        if (!match_format(translator, &plain, base) && !argument_named(&plain, "format")) {
            return false;
        }
        internal->value.i = is_better_as_base(translator, &plain, format) ? base : format->name;
    }
    return tell_in_any_variant(translator, &plain);
}

bool tell_sub_image(Translator *translator, const Call *call) {
    Call plain = *call;
    TextureImage image;
    const bool is_defined =
        target_find_image(translator->context, (GLenum)call->arguments[0].value.i, TARGET_IMAGE,
                          ANY_DIMENSIONS, (GLint)call->arguments[1].value.i, &image) &&
        image.level->format;
    return needs_check_arguments(translator->abilities, call, &translator->lack) &&
           (!is_defined ||
            match_format(translator, &plain, internal_format_base(image.level->format)->name)) &&
           tell_in_any_variant(translator, &plain);
}
