#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

static const Query queries[HINT_COUNT + 1] = {
    {GL_PERSPECTIVE_CORRECTION_HINT, QUERY_ENUM, 1, QUERY_FIELD(hints[0])},
    {GL_POINT_SMOOTH_HINT, QUERY_ENUM, 1, QUERY_FIELD(hints[1])},
    {GL_LINE_SMOOTH_HINT, QUERY_ENUM, 1, QUERY_FIELD(hints[2])},
    {GL_POLYGON_SMOOTH_HINT, QUERY_ENUM, 1, API_DESKTOP, QUERY_FIELD(hints[3])},
    {GL_FOG_HINT, QUERY_ENUM, 1, QUERY_FIELD(hints[4])},
    {GL_GENERATE_MIPMAP_HINT, QUERY_ENUM, 1, QUERY_FIELD(hints[5])},
    {GL_TEXTURE_COMPRESSION_HINT, QUERY_ENUM, 1, API_DESKTOP, QUERY_FIELD(hints[6])},
};

void gl_hint(Context *context, GLenum target, GLenum mode) {
    if (mode < GL_DONT_CARE || mode > GL_NICEST) {
        context_bad_enum(context, "hint", mode);
        return;
    }
    for (int32_t i = 0; i < HINT_COUNT; i++) {
        if (queries[i].name == target && context_has_api(context, queries[i].only)) {
            context->hints[i] = mode;
            return;
        }
    }
    context_bad_enum(context, "hint target", target);
}

static bool init(Context *context) {
    for (int32_t i = 0; i < HINT_COUNT; i++) {
        context->hints[i] = GL_DONT_CARE;
    }
    return true;
}

static const AttribGroup groups[] = {
    {GL_HINT_BIT, 0, ATTRIB_FIELD(hints)},
    {0},
};

const Topic hints_topic = {.init = init, .queries = queries, .groups = groups};
