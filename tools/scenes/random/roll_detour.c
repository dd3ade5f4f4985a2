#include "tools/scenes/answers/phrase.h"
#include "tools/scenes/random/wide_pass.h"

/* Each would show in a picture. Mesa's glPopAttrib fails for materials, current values, clip planes
 * and a few enables, so those are left out. */
static const struct Detour {
    GLbitfield group;
    Phrase phrase;
} DETOURS[] = {
    {GL_COLOR_BUFFER_BIT, USE(BLEND_FUNC, GL_ZERO, GL_DST_COLOR)},
    {GL_COLOR_BUFFER_BIT, USE(COLOR_MASK, 0, 1, 0, 1)},
    {GL_COLOR_BUFFER_BIT, USE(ALPHA_FUNC, GL_NEVER, 0)},
    {GL_COLOR_BUFFER_BIT, USE(ENABLE, GL_COLOR_LOGIC_OP)},
    {GL_DEPTH_BUFFER_BIT, USE(DEPTH_FUNC, GL_NEVER)},
    {GL_DEPTH_BUFFER_BIT, USE(DISABLE, GL_DEPTH_TEST)},
    {GL_ENABLE_BIT, USE(DISABLE, GL_BLEND)},
    {GL_ENABLE_BIT, USE(DISABLE, GL_TEXTURE_2D)},
    {GL_ENABLE_BIT, USE(ENABLE, GL_CULL_FACE)},
    {GL_ENABLE_BIT, USE(ENABLE, GL_LIGHTING)},
    {GL_FOG_BIT, USE(FOGF, GL_FOG_DENSITY, 3)},
    {GL_FOG_BIT, USE(ENABLE, GL_FOG)},
    {GL_LIGHTING_BIT, USE(SHADE_MODEL, GL_FLAT)},
    {GL_LIGHTING_BIT, USE(LIGHTFV, GL_LIGHT1, GL_POSITION, 1, 2, 3, 0)},
    {GL_LIGHTING_BIT, USE(LIGHT_MODELFV, GL_LIGHT_MODEL_AMBIENT, 1, 0, 1, 1)},
    {GL_LINE_BIT, USE(LINE_WIDTH, 5)},
    {GL_PIXEL_MODE_BIT, USE(PIXEL_ZOOM, 3, -1)},
    {GL_POINT_BIT, USE(POINT_SIZE, 9)},
    {GL_POLYGON_BIT, USE(POLYGON_MODE, GL_FRONT_AND_BACK, GL_POINT)},
    {GL_POLYGON_BIT, USE(FRONT_FACE, GL_CW)},
    {GL_SCISSOR_BIT, USE(SCISSOR, 1, 1, 2, 2)},
    {GL_STENCIL_BUFFER_BIT, USE(STENCIL_FUNC, GL_NEVER, 1, 1)},
    {GL_TEXTURE_BIT, USE(BIND_TEXTURE, GL_TEXTURE_2D, 0)},
    {GL_TEXTURE_BIT, USE(TEX_ENVI, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_ADD)},
    {GL_TEXTURE_BIT, USE(TEX_PARAMETERI, GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE)},
    {GL_TEXTURE_BIT, USE(ENABLE, GL_TEXTURE_GEN_S)},
    {GL_TRANSFORM_BIT, USE(MATRIX_MODE, GL_PROJECTION)},
    {GL_TRANSFORM_BIT, USE(DISABLE, GL_NORMALIZE)},
    {GL_VIEWPORT_BIT, USE(VIEWPORT, 3, 3, 5, 5)},
    {GL_VIEWPORT_BIT, USE(DEPTH_RANGE, 1, 0)},
};

void roll_detour(Dice *dice) {
    enum { CHANGES = 3 };
    const struct Detour *chosen[CHANGES];
    GLbitfield groups = 0;
    for (int i = 0; i < CHANGES; i++) {
        chosen[i] = &PICK(&dice->values, DETOURS);
        groups |= chosen[i]->group;
    }
    const bool is_listed = random_one_in(&dice->values, 4);
    if (is_listed) {
        glNewList(glGenLists(1), GL_COMPILE);
    } else {
        glPushAttrib(groups | PICK(&dice->values, DETOURS).group);
    }
    for (int i = 0; i < CHANGES; i++) {
        phrase_call(chosen[i]->phrase);
    }
    (is_listed ? glEndList : glPopAttrib)();
}
