#include "tools/scenes/text/glu.h"

#include <math.h>
#include <string.h>

#include "gl_subset/algebra/angle.h"

typedef struct GluVector {
    double x, y, z;
} GluVector;

static SceneArgument real(double value) {
    return (SceneArgument){.value.d = value};
}

static bool ortho_2d(Scene *scene, const SceneArgument *given, int32_t line, Problem *problem) {
    const SceneArgument box[] = {given[0], given[1], given[2], given[3], real(-1), real(1)};
    return scene_add_call(scene, CALL_ORTHO, box, line, problem);
}

static bool perspective(Scene *scene, const SceneArgument *given, int32_t line, Problem *problem) {
    const Direction half = direction_of_angle((float)(given[0].value.d / 2));
    const double top = given[2].value.d * half.sine / half.cosine;
    const double right = top * given[1].value.d;
    const SceneArgument box[] = {real(-right), real(right), real(-top),
                                 real(top),    given[2],    given[3]};
    return scene_add_call(scene, CALL_FRUSTUM, box, line, problem);
}

static GluVector vector_at(const SceneArgument *given) {
    return (GluVector){given[0].value.d, given[1].value.d, given[2].value.d};
}

static GluVector cross(GluVector a, GluVector b) {
    return (GluVector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static GluVector normalized(GluVector v) {
    const double length = sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
    return (GluVector){v.x / length, v.y / length, v.z / length};
}

static bool look_at(Scene *scene, const SceneArgument *given, int32_t line, Problem *problem) {
    const GluVector eye = vector_at(given);
    const GluVector center = vector_at(given + 3);
    const GluVector back =
        normalized((GluVector){eye.x - center.x, eye.y - center.y, eye.z - center.z});
    const GluVector side = normalized(cross(vector_at(given + 6), back));
    const GluVector up = cross(back, side);
    if (isnan(up.x)) {
        return FAIL(problem, "gluLookAt: the eye is at the centre, or looks straight up or down");
    }
    const GLdouble columns[4][4] = {
        {side.x, up.x, back.x}, {side.y, up.y, back.y}, {side.z, up.z, back.z}, {0, 0, 0, 1}};
    const SceneData matrix = {(uint8_t *)columns, sizeof columns, .type = VALUE_DOUBLE};
    const SceneArgument turn = {.data = scene_copy_data(scene, &matrix, problem)};
    const SceneArgument shift[] = {real(-eye.x), real(-eye.y), real(-eye.z)};
    return turn.data && scene_add_call(scene, CALL_MULT_MATRIXD, &turn, line, problem) &&
           scene_add_call(scene, CALL_TRANSLATED, shift, line, problem);
}

static const Parameter ortho_2d_parameters[] = {{"left", VALUE_DOUBLE},
                                                {"right", VALUE_DOUBLE},
                                                {"bottom", VALUE_DOUBLE},
                                                {"top", VALUE_DOUBLE}};
static const Parameter perspective_parameters[] = {{"fovy", VALUE_DOUBLE},
                                                   {"aspect", VALUE_DOUBLE},
                                                   {"zNear", VALUE_DOUBLE},
                                                   {"zFar", VALUE_DOUBLE}};
static const Parameter look_at_parameters[] = {
    {"eyeX", VALUE_DOUBLE},    {"eyeY", VALUE_DOUBLE},    {"eyeZ", VALUE_DOUBLE},
    {"centerX", VALUE_DOUBLE}, {"centerY", VALUE_DOUBLE}, {"centerZ", VALUE_DOUBLE},
    {"upX", VALUE_DOUBLE},     {"upY", VALUE_DOUBLE},     {"upZ", VALUE_DOUBLE},
};

const GluCall *glu_find(const char *name) {
    static const GluCall calls[] = {
        {{"gluOrtho2D", ortho_2d_parameters, 4}, ortho_2d},
        {{"gluPerspective", perspective_parameters, 4}, perspective},
        {{"gluLookAt", look_at_parameters, 9}, look_at},
    };
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        if (strcmp(calls[i].signature.name, name) == 0) {
            return &calls[i];
        }
    }
    return NULL;
}
