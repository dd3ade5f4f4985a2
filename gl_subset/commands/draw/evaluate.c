/* The calls that make vertices from the evaluators' maps (section 5.1). */
#include "gl_subset/algebra/vec4.h"
#include "gl_subset/commands/draw/describe.h"
#include "gl_subset/commands/draw/immediate.h"
#include "gl_subset/commands/special/evaluator.h"
#include "gl_subset/commands/vertex/current.h"
#include "gl_subset/context/calls.h"

/* A larger mesh is a mistake, and would keep the call from returning for minutes or years. */
enum { MAX_MESH_POINTS = 1 << 24 };

typedef struct CurvePoint {
    Vec4 value, tangent; /* the tangent is a direction, and follows the control points */
} CurvePoint;

typedef struct SurfacePoint {
    Vec4 value, along_u, along_v;
} SurfacePoint;

/* De Casteljau's construction, which gives the end points exactly. */
static CurvePoint evaluate_curve(const Vec4 *points, MapAxis axis, float coordinate) {
    const float t = (coordinate - axis.low) / (axis.high - axis.low);
    Vec4 work[MAX_EVAL_ORDER];
    Vec4 tangent = {0};
    memcpy(work, points, (size_t)axis.order * sizeof *work);
    for (int32_t count = axis.order - 1; count > 0; count--) {
        tangent = work[1] - work[0];
        for (int32_t i = 0; i < count; i++) {
            work[i] = work[i] * (1 - t) + work[i + 1] * t;
        }
    }
    return (CurvePoint){work[0], tangent};
}

static SurfacePoint evaluate_map(const Map *map, EvalTarget target, float u, float v) {
    const Vec4 *row = map_points(map, target);
    Vec4 values[MAX_EVAL_ORDER];
    Vec4 tangents[MAX_EVAL_ORDER];
    for (int32_t i = 0; i < map->u.order; i++, row += map->v.order) {
        const CurvePoint point = evaluate_curve(row, map->v, v);
        values[i] = point.value;
        tangents[i] = point.tangent;
    }
    const CurvePoint point = evaluate_curve(values, map->u, u);
    return (SurfacePoint){point.value, point.tangent, evaluate_curve(tangents, map->u, u).value};
}

static Vec4 surface_normal(SurfacePoint point, bool rational) {
    const Vec4 p = point.value;
    const Vec4 a = rational ? point.along_u * p[3] - p * point.along_u[3] : point.along_u;
    const Vec4 b = rational ? point.along_v * p[3] - p * point.along_v[3] : point.along_v;
    return vec4_normalize(vec4_cross(a, b));
}

/* The last enabled target of a run, since more components take precedence. */
static bool find_enabled(const Context *context, int32_t dimensions, EvalTarget first,
                         EvalTarget last, EvalTarget *target) {
    bool found = false;
    for (EvalTarget candidate = first; candidate <= last; candidate++) {
        if (is_enabled(context, (dimensions == 1 ? CAP_MAP1 : CAP_MAP2) + candidate)) {
            *target = candidate;
            found = true;
        }
    }
    return found;
}

/* The evaluated attributes go with the vertex, and leave the current values as they were. */
static void evaluate(Context *context, int32_t dimensions, float u, float v) {
    static const struct {
        Attribute attribute;
        EvalTarget first, last;
    } outputs[] = {
        {ATTRIB_COLOR, EVAL_COLOR, EVAL_COLOR},
        {ATTRIB_NORMAL, EVAL_NORMAL, EVAL_NORMAL},
        {ATTRIB_TEXCOORD0, EVAL_TEXCOORD1, EVAL_TEXCOORD4},
    };
    enum { OUTPUTS = sizeof outputs / sizeof *outputs };
    const Map *maps = context->evaluator.maps[dimensions - 1];
    EvalTarget target = 0;
    if (!find_enabled(context, dimensions, EVAL_VERTEX3, EVAL_VERTEX4, &target)) {
        return;
    }
    const bool rational = target == EVAL_VERTEX4;
    const SurfacePoint point = evaluate_map(&maps[target], target, u, v);
    Vec4 saved[OUTPUTS];
    for (int32_t i = 0; i < OUTPUTS; i++) {
        saved[i] = context->current.values[outputs[i].attribute];
        if (find_enabled(context, dimensions, outputs[i].first, outputs[i].last, &target)) {
            set_attribute(context, outputs[i].attribute,
                          evaluate_map(&maps[target], target, u, v).value);
        }
    }
    if (dimensions == 2 && is_enabled(context, CAP_AUTO_NORMAL)) {
        set_attribute(context, ATTRIB_NORMAL, surface_normal(point, rational));
    }
    const Vec4 p = point.value;
    immediate_vertex(context, rational ? p : (Vec4){p[0], p[1], p[2], 1});
    for (int32_t i = 0; i < OUTPUTS; i++) {
        if (!all_lanes((Lanes4)saved[i] == (Lanes4)context->current.values[outputs[i].attribute])) {
            set_attribute(context, outputs[i].attribute, saved[i]);
        }
    }
}

