#include "gl_subset/pipeline/primitives/point.h"

#include "gl_subset/pipeline/primitives/output.h"
#include "gl_subset/pipeline/primitives/report.h"

typedef struct SizedPoint {
    const Vec4 *vertex;
    float size; /* derived */
} SizedPoint;

typedef struct WindowSquare {
    float x, y, radius;
} WindowSquare;

/* Section 3.3. Every kind of point has the same range of sizes. */
static inline float derive_size(const Pipeline *pipeline, float size, float distance) {
    const PointState *state = &pipeline->draw->points.state;
    const float *k = state->attenuation;
    size *= sqrtf(1 / (k[0] + k[1] * distance + k[2] * distance * distance));
    return clamp_float(clamp_float(size, state->min_size, state->max_size), 1, MAX_POINT_SIZE);
}

/* `eye` is read only when the size depends on distance. */
static inline SizedPoint measure(const Pipeline *pipeline, const Vec4 *vertex, float size,
                                 const Vec4 *eye) {
    const bool attenuated = pipeline->draw->points.attenuated;
    return (SizedPoint){vertex, derive_size(pipeline, size, attenuated ? vec4_distance(*eye) : 0)};
}

/* The centre of a pixel for an odd size, and a corner for an even one. */
static inline float align(float coordinate, int32_t size) {
    const int32_t odd = size & 1 ? SUBPIXELS / 2 : 0;
    return (float)(((snap(coordinate) + SUBPIXELS / 2 - odd) & -SUBPIXELS) + odd) / SUBPIXELS;
}

static inline Vec4 *emit_square(Pipeline *pipeline, const Vec4 *vertex, WindowSquare square) {
    const ptrdiff_t stride = pipeline->output.slot_count;
    const Vec4 centre = {square.x, square.y, (*vertex)[2], (*vertex)[3]};
    Vec4 *out = output_reserve(pipeline, 3);
    for (ptrdiff_t slot = SLOT_COLOR; slot < pipeline->draw->plan.slot_count; slot++) {
        out[slot] = out[stride + slot] = out[2 * stride + slot] = vertex[slot];
    }
    out[0] = centre + (Vec4){-1, -1} * square.radius;
    out[stride] = centre + (Vec4){1, -1} * square.radius;
    out[2 * stride] = centre + (Vec4){-1, 1} * square.radius;
    output_fan(pipeline, 3, 0, SHAPE_RECTANGLE);
    return out;
}

static void draw_sprite(Pipeline *pipeline, SizedPoint point) {
    const Vec4 *vertex = point.vertex;
    const Draw *draw = pipeline->draw;
    const ptrdiff_t stride = pipeline->output.slot_count;
    Vec4 *out =
        emit_square(pipeline, vertex, (WindowSquare){(*vertex)[0], (*vertex)[1], point.size / 2});
    for (int32_t i = 0; i < draw->state.unit_count; i++) {
        if (draw->points.coord_replace >> draw->units[i] & 1) {
            Vec4 *coordinates = out + SLOT_FIRST_UNIT + i;
            coordinates[0] = (Vec4){0, 1, 0, 1};
            coordinates[stride] = (Vec4){1, 1, 0, 1};
            coordinates[2 * stride] = (Vec4){0, 0, 0, 1};
        }
    }
}

static void draw_disc(Pipeline *pipeline, SizedPoint point) {
    const Vec4 *vertex = point.vertex;
    const ptrdiff_t stride = pipeline->output.slot_count;
    const float reach = point.size / 2 + 0.5f;
    Vec4 *out = emit_square(pipeline, vertex, (WindowSquare){(*vertex)[0], (*vertex)[1], reach});
    Vec4 *offsets = out + pipeline->output.state->auxiliary.slot;
    offsets[0] = (Vec4){-reach, -reach, reach, 0};
    offsets[stride] = (Vec4){reach, -reach, reach, 0};
    offsets[2 * stride] = (Vec4){-reach, reach, reach, 0};
}

static inline void draw_aliased(Pipeline *pipeline, SizedPoint point) {
    const Vec4 *vertex = point.vertex;
    const int32_t whole = (int32_t)(point.size + 0.5f);
    emit_square(
        pipeline, vertex,
        (WindowSquare){align((*vertex)[0], whole), align((*vertex)[1], whole), (float)whole / 2});
}

static void report(Pipeline *pipeline, SizedPoint point) {
    report_token(pipeline->draw->to.report, GL_POINT_TOKEN);
    output_report(pipeline, point.vertex);
}

typedef void DrawPoint(Pipeline *pipeline, SizedPoint point);

static inline DrawPoint *choose_drawing(const Pipeline *pipeline) {
    if (!draw_renders(pipeline->draw)) {
        return report;
    }
    if (pipeline->draw->points.sprites) {
        return draw_sprite;
    }
    if (pipeline->output.state->auxiliary.kind == AUXILIARY_DISC) {
        return draw_disc;
    }
    return draw_aliased;
}

void point_rasterize(Pipeline *pipeline, const Vec4 *vertex, const Vec4 *eye) {
    const float size = pipeline->draw->points.state.size;
    choose_drawing(pipeline)(pipeline, measure(pipeline, vertex, size, eye));
}

void points_draw(Pipeline *pipeline, const Portion *portion) {
    const VertexCache *cache = &pipeline->cache;
    const float given = pipeline->draw->points.state.size;
    const float common = derive_size(pipeline, given, 0);
    const bool varies = pipeline->has_extras || pipeline->draw->points.attenuated;
    DrawPoint *draw = choose_drawing(pipeline);
    for (int32_t i = 0; i < portion->count; i++) {
        const uint32_t vertex = portion->order[i];
        if (cache->codes[vertex]) {
            continue;
        }
        const float own = pipeline->has_extras ? cache->extras[vertex][0] : given;
        const Vec4 *slots = cached_vertex(pipeline, vertex);
        const SizedPoint point = varies ? measure(pipeline, slots, own, &cache->eye[vertex])
                                        : (SizedPoint){slots, common};
        draw(pipeline, point);
    }
}
