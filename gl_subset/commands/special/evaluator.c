#include "gl_subset/commands/special/evaluator.h"

#include <stdlib.h>

#include "gl_subset/api/convert.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

const Vec4 *map_points(const Map *map, EvalTarget target) {
    static const Vec4 initial[] = {{1, 1, 1, 1}, {1, 0, 0, 1}, {0, 0, 1, 1}, {0, 0, 0, 1}};
    return map->points ? map->points : &initial[target < EVAL_TEXCOORD1 ? target : EVAL_TEXCOORD1];
}

static bool find_target(Context *context, int32_t dimensions, GLenum name, EvalTarget *target) {
    *target = name - (dimensions == 1 ? GL_MAP1_COLOR_4 : GL_MAP2_COLOR_4);
    if (*target > EVAL_VERTEX4) {
        context_bad_enum(context, "map target", name);
        return false;
    }
    return true;
}

/* The arguments of a glMap call. */
typedef struct MapCall {
    int32_t dimensions;
    MapAxis u, v;
    ptrdiff_t u_stride, v_stride;
    const GLfloat *floats; /* or else */
    const GLdouble *doubles;
} MapCall;

static bool axis_is_valid(MapAxis axis, ptrdiff_t stride, int32_t components) {
    return axis.low != axis.high && axis.order >= 1 && axis.order <= MAX_EVAL_ORDER &&
           stride >= components;
}

static void copy_points(const MapCall *call, int32_t components, Vec4 *point) {
    for (int32_t i = 0; i < call->u.order; i++) {
        for (int32_t j = 0; j < call->v.order; j++, point++) {
            const ptrdiff_t at = i * call->u_stride + j * call->v_stride;
            *point = (Vec4){0, 0, 0, 1};
            for (int32_t k = 0; k < components; k++) {
                (*point)[k] = call->floats ? call->floats[at + k] : (float)call->doubles[at + k];
            }
        }
    }
}

static void set_map(Context *context, GLenum name, MapCall call) {
    EvalTarget target = 0;
    if (!find_target(context, call.dimensions, name, &target)) {
        return;
    }
    const int32_t components = map_components[target];
    if (!axis_is_valid(call.u, call.u_stride, components) ||
        !axis_is_valid(call.v, call.v_stride, components) || !(call.floats || call.doubles)) {
        context_error(context, GL_INVALID_VALUE, "a domain, order, stride or pointer is not valid");
        return;
    }
    if (context->active_texture != 0) {
        context_error(context, GL_INVALID_OPERATION, "the active texture is not GL_TEXTURE0");
        return;
    }
    Vec4 *points = malloc((size_t)call.u.order * (size_t)call.v.order * sizeof *points);
    if (!points) {
        context_out_of_memory(context);
        return;
    }
    copy_points(&call, components, points);
    Map *map = &context->evaluator.maps[call.dimensions - 1][target];
    free(map->points);
    *map = (Map){call.u, call.v, points};
}

static const MapAxis CONSTANT_AXIS = {1, 0, 1};

void gl_map1f(Context *context, GLenum target, GLfloat u1, GLfloat u2, GLint stride, GLint order,
              const GLfloat *points) {
    set_map(context, target,
            (MapCall){1, {order, u1, u2}, CONSTANT_AXIS, stride, stride, .floats = points});
}

void gl_map1d(Context *context, GLenum target, GLdouble u1, GLdouble u2, GLint stride, GLint order,
              const GLdouble *points) {
    const MapAxis u = {order, (float)u1, (float)u2};
    set_map(context, target, (MapCall){1, u, CONSTANT_AXIS, stride, stride, .doubles = points});
}

void gl_map2f(Context *context, GLenum target, GLfloat u1, GLfloat u2, GLint u_stride,
              GLint u_order, GLfloat v1, GLfloat v2, GLint v_stride, GLint v_order,
              const GLfloat *points) {
    const MapAxis u = {u_order, u1, u2};
    const MapAxis v = {v_order, v1, v2};
    set_map(context, target, (MapCall){2, u, v, u_stride, v_stride, .floats = points});
}

void gl_map2d(Context *context, GLenum target, GLdouble u1, GLdouble u2, GLint u_stride,
              GLint u_order, GLdouble v1, GLdouble v2, GLint v_stride, GLint v_order,
              const GLdouble *points) {
    const MapAxis u = {u_order, (float)u1, (float)u2};
    const MapAxis v = {v_order, (float)v1, (float)v2};
    set_map(context, target, (MapCall){2, u, v, u_stride, v_stride, .doubles = points});
}

/* Stores values[index] in the caller's type. */
typedef void Store(void *values, int32_t index, float value);

