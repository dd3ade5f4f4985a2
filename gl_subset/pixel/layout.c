#include "gl_subset/pixel/layout.h"

#include <GL/glext.h>
#include <stddef.h>
#include <string.h>

typedef struct Format {
    GLenum name;
    PixelContent content;
    uint8_t count, channels[4];
} Format;

static const Format formats[] = {
    {GL_RGBA, CONTENT_COLOR, 4, {CHANNEL_RED, CHANNEL_GREEN, CHANNEL_BLUE, CHANNEL_ALPHA}},
    {GL_BGRA, CONTENT_COLOR, 4, {CHANNEL_BLUE, CHANNEL_GREEN, CHANNEL_RED, CHANNEL_ALPHA}},
    {GL_RGB, CONTENT_COLOR, 3, {CHANNEL_RED, CHANNEL_GREEN, CHANNEL_BLUE}},
    {GL_BGR, CONTENT_COLOR, 3, {CHANNEL_BLUE, CHANNEL_GREEN, CHANNEL_RED}},
    {GL_COLOR_INDEX, CONTENT_COLOR_INDEX, 1, {0}},
    {GL_ALPHA, CONTENT_COLOR, 1, {CHANNEL_ALPHA}},
    {GL_LUMINANCE, CONTENT_COLOR, 1, {CHANNEL_LUMINANCE}},
    {GL_LUMINANCE_ALPHA, CONTENT_COLOR, 2, {CHANNEL_LUMINANCE, CHANNEL_ALPHA}},
    {GL_DEPTH_COMPONENT, CONTENT_DEPTH, 1, {0}},
    {GL_STENCIL_INDEX, CONTENT_STENCIL, 1, {0}},
    {GL_DEPTH_STENCIL, CONTENT_DEPTH_STENCIL, 2, {0}},
    {GL_ABGR_EXT, CONTENT_COLOR, 4, {CHANNEL_ALPHA, CHANNEL_BLUE, CHANNEL_GREEN, CHANNEL_RED}},
    {GL_RED, CONTENT_COLOR, 1, {CHANNEL_RED}},
    {GL_GREEN, CONTENT_COLOR, 1, {CHANNEL_GREEN}},
    {GL_BLUE, CONTENT_COLOR, 1, {CHANNEL_BLUE}},
};

typedef struct Type {
    GLenum name;
    uint8_t size;
    uint8_t packed_count; /* 0 when each component is an element */
    Field fields[4];
} Type;

static const Type types[] = {
    {GL_UNSIGNED_BYTE, 1, 0, {{0, 8}, {8, 8}, {16, 8}, {24, 8}}},
    {GL_BITMAP, 0, 0, {{0}}},
    {GL_FLOAT, 4, 0, {{0}}},
    {GL_UNSIGNED_INT_8_8_8_8_REV, 4, 4, {{0, 8}, {8, 8}, {16, 8}, {24, 8}}},
    {GL_UNSIGNED_INT_8_8_8_8, 4, 4, {{24, 8}, {16, 8}, {8, 8}, {0, 8}}},
    {GL_UNSIGNED_SHORT_5_6_5, 2, 3, {{11, 5}, {5, 6}, {0, 5}}},
    {GL_UNSIGNED_SHORT_5_6_5_REV, 2, 3, {{0, 5}, {5, 6}, {11, 5}}},
    {GL_UNSIGNED_SHORT_4_4_4_4, 2, 4, {{12, 4}, {8, 4}, {4, 4}, {0, 4}}},
    {GL_UNSIGNED_SHORT_4_4_4_4_REV, 2, 4, {{0, 4}, {4, 4}, {8, 4}, {12, 4}}},
    {GL_UNSIGNED_SHORT_5_5_5_1, 2, 4, {{11, 5}, {6, 5}, {1, 5}, {0, 1}}},
    {GL_UNSIGNED_SHORT_1_5_5_5_REV, 2, 4, {{0, 5}, {5, 5}, {10, 5}, {15, 1}}},
    {GL_UNSIGNED_INT_10_10_10_2, 4, 4, {{22, 10}, {12, 10}, {2, 10}, {0, 2}}},
    {GL_UNSIGNED_INT_2_10_10_10_REV, 4, 4, {{0, 10}, {10, 10}, {20, 10}, {30, 2}}},
    {GL_UNSIGNED_BYTE_3_3_2, 1, 3, {{5, 3}, {2, 3}, {0, 2}}},
    {GL_UNSIGNED_BYTE_2_3_3_REV, 1, 3, {{0, 3}, {3, 3}, {6, 2}}},
    {GL_UNSIGNED_INT_24_8, 4, 2, {{8, 24}, {0, 8}}},
    {GL_UNSIGNED_SHORT, 2, 0, {{0}}},
    {GL_UNSIGNED_INT, 4, 0, {{0}}},
    {GL_BYTE, 1, 0, {{0}}},
    {GL_SHORT, 2, 0, {{0}}},
    {GL_INT, 4, 0, {{0}}},
};

