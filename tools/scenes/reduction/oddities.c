#include "tools/scenes/reduction/oddities.h"

#include "gl_subset/context/context.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/reduction/draws.h"

static const struct {
    uint8_t least, multiple, step;
} vertex_counts[] = {
    [GL_POINTS] = {1, 1, 1},       [GL_LINES] = {2, 2, 2},     [GL_LINE_LOOP] = {2, 1, 1},
    [GL_LINE_STRIP] = {2, 1, 1},   [GL_TRIANGLES] = {3, 3, 3}, [GL_TRIANGLE_STRIP] = {3, 1, 2},
    [GL_TRIANGLE_FAN] = {3, 1, 1}, [GL_QUADS] = {4, 4, 4},     [GL_QUAD_STRIP] = {4, 2, 2},
    [GL_POLYGON] = {3, 1, 1},
};

uint32_t primitive_step(GLenum mode) {
    return mode <= GL_POLYGON ? vertex_counts[mode].step : 1;
}

bool call_makes_vertex(CallId id) {
    return call_signatures[id].implemented_as == CALL_VERTEX4F || id == CALL_ARRAY_ELEMENT;
}

typedef struct OdditySearch {
    const Scene *scene;
    uint32_t found;
    bool is_inside;
    GLenum mode;
    int64_t vertices;
} OdditySearch;

static bool leaves_spare(GLenum mode, int64_t count) {
    return mode <= GL_POLYGON && count > 0 &&
           (count < vertex_counts[mode].least || count % vertex_counts[mode].multiple != 0);
}

static bool modelview_has_perspective(const Context *context) {
    const Vec4 *columns = context->transform.matrices[STACK_MODELVIEW].columns;
    return columns[0][3] != 0 || columns[1][3] != 0 || columns[2][3] != 0;
}

static void before_call(void *user, size_t call) {
    OdditySearch *search = user;
    const CallId id = call_signatures[search->scene->calls[call].id].implemented_as;
    const SceneArgument *arguments = scene_arguments(search->scene, call);
    if (call_changes_pixels(id) && modelview_has_perspective(current_context)) {
        search->found |= ODD_MODELVIEW_PERSPECTIVE;
    }
    if (id == CALL_BEGIN) {
        *search = (OdditySearch){search->scene, search->found, true, (GLenum)arguments->value.i, 0};
    } else if (call_makes_vertex(id)) {
        search->vertices++;
        search->found |= search->is_inside ? 0 : ODD_STRAY_VERTEX;
    } else if (id == CALL_END) {
        search->found |= leaves_spare(search->mode, search->vertices) ? ODD_SPARE_VERTICES : 0;
        search->is_inside = false;
    } else if (id == CALL_DRAW_ARRAYS || id == CALL_DRAW_ELEMENTS) {
        const int64_t count = arguments[call_parameter_index(id, "count")].value.i;
        search->found |= leaves_spare((GLenum)arguments->value.i, count) ? ODD_SPARE_VERTICES : 0;
    }
}

uint32_t scene_oddities(const Scene *scene) {
    OdditySearch search = {scene};
    own_driver_draw(scene, own_driver_blind_backend(),
                    &(PlayObserver){before_call, .user = &search}, NULL, &(Problem){0});
    return search.found;
}