static void get_map(Context *context, GLenum name, GLenum query, void *values, Store *store) {
    const int32_t dimensions = name < GL_MAP2_COLOR_4 ? 1 : 2;
    EvalTarget target = 0;
    if (!find_target(context, dimensions, name, &target) || !values) {
        return;
    }
    const Map *map = &context->evaluator.maps[dimensions - 1][target];
    const int32_t components = map_components[target];
    if (query == GL_COEFF) {
        for (int32_t i = 0; i < map->u.order * map->v.order * components; i++) {
            store(values, i, map_points(map, target)[i / components][i % components]);
        }
    } else if (query == GL_ORDER) {
        for (int32_t i = 0; i < dimensions; i++) {
            store(values, i, (float)(i == 0 ? map->u : map->v).order);
        }
    } else if (query == GL_DOMAIN) {
        const float domain[] = {map->u.low, map->u.high, map->v.low, map->v.high};
        for (int32_t i = 0; i < 2 * dimensions; i++) {
            store(values, i, domain[i]);
        }
    } else {
        context_bad_enum(context, "map query", query);
    }
}

static void store_int(void *values, int32_t index, float value) {
    ((GLint *)values)[index] = double_to_int(value);
}

static void store_float(void *values, int32_t index, float value) {
    ((GLfloat *)values)[index] = value;
}

static void store_double(void *values, int32_t index, float value) {
    ((GLdouble *)values)[index] = value;
}

void gl_get_mapiv(Context *context, GLenum target, GLenum query, GLint *values) {
    get_map(context, target, query, values, store_int);
}

void gl_get_mapfv(Context *context, GLenum target, GLenum query, GLfloat *values) {
    get_map(context, target, query, values, store_float);
}

void gl_get_mapdv(Context *context, GLenum target, GLenum query, GLdouble *values) {
    get_map(context, target, query, values, store_double);
}

static bool check_segments(Context *context, GLint segments) {
    if (segments <= 0) {
        context_error(context, GL_INVALID_VALUE, "the grid has %d segments", segments);
    }
    return segments > 0;
}

void gl_map_grid1f(Context *context, GLint segments, GLfloat u1, GLfloat u2) {
    Grids *grids = &context->evaluator.grids;
    if (check_segments(context, segments)) {
        grids->segments1 = segments;
        memcpy(grids->domain1, (float[]){u1, u2}, sizeof grids->domain1);
    }
}

void gl_map_grid2f(Context *context, GLint u_segments, GLfloat u1, GLfloat u2, GLint v_segments,
                   GLfloat v1, GLfloat v2) {
    Grids *grids = &context->evaluator.grids;
    if (check_segments(context, u_segments) && check_segments(context, v_segments)) {
        grids->segments2[0] = u_segments;
        grids->segments2[1] = v_segments;
        memcpy(grids->domain2, (float[]){u1, u2, v1, v2}, sizeof grids->domain2);
    }
}

static bool init(Context *context) {
    for (int32_t i = 0; i < 2 * MAP_TARGETS; i++) {
        context->evaluator.maps[i % 2][i / 2] = (Map){CONSTANT_AXIS, CONSTANT_AXIS, NULL};
    }
    context->evaluator.grids = (Grids){1, {1, 1}, {0, 1}, {{0, 1}, {0, 1}}};
    return true;
}

static void release(Context *context) {
    for (int32_t i = 0; i < 2 * MAP_TARGETS; i++) {
        free(context->evaluator.maps[i % 2][i / 2].points);
    }
}

static const Query queries[] = {
    {GL_MAP1_GRID_SEGMENTS, QUERY_INT, 1, API_DESKTOP, QUERY_FIELD(evaluator.grids.segments1)},
    {GL_MAP2_GRID_SEGMENTS, QUERY_INT, 2, API_DESKTOP, QUERY_FIELD(evaluator.grids.segments2)},
    {GL_MAP1_GRID_DOMAIN, QUERY_FLOAT, 2, API_DESKTOP, QUERY_FIELD(evaluator.grids.domain1)},
    {GL_MAP2_GRID_DOMAIN, QUERY_FLOAT, 4, API_DESKTOP, QUERY_FIELD(evaluator.grids.domain2)},
    {GL_MAX_EVAL_ORDER, QUERY_INT, 1, API_DESKTOP, .constant = MAX_EVAL_ORDER},
    {0},
};

static const AttribGroup groups[] = {
    {GL_EVAL_BIT, 0, ATTRIB_FIELD(evaluator.grids)},
    {0},
};

const Topic evaluator_topic = {init, .release = release, .queries = queries, .groups = groups};
