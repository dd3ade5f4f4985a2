/* The amounts in which drivers differ. */
#ifndef TOOLS_SCENES_ABILITIES_LIMIT_H
#define TOOLS_SCENES_ABILITIES_LIMIT_H

#include <stdint.h>

#include "gl_subset/api/opengl.h"
#include "tools/common/basics/problem.h"

typedef enum {
    LIMIT_TEXTURE_UNITS,
    LIMIT_TEXTURE_SIZE,
    LIMIT_3D_TEXTURE_SIZE,
    LIMIT_CUBE_MAP_SIZE,
    LIMIT_RECTANGLE_SIZE,
    LIMIT_LIGHTS,
    LIMIT_CLIP_PLANES,
    LIMIT_MODELVIEW_DEPTH,
    LIMIT_PROJECTION_DEPTH,
    LIMIT_TEXTURE_DEPTH,
    LIMIT_VIEWPORT_SIZE,
    LIMIT_COUNT,
} Limit;

typedef struct LimitSource {
    const char *name;    /* of the feature that a case lacks when it passes the limit */
    GLenum query;        /* for glGetIntegerv, which may write two values; the first counts */
    int32_t desktop, es; /* the least that each API allows */
} LimitSource;

extern const LimitSource limit_sources[LIMIT_COUNT];

/* The limit that a word NAME or NAME=N is about, or else LIMIT_COUNT. */
Limit limit_named(const char *word);

/* Reads the N of such a word. */
bool limit_read_amount(Limit limit, const char *word, int32_t *amount, Problem *problem);

#endif