static const Format *find_format(GLenum name) {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (formats[i].name == name) {
            return &formats[i];
        }
    }
    return NULL;
}

static const Type *find_type(GLenum name) {
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (types[i].name == name) {
            return &types[i];
        }
    }
    return NULL;
}

static GLenum pairing_error(const Format *format, const Type *type) {
    if (type->name == GL_BITMAP) {
        const bool index =
            format->content == CONTENT_COLOR_INDEX || format->content == CONTENT_STENCIL;
        return index ? GL_NO_ERROR : GL_INVALID_ENUM;
    }
    const bool depth_stencil = type->name == GL_UNSIGNED_INT_24_8;
    if (format->name == GL_DEPTH_STENCIL) {
        return depth_stencil ? GL_NO_ERROR : GL_INVALID_ENUM;
    }
    if (depth_stencil) {
        return GL_INVALID_OPERATION;
    }
    if (type->packed_count == 0) {
        return GL_NO_ERROR;
    }
    /* Table 3.8: three fields go with GL_RGB alone. */
    const bool matches = type->packed_count == 4
                             ? format->count == 4
                             : type->packed_count == 3 && format->name == GL_RGB;
    return matches ? GL_NO_ERROR : GL_INVALID_OPERATION;
}

static PixelLayout make_layout(const Format *format, const Type *type) {
    PixelLayout layout = {
        .type = type->name,
        .content = format->content,
        .count = format->count,
        .size = type->packed_count ? type->size : type->size * format->count,
        .element_size = type->size,
        .has_fields = type->fields[0].bits != 0,
    };
    memcpy(layout.channels, format->channels, sizeof layout.channels);
    memcpy(layout.fields, type->fields, sizeof layout.fields);
    return layout;
}

GLenum pixel_layout_find(GLenum format, GLenum type, PixelLayout *layout) {
    const Format *known_format = find_format(format);
    const Type *known_type = find_type(type);
    if (!known_format || !known_type) {
        return GL_INVALID_ENUM;
    }
    *layout = make_layout(known_format, known_type);
    return pairing_error(known_format, known_type);
}

bool pixel_names_in_es(GLenum format, GLenum type) {
    return (format == GL_ALPHA || format == GL_RGB || format == GL_RGBA || format == GL_LUMINANCE ||
            format == GL_LUMINANCE_ALPHA) &&
           (type == GL_UNSIGNED_BYTE || type == GL_UNSIGNED_SHORT_5_6_5 ||
            type == GL_UNSIGNED_SHORT_4_4_4_4 || type == GL_UNSIGNED_SHORT_5_5_5_1);
}

PixelLayout pixel_layout_of_texels(PixelContent content) {
    if (content == CONTENT_COLOR) {
        return make_layout(find_format(GL_RGBA), find_type(GL_UNSIGNED_BYTE));
    }
    const PixelLayout whole =
        make_layout(find_format(GL_DEPTH_STENCIL), find_type(GL_UNSIGNED_INT_24_8));
    return content == CONTENT_DEPTH_STENCIL ? whole : pixel_layout_part(whole, content);
}

PixelLayout pixel_layout_part(PixelLayout whole, PixelContent content) {
    if (whole.content == CONTENT_DEPTH_STENCIL && content == CONTENT_STENCIL) {
        whole.fields[0] = whole.fields[1];
    }
    whole.content = content;
    whole.count = 1;
    return whole;
}

PixelLayout pixel_layout_in_bytes(PixelLayout layout) {
    Format format = {.content = layout.content, .count = (uint8_t)layout.count};
    memcpy(format.channels, layout.channels, sizeof format.channels);
    return make_layout(&format, find_type(GL_UNSIGNED_BYTE));
}
