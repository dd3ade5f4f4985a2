#include "gl_subset/pipeline/primitives/polygon.h"

#include "gl_subset/pipeline/primitives/line.h"
#include "gl_subset/pipeline/primitives/output.h"
#include "gl_subset/pipeline/primitives/point.h"
#include "gl_subset/pipeline/primitives/report.h"
#include "gl_subset/pipeline/primitives/smooth_polygon.h"

/* The least difference of depth that survives interpolation in binary32: glPolygonOffset's unit. */
static const float DEPTH_RESOLUTION = 0x1p-23f;

/* A polygon in the window, and what each of its vertices is to be given. */
typedef struct Facet {
    const Corner *corners;
    int32_t count;
    const Vec4 *flat_colors; /* a vertex, or NULL */
    double area;             /* only its sign counts: positive when counterclockwise */
    Face face;
    GLenum mode;
    bool has_offset;
    float offset;
} Facet;

static inline int64_t snapped_area(const Corner *corners, int32_t count) {
    const int32_t x0 = snap((*corners[0].slots)[0]);
    const int32_t y0 = snap((*corners[0].slots)[1]);
    int64_t area = 0;
    int64_t last_x = 0;
    int64_t last_y = 0;
    for (int32_t i = 1; i < count; i++) {
        const int64_t x = snap((*corners[i].slots)[0]) - x0;
        const int64_t y = snap((*corners[i].slots)[1]) - y0;
        area += last_x * y - x * last_y;
        last_x = x;
        last_y = y;
    }
    return area;
}

/* Twice a triangle's area in normalized device coordinates, however small it is. */
static double device_area(Vec4 a, Vec4 b, Vec4 c) {
    const double x = (double)a[0] / a[3];
    const double y = (double)a[1] / a[3];
    return ((double)b[0] / b[3] - x) * ((double)c[1] / c[3] - y) -
           ((double)c[0] / c[3] - x) * ((double)b[1] / b[3] - y);
}

double polygon_area(const Pipeline *pipeline, const uint32_t *vertices, int32_t count) {
    const Vec4 *clip = pipeline->cache.clip;
    double area = 0;
    for (int32_t i = 0; i < count; i++) {
        if (!(clip[vertices[i]][3] > 0)) {
            return 0;
        }
        area +=
            i < 2 ? 0 : device_area(clip[vertices[0]], clip[vertices[i - 1]], clip[vertices[i]]);
    }
    return area;
}

static double clipped_area(const Clipped *polygon) {
    const Corner *corners = polygon->corners;
    double area = 0;
    for (int32_t i = 2; i < polygon->count; i++) {
        area += device_area(*corners[0].clip, *corners[i - 1].clip, *corners[i].clip);
    }
    return area;
}

/* The greater of |dz/dx| and |dz/dy|, from the sum of the normals of a fan. */
static float depth_slope(const Corner *corners, int32_t count) {
    Vec4 normal = {0};
    for (int32_t i = 2; i < count; i++) {
        const Vec4 a = *corners[i - 1].slots - *corners[0].slots;
        const Vec4 b = *corners[i].slots - *corners[0].slots;
        normal += vec4_cross(a, b);
    }
    return normal[2] != 0 ? max_float(fabsf(normal[0]), fabsf(normal[1])) / fabsf(normal[2]) : 0;
}

/* Completes a facet from its corners and area. False if it is culled. */
static inline bool orient(const Pipeline *pipeline, Facet *facet) {
    const PolygonPlan *plan = &pipeline->draw->polygons;
    const PolygonState *state = &plan->state;
    const bool front = state->front_face == GL_CCW ? facet->area > 0 : facet->area < 0;
    if (plan->cull != CULL_NONE && front == (state->cull_face == GL_FRONT)) {
        return false;
    }
    facet->face = front ? FACE_FRONT : FACE_BACK;
    facet->mode = plan->outlined ? state->modes[facet->face] : GL_FILL;
    facet->has_offset = plan->offset_modes >> (GL_FILL - facet->mode) & 1;
    if (facet->has_offset) {
        facet->offset = depth_slope(facet->corners, facet->count) * state->offset_factor +
                        DEPTH_RESOLUTION * state->offset_units;
    }
    return true;
}

static inline void finish_vertices(const VertexPlan *plan, const Facet *facet, Vec4 *out,
                                   ptrdiff_t stride) {
    for (int32_t i = 0; i < facet->count; i++, out += stride) {
        const Vec4 *own = facet->corners[i].slots;
        copy_vertex(out, own, plan->slot_count);
        copy_colors(plan, out, facet->flat_colors ? facet->flat_colors : own, facet->face);
        if (facet->has_offset) {
            out[SLOT_POSITION] += (Vec4){0, 0, facet->offset, 0};
        }
    }
}

