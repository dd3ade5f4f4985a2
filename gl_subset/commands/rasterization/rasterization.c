#include "gl_subset/commands/rasterization/rasterization.h"

#include "backend/scalar.h"
#include "gl_subset/commands/pixel/client.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

enum { MAX_STIPPLE_REPEAT = 256 };

static void set_size(Context *context, float *field, float size, bool may_be_zero) {
    if (size > 0 || (may_be_zero && size == 0)) {
        *field = size;
        context->dirty |= DIRTY_PRIMITIVES;
    } else {
        context_error(context, GL_INVALID_VALUE, "the size is %g", size);
    }
}

void gl_point_size(Context *context, GLfloat size) {
    set_size(context, &context->rasterization.point.size, size, false);
}

void gl_point_parameterfv(Context *context, GLenum name, const GLfloat *values) {
    PointState *point = &context->rasterization.point;
    float *const sizes[] = {&point->min_size, &point->max_size, &point->fade_threshold};
    if (name >= GL_POINT_SIZE_MIN && name <= GL_POINT_FADE_THRESHOLD_SIZE) {
        set_size(context, sizes[name - GL_POINT_SIZE_MIN], values[0], true);
    } else if (name == GL_POINT_DISTANCE_ATTENUATION) {
        memcpy(point->attenuation, values, sizeof point->attenuation);
        context->dirty |= DIRTY_STAGES;
    } else {
        context_bad_enum(context, "point parameter", name);
    }
}

void gl_line_width(Context *context, GLfloat width) {
    set_size(context, &context->rasterization.line.width, width, false);
}

void gl_line_stipple(Context *context, GLint factor, GLushort pattern) {
    context->rasterization.line.stipple_repeat = clamp_int(factor, 1, MAX_STIPPLE_REPEAT);
    context->rasterization.line.stipple_pattern = pattern;
    context->dirty |= DIRTY_PRIMITIVES;
}

uint32_t parse_faces(Context *context, GLenum face) {
    if (face != GL_FRONT && face != GL_BACK && face != GL_FRONT_AND_BACK) {
        context_bad_enum(context, "face", face);
        return 0;
    }
    return (face != GL_BACK ? 1U << FACE_FRONT : 0) | (face != GL_FRONT ? 1U << FACE_BACK : 0);
}

static void set_polygon_enum(Context *context, GLenum *field, GLenum value) {
    if (*field != value) {
        *field = value;
        context->dirty |= DIRTY_RASTER;
    }
}

void gl_cull_face(Context *context, GLenum face) {
    if (parse_faces(context, face)) {
        set_polygon_enum(context, &context->rasterization.polygon.cull_face, face);
    }
}

void gl_front_face(Context *context, GLenum winding) {
    if (winding != GL_CW && winding != GL_CCW) {
        context_bad_enum(context, "winding", winding);
        return;
    }
    set_polygon_enum(context, &context->rasterization.polygon.front_face, winding);
}

void gl_polygon_mode(Context *context, GLenum face, GLenum mode) {
    if (mode < GL_POINT || mode > GL_FILL) {
        context_bad_enum(context, "polygon mode", mode);
        return;
    }
    for (uint32_t rest = parse_faces(context, face); rest; rest &= rest - 1) {
        set_polygon_enum(context, &context->rasterization.polygon.modes[__builtin_ctz(rest)], mode);
    }
}

void gl_polygon_offset(Context *context, GLfloat factor, GLfloat units) {
    context->rasterization.polygon.offset_factor = factor;
    context->rasterization.polygon.offset_units = units;
    context->dirty |= DIRTY_PRIMITIVES;
}

void gl_polygon_stipple(Context *context, const GLubyte *pattern) {
    if (pixel_unpack_stipple(context, pattern, context->rasterization.stipple)) {
        context->dirty |= DIRTY_RASTER;
    }
}

void gl_get_polygon_stipple(Context *context, GLubyte *pattern) {
    pixel_pack_stipple(context, context->rasterization.stipple, pattern);
}

