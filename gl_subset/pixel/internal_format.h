/* The internal formats of textures and renderbuffers (tables 3.15 to 3.18). Whatever sizes one
 * asks for, it gets 8 bits for each colour component, 24 for depth and 8 for stencil. */
#ifndef GL_SUBSET_PIXEL_INTERNAL_FORMAT_H
#define GL_SUBSET_PIXEL_INTERNAL_FORMAT_H

#include "backend/texture_state.h"
#include "gl_subset/pixel/layout.h"

typedef enum {
    FORMAT_BASE,
    FORMAT_SIZED,
    /* The rest are for textures alone. */
    FORMAT_NUMBERED,   /* 1 to 4, from GL 1.0 */
    FORMAT_COMPRESSED, /* generic: an image gets its base format */
    FORMAT_BLOCKS,     /* FXT1 */
    FORMAT_PALETTED,   /* stored as its base format */
} FormatClass;

typedef struct InternalFormat {
    GLenum name;
    PixelContent content;
    BaseFormat base; /* of a colour format; BASE_RGBA for the others */
    FormatClass class;
    /* What a sized format asks for. Colours have zeros for plain bytes, and 8 for what is absent.
     */
    uint8_t color_bits[4], depth_bits, stencil_bits;
} InternalFormat;

/* NULL for an unknown name. */
const InternalFormat *internal_format_find(GLenum name);

const InternalFormat *internal_format_base(const InternalFormat *format);

Resolution internal_format_resolution(const InternalFormat *format);

/* 1 to 4 are other names for base formats, though a query gives them back as they came. */
bool internal_format_equals(const InternalFormat *a, const InternalFormat *b);

typedef enum {
    COMPONENT_RED,
    COMPONENT_GREEN,
    COMPONENT_BLUE,
    COMPONENT_ALPHA,
    COMPONENT_DEPTH,
    COMPONENT_STENCIL,
    COMPONENT_LUMINANCE,
    COMPONENT_INTENSITY,
} FormatComponent;

/* 0 when the format lacks the component, or is NULL. */
int32_t internal_format_bits(const InternalFormat *format, FormatComponent component);

/* Answers one of six queries whose names count from `red_name` through green, blue, alpha, depth
 * and stencil. -1 for any other name. */
int32_t buffer_size_query(const InternalFormat *format, GLenum name, GLenum red_name);

enum { PALETTED_FORMATS = 10 };

static inline bool is_paletted(GLenum format) {
    return format - GL_PALETTE4_RGB8_OES < PALETTED_FORMATS;
}

#endif