bool polygon_fill_triangle(Pipeline *pipeline, const uint16_t vertices[3]) {
    const Corner corners[] = {{.slots = cached_vertex(pipeline, vertices[0])},
                              {.slots = cached_vertex(pipeline, vertices[1])},
                              {.slots = cached_vertex(pipeline, vertices[2])}};
    Facet facet = {corners, 3, .flat_colors = pipeline->flat ? corners[2].slots : NULL,
                   .area = (double)snapped_area(corners, 3)};
    if (!orient(pipeline, &facet)) {
        return false;
    }
    finish_vertices(&pipeline->draw->plan, &facet, output_reserve(pipeline, 3),
                    pipeline->draw->plan.slot_count);
    output_fan(pipeline, 3, 0, SHAPE_TRIANGLE);
    return true;
}

/* Perspective is measured from a triangle's first vertex, and loses least from the furthest. */
static int32_t furthest_corner(const Facet *facet) {
    int32_t furthest = 0;
    for (int32_t i = 1; i < facet->count; i++) {
        if ((*facet->corners[i].slots)[3] > (*facet->corners[furthest].slots)[3]) {
            furthest = i;
        }
    }
    return furthest;
}

static void draw_outline(Pipeline *pipeline, const Facet *facet, const Vec4 *const *vertices) {
    for (int32_t i = 0; i < facet->count; i++) {
        if (!facet->corners[i].edge) {
            continue;
        }
        if (facet->mode == GL_LINE) {
            line_rasterize(pipeline, vertices[i], vertices[(i + 1) % facet->count]);
        } else {
            point_rasterize(pipeline, vertices[i], facet->corners[i].eye);
        }
    }
}

static void report(const Pipeline *pipeline, const Figure *figure) {
    report_token(pipeline->draw->to.report, GL_POLYGON_TOKEN);
    report_token(pipeline->draw->to.report, (float)figure->vertex_count);
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        output_report(pipeline, figure->vertices[i]);
    }
}

static void draw_whole(Pipeline *pipeline, const Facet *facet, int32_t provoking, bool clipped) {
    Vec4 finished[MAX_CLIPPED_VERTICES][MAX_SLOTS];
    const Vec4 *vertices[MAX_CLIPPED_VERTICES];
    finish_vertices(&pipeline->draw->plan, facet, (Vec4 *)finished, MAX_SLOTS);
    for (int32_t i = 0; i < facet->count; i++) {
        vertices[i] = finished[i];
    }
    const Figure figure = {FIGURE_POLYGON, vertices, facet->count, clipped ? 0 : provoking};
    if (facet->mode != GL_FILL) {
        draw_outline(pipeline, facet, vertices);
    } else if (!draw_renders(pipeline->draw)) {
        report(pipeline, &figure);
    } else if (pipeline->output.state->auxiliary.kind == AUXILIARY_EDGES) {
        smooth_polygon_draw(pipeline, &figure, facet->corners, facet->area);
    } else {
        output_figure(pipeline, figure);
    }
}

static void draw_facet(Pipeline *pipeline, const Facet *facet, int32_t provoking, bool clipped) {
    output_select(pipeline, facet->face);
    if (facet->mode != GL_FILL || !draw_renders(pipeline->draw) ||
        pipeline->output.state->auxiliary.kind == AUXILIARY_EDGES ||
        draw_wants_figure(pipeline->draw, FIGURE_POLYGON)) {
        draw_whole(pipeline, facet, provoking, clipped);
        return;
    }
    finish_vertices(&pipeline->draw->plan, facet, output_reserve(pipeline, facet->count),
                    pipeline->draw->plan.slot_count);
    output_fan(pipeline, facet->count, clipped ? furthest_corner(facet) : provoking,
               SHAPE_TRIANGLE);
}

void polygon_draw(Pipeline *pipeline, const Contour *contour) {
    Clipped polygon;
    polygon.count = contour->count;
    polygon.made_count = 0;
    Outcode any = 0;
    Outcode all = OUTSIDE_PLANES;
    for (int32_t i = 0; i < contour->count; i++) {
        polygon.corners[i] = cached_corner(pipeline, contour->vertices[i], contour->edges >> i & 1);
        polygon.corners[i].seam = contour->seams >> i & 1;
        any |= pipeline->cache.codes[contour->vertices[i]];
        all &= pipeline->cache.codes[contour->vertices[i]];
    }
    /* Only where the polygon is filled can the bounds stand in for the side planes. */
    const bool to_guard_band = draw_renders(pipeline->draw) && !pipeline->draw->polygons.outlined;
    const bool clipped = any & ~(Outcode)(to_guard_band ? OUTSIDE_SIDES : 0);
    if (all || (clipped && !clip_shape(&pipeline->draw->plan, &polygon, to_guard_band))) {
        return;
    }
    const Vec4 *provoking = cached_vertex(pipeline, contour->vertices[contour->provoking]);
    Facet facet = {polygon.corners, polygon.count,
                   .flat_colors = pipeline->flat ? provoking : NULL};
    /* What is filled must face as the back end finds it to. An outline or a hit needs no pixel
     * centre, so it must not lose its face to snapping. */
    facet.area = to_guard_band        ? (double)snapped_area(polygon.corners, polygon.count)
                 : contour->area != 0 ? contour->area
                                      : clipped_area(&polygon);
    if (orient(pipeline, &facet)) {
        draw_facet(pipeline, &facet, contour->provoking, polygon.made_count > 0);
    }
}