void gl_eval_coord1f(Context *context, GLfloat u) {
    evaluate(context, 1, u, 0);
}

void gl_eval_coord2f(Context *context, GLfloat u, GLfloat v) {
    evaluate(context, 2, u, v);
}

static float grid_coordinate(GLint i, int32_t segments, const float domain[2]) {
    return i == segments ? domain[1]
                         : (float)i * ((domain[1] - domain[0]) / (float)segments) + domain[0];
}

void gl_eval_point1(Context *context, GLint i) {
    const Grids *grids = &context->evaluator.grids;
    evaluate(context, 1, grid_coordinate(i, grids->segments1, grids->domain1), 0);
}

void gl_eval_point2(Context *context, GLint i, GLint j) {
    const Grids *grids = &context->evaluator.grids;
    evaluate(context, 2, grid_coordinate(i, grids->segments2[0], grids->domain2[0]),
             grid_coordinate(j, grids->segments2[1], grids->domain2[1]));
}

/* Both ends are included. */
typedef struct GridRun {
    int64_t first, last;
} GridRun;

static bool check_mesh(Context *context, GLenum mode, GLenum last_mode, GridRun u, GridRun v) {
    if (mode < GL_POINT || mode > last_mode) {
        context_bad_enum(context, "mesh mode", mode);
        return false;
    }
    if (!check_draw_framebuffer(context) || u.last < u.first || v.last < v.first) {
        return false;
    }
    if (u.last - u.first + 1 > MAX_MESH_POINTS / (v.last - v.first + 1)) {
        context_error(context, GL_OUT_OF_MEMORY, "a mesh has at most %d points", MAX_MESH_POINTS);
        return false;
    }
    return true;
}

void gl_eval_mesh1(Context *context, GLenum mode, GLint first, GLint last) {
    if (check_mesh(context, mode, GL_LINE, (GridRun){first, last}, (GridRun){0, 0})) {
        gl_begin(context, mode == GL_POINT ? GL_POINTS : GL_LINE_STRIP);
        for (int64_t i = first; i <= last; i++) {
            gl_eval_point1(context, (GLint)i);
        }
        gl_end(context);
    }
}

/* One primitive through a block of the grid, with v varying fastest. */
static void draw_block(Context *context, GLenum mode, GridRun u, GridRun v) {
    gl_begin(context, mode);
    for (int64_t i = u.first; i <= u.last; i++) {
        for (int64_t j = v.first; j <= v.last; j++) {
            gl_eval_point2(context, (GLint)i, (GLint)j);
        }
    }
    gl_end(context);
}

void gl_eval_mesh2(Context *context, GLenum mode, GLint i1, GLint i2, GLint j1, GLint j2) {
    const GridRun u = {i1, i2};
    const GridRun v = {j1, j2};
    if (!check_mesh(context, mode, GL_FILL, u, v)) {
        return;
    }
    context->evaluator.is_filling = true;
    for (int64_t j = j1; mode == GL_FILL && j < j2; j++) {
        draw_block(context, GL_QUAD_STRIP, u, (GridRun){j, j + 1});
    }
    context->evaluator.is_filling = false;
    for (int64_t j = j1; mode != GL_FILL && j <= j2; j++) {
        draw_block(context, mode == GL_LINE ? GL_LINE_STRIP : GL_POINTS, u, (GridRun){j, j});
    }
    for (int64_t i = i1; mode == GL_LINE && i <= i2; i++) {
        draw_block(context, GL_LINE_STRIP, (GridRun){i, i}, v);
    }
}