static bool init(Context *context) {
    RasterizationState *state = &context->rasterization;
    state->point = (PointState){1, 0, MAX_POINT_SIZE, 1, {1, 0, 0}};
    state->line = (LineState){1, UINT16_MAX, 1};
    state->polygon = (PolygonState){GL_BACK, GL_CCW, .modes = {GL_FILL, GL_FILL}};
    memset(state->stipple, UINT8_MAX, sizeof state->stipple);
    return true;
}

static void get_range(Context *context, GLenum name, double *values) {
    (void)context;
    const bool points = name == GL_POINT_SIZE_RANGE || name == GL_ALIASED_POINT_SIZE_RANGE;
    values[0] = 1;
    values[1] = points ? MAX_POINT_SIZE : MAX_LINE_WIDTH;
}

#define FIELD(field) QUERY_FIELD(rasterization.field)

static const Query queries[] = {
    {GL_POINT_SIZE, QUERY_FLOAT, 1, FIELD(point.size)},
    {GL_POINT_SIZE_MIN, QUERY_FLOAT, 1, FIELD(point.min_size)},
    {GL_POINT_SIZE_MAX, QUERY_FLOAT, 1, FIELD(point.max_size)},
    {GL_POINT_FADE_THRESHOLD_SIZE, QUERY_FLOAT, 1, FIELD(point.fade_threshold)},
    {GL_POINT_DISTANCE_ATTENUATION, QUERY_FLOAT, 3, FIELD(point.attenuation)},
    {GL_LINE_WIDTH, QUERY_FLOAT, 1, FIELD(line.width)},
    {GL_LINE_STIPPLE_PATTERN, QUERY_INT, 1, API_DESKTOP, FIELD(line.stipple_pattern)},
    {GL_LINE_STIPPLE_REPEAT, QUERY_INT, 1, API_DESKTOP, FIELD(line.stipple_repeat)},
    {GL_CULL_FACE_MODE, QUERY_ENUM, 1, FIELD(polygon.cull_face)},
    {GL_FRONT_FACE, QUERY_ENUM, 1, FIELD(polygon.front_face)},
    {GL_POLYGON_MODE, QUERY_ENUM, 2, API_DESKTOP, FIELD(polygon.modes)},
    {GL_POLYGON_OFFSET_FACTOR, QUERY_FLOAT, 1, FIELD(polygon.offset_factor)},
    {GL_POLYGON_OFFSET_UNITS, QUERY_FLOAT, 1, FIELD(polygon.offset_units)},
    {GL_SMOOTH_POINT_SIZE_RANGE, QUERY_FLOAT, 2, .get = get_range},
    {GL_SMOOTH_LINE_WIDTH_RANGE, QUERY_FLOAT, 2, .get = get_range},
    {GL_ALIASED_POINT_SIZE_RANGE, QUERY_FLOAT, 2, .get = get_range},
    {GL_ALIASED_LINE_WIDTH_RANGE, QUERY_FLOAT, 2, .get = get_range},
    {GL_SMOOTH_POINT_SIZE_GRANULARITY, QUERY_FLOAT, 1, API_DESKTOP, .constant = 1.0 / 128},
    {GL_SMOOTH_LINE_WIDTH_GRANULARITY, QUERY_FLOAT, 1, API_DESKTOP, .constant = 1.0 / 128},
    {GL_SUBPIXEL_BITS, QUERY_INT, 1, .constant = SUBPIXEL_BITS},
    {0},
};

static const AttribGroup groups[] = {
    {GL_POINT_BIT, DIRTY_STAGES, ATTRIB_FIELD(rasterization.point)},
    {GL_LINE_BIT, DIRTY_PRIMITIVES, ATTRIB_FIELD(rasterization.line)},
    {GL_POLYGON_BIT, DIRTY_RASTER, ATTRIB_FIELD(rasterization.polygon)},
    {GL_POLYGON_STIPPLE_BIT, DIRTY_RASTER, ATTRIB_FIELD(rasterization.stipple)},
    {0},
};

const Topic rasterization_topic = {.init = init, .queries = queries, .groups = groups};
