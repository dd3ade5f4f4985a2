#include "gl_subset/commands/rasterization/fog.h"

#include "gl_subset/algebra/vec4.h"
#include "gl_subset/api/convert.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

void gl_fogfv(Context *context, GLenum name, const GLfloat *values) {
    FogState *fog = &context->fog;
    const GLenum choice = float_to_enum(values[0]);
    const bool desktop = context->api == API_DESKTOP;
    context->dirty |= DIRTY_FRAGMENT;
    if (name == GL_FOG_COLOR) {
        fog->color = vec4_saturate(vec4_load(values));
    } else if (name == GL_FOG_START || name == GL_FOG_END) {
        *(name == GL_FOG_START ? &fog->start : &fog->end) = values[0];
    } else if (name == GL_FOG_DENSITY && values[0] < 0) {
        context_error(context, GL_INVALID_VALUE, "the density is negative");
    } else if (name == GL_FOG_DENSITY) {
        fog->density = values[0];
    } else if (name == GL_FOG_INDEX && desktop) {
        fog->index = values[0];
    } else if (name == GL_FOG_MODE &&
               (choice == GL_LINEAR || choice == GL_EXP || choice == GL_EXP2)) {
        fog->mode = choice;
    } else if (name == GL_FOG_COORD_SRC && desktop &&
               (choice == GL_FOG_COORD || choice == GL_FRAGMENT_DEPTH)) {
        fog->source = choice;
        context->dirty |= DIRTY_STAGES;
    } else if (name == GL_FOG_MODE || (name == GL_FOG_COORD_SRC && desktop)) {
        context_bad_enum(context, "value of the fog parameter", choice);
    } else {
        context_bad_enum(context, "fog parameter", name);
    }
}

Fog fog_describe(const Context *context) {
    const FogState *fog = &context->fog;
    if (!is_enabled(context, CAP_FOG)) {
        return (Fog){.mode = FOG_OFF};
    }
    const FogMode exponential = fog->mode == GL_EXP ? FOG_EXP : FOG_EXP2;
    return (Fog){
        .mode = fog->mode == GL_LINEAR ? FOG_LINEAR : exponential,
        .is_signed = fog->source == GL_FOG_COORD,
        .start = fog->start,
        .end = fog->end,
        .density = fog->density,
        .color = {fog->color[0], fog->color[1], fog->color[2]},
    };
}

static bool init(Context *context) {
    context->fog = (FogState){GL_EXP, GL_FRAGMENT_DEPTH, .density = 1, .end = 1};
    return true;
}

static const Query queries[] = {
    {GL_FOG_MODE, QUERY_ENUM, 1, QUERY_FIELD(fog.mode)},
    {GL_FOG_COLOR, QUERY_COLOR, 4, QUERY_FIELD(fog.color)},
    {GL_FOG_DENSITY, QUERY_FLOAT, 1, QUERY_FIELD(fog.density)},
    {GL_FOG_START, QUERY_FLOAT, 1, QUERY_FIELD(fog.start)},
    {GL_FOG_END, QUERY_FLOAT, 1, QUERY_FIELD(fog.end)},
    {GL_FOG_INDEX, QUERY_FLOAT, 1, API_DESKTOP, QUERY_FIELD(fog.index)},
    {GL_FOG_COORD_SRC, QUERY_ENUM, 1, API_DESKTOP, QUERY_FIELD(fog.source)},
    {0},
};

static const AttribGroup groups[] = {
    {GL_FOG_BIT, DIRTY_FRAGMENT | DIRTY_STAGES, ATTRIB_FIELD(fog)},
    {0},
};

const Topic fog_topic = {.init = init, .queries = queries, .groups = groups};
