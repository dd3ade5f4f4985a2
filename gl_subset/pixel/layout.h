/* What a format and a type say about one pixel in client memory (tables 3.5 to 3.11). */
#ifndef GL_SUBSET_PIXEL_LAYOUT_H
#define GL_SUBSET_PIXEL_LAYOUT_H

#include <GL/gl.h>
#include <stdbool.h>
#include <stdint.h>

#include "gl_subset/api/opengl.h"

typedef enum {
    CONTENT_COLOR,
    CONTENT_COLOR_INDEX,
    CONTENT_STENCIL,
    CONTENT_DEPTH,
    CONTENT_DEPTH_STENCIL,
} PixelContent;

typedef enum {
    CHANNEL_RED,
    CHANNEL_GREEN,
    CHANNEL_BLUE,
    CHANNEL_ALPHA,
    CHANNEL_LUMINANCE,
    CHANNEL_ZERO,
    CHANNEL_ONE,
} Channel;

enum { MAX_PIXEL_SIZE = 4 * sizeof(float) };

/* Some bits of a little-endian word. */
typedef struct Field {
    uint8_t shift, bits;
} Field;

typedef struct PixelLayout {
    GLenum type;
    PixelContent content;
    int32_t count;        /* of components */
    uint8_t channels[4];  /* of a colour: each component's Channel */
    int32_t size;         /* of a pixel, in bytes; 0 for GL_BITMAP */
    int32_t element_size; /* what alignment and byte swapping go by */
    bool has_fields;      /* a pixel is one word of unsigned fields: packed, or a run of bytes */
    Field fields[4];
} PixelLayout;

/* Returns GL_NO_ERROR, or the error that the pair is. */
GLenum pixel_layout_find(GLenum format, GLenum type, PixelLayout *layout);

/* Whether OpenGL ES has both names (its tables 3.2 and 3.3). */
bool pixel_names_in_es(GLenum format, GLenum type);

/* The layout of an image's texels, when they are read for a colour, a depth, a stencil index or
 * the last two together. */
PixelLayout pixel_layout_of_texels(PixelContent content);

/* The depth or the stencil index alone, of a layout that has it. */
PixelLayout pixel_layout_part(PixelLayout whole, PixelContent content);

/* The same components, each an unsigned byte. */
PixelLayout pixel_layout_in_bytes(PixelLayout layout);

static inline uint32_t field_max(Field field) {
    return (uint32_t)((UINT64_C(1) << field.bits) - 1);
}

static inline bool content_has_depth(PixelContent content) {
    return content == CONTENT_DEPTH || content == CONTENT_DEPTH_STENCIL;
}

static inline bool content_has_stencil(PixelContent content) {
    return content == CONTENT_STENCIL || content == CONTENT_DEPTH_STENCIL;
}

#endif
