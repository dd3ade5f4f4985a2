#include "tools/scenes/abilities/limit.h"

#include <string.h>
#include <strings.h>

#include "tools/common/basics/integer.h"

/* No version sets a least viewport, other than that it covers the display. */
const LimitSource limit_sources[LIMIT_COUNT] = {
    [LIMIT_TEXTURE_UNITS] = {"texture-units", GL_MAX_TEXTURE_UNITS, 2, 2},
    [LIMIT_TEXTURE_SIZE] = {"texture-size", GL_MAX_TEXTURE_SIZE, 64, 64},
    [LIMIT_3D_TEXTURE_SIZE] = {"3d-texture-size", GL_MAX_3D_TEXTURE_SIZE, 16, 16},
    [LIMIT_CUBE_MAP_SIZE] = {"cube-map-size", GL_MAX_CUBE_MAP_TEXTURE_SIZE, 16, 16},
    [LIMIT_RECTANGLE_SIZE] = {"rectangle-size", GL_MAX_RECTANGLE_TEXTURE_SIZE, 64, 64},
    [LIMIT_LIGHTS] = {"lights", GL_MAX_LIGHTS, 8, 8},
    [LIMIT_CLIP_PLANES] = {"clip-planes", GL_MAX_CLIP_PLANES, 6, 1},
    [LIMIT_MODELVIEW_DEPTH] = {"modelview-depth", GL_MAX_MODELVIEW_STACK_DEPTH, 32, 16},
    [LIMIT_PROJECTION_DEPTH] = {"projection-depth", GL_MAX_PROJECTION_STACK_DEPTH, 2, 2},
    [LIMIT_TEXTURE_DEPTH] = {"texture-matrix-depth", GL_MAX_TEXTURE_STACK_DEPTH, 2, 2},
    [LIMIT_VIEWPORT_SIZE] = {"viewport-size", GL_MAX_VIEWPORT_DIMS, INT32_MAX, INT32_MAX},
};

Limit limit_named(const char *word) {
    const size_t length = strcspn(word, "=");
    Limit limit = 0;
    while (limit < LIMIT_COUNT && (strlen(limit_sources[limit].name) != length ||
                                   strncasecmp(word, limit_sources[limit].name, length) != 0)) {
        limit++;
    }
    return limit;
}

bool limit_read_amount(Limit limit, const char *word, int32_t *amount, Problem *problem) {
    const char *equals = strchr(word, '=');
    const int64_t least = limit == LIMIT_LIGHTS || limit == LIMIT_CLIP_PLANES ? 0 : 1;
    int64_t value = 0;
    const bool fine = parse_integer(equals ? equals + 1 : "", limit_sources[limit].name, least,
                                    INT32_MAX, &value, problem);
    *amount = (int32_t)value;
    return fine;
}
