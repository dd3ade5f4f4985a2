/* A scene's copy of the GL state that decides how much memory a call touches. */
#ifndef TOOLS_SCENES_SCENE_SHADOW_H
#define TOOLS_SCENES_SCENE_SHADOW_H

#include "backend/texture_state.h"
#include "gl_subset/pixel/modes.h"
#include "tools/scenes/scene/contents.h"

typedef struct ShadowBuffer {
    GLuint name;
    uint8_t *bytes;
    size_t size;
    bool is_written; /* by the driver, so `bytes` no longer says what it holds */
} ShadowBuffer;

enum {
    CLIENT_VERTEX,
    CLIENT_NORMAL,
    CLIENT_COLOR,
    CLIENT_SECONDARY_COLOR,
    CLIENT_INDEX,
    CLIENT_FOG_COORD,
    CLIENT_EDGE_FLAG,
    CLIENT_POINT_SIZE,
    CLIENT_TEX_COORD,
    CLIENT_ARRAY_COUNT = CLIENT_TEX_COORD + MAX_TEXTURE_UNITS,
    CLIENT_STACK_DEPTH = 16, /* the least that GL allows */
};

typedef struct ShadowArray {
    bool enabled;
    int32_t size, stride; /* the stride is in bytes, and 0 only before the array is set */
    GLenum type;
    SceneArgument pointer;
    ShadowBuffer *buffer;
} ShadowArray;

/* GL_CLIENT_VERTEX_ARRAY_BIT */
typedef struct ShadowArrays {
    ShadowArray arrays[CLIENT_ARRAY_COUNT];
    int32_t unit;
    ShadowBuffer *array_buffer, *element_buffer;
} ShadowArrays;

/* GL_CLIENT_PIXEL_STORE_BIT */
typedef struct ShadowPixels {
    PixelStore pack, unpack;
    ShadowBuffer *pack_buffer, *unpack_buffer;
} ShadowPixels;

struct ClientState {
    ShadowArrays vertex;
    ShadowPixels pixel;
    struct {
        GLbitfield mask;
        ShadowArrays vertex;
        ShadowPixels pixel;
    } stack[CLIENT_STACK_DEPTH];
    int32_t stack_depth;
    void *buffers;              /* a tsearch() tree */
    int32_t largest_texture[3]; /* on each axis, of all the images so far */
    bool is_uncertain; /* after a misuse or a mapping, a driver might have other state than this */
    bool inside_begin, compiling; /* true whenever they may be true for a driver */
};

#endif
