#include "gl_subset/pipeline/primitives/clip.h"

#include <string.h>

#include "gl_subset/algebra/vec4.h"

/* Wide enough that a vertex far outside does not swamp what is left of its edge. */
typedef double Wide4 __attribute__((vector_size(32)));

typedef struct Clipper {
    const VertexPlan *plan;
    Clipped *shape;
    int32_t plane;
    bool to_guard_band;
} Clipper;

/* Not negative on the inside. Its sign agrees with the vertex's outcode. */
static double distance_inside(const Clipper *clipper, const Corner *corner) {
    const VertexPlan *plan = clipper->plan;
    const int32_t plane = clipper->plane;
    if (plane >= PLANE_USER0) {
        return vec4_dot(plan->clip_planes[plane - PLANE_USER0], *corner->eye);
    }
    const int32_t axis = plane < PLANE_LEFT ? 2 : (plane - PLANE_LEFT) / 2;
    const double sign = plane % 2 ? -1 : 1;
    const double coordinate = (*corner->clip)[axis];
    const double w = (*corner->clip)[3];
    if (axis < 2 && clipper->to_guard_band) {
        return GUARD_CUT * w + sign * (coordinate * plan->scale[axis] + w * plan->offset[axis]);
    }
    return w + sign * coordinate;
}

static Vec4 mix(Vec4 from, Vec4 to, double weight) {
    const Wide4 start = __builtin_convertvector(from, Wide4);
    return __builtin_convertvector(start + (__builtin_convertvector(to, Wide4) - start) * weight,
                                   Vec4);
}

/* Always from the inner vertex, so that two polygons cut their shared edge at the same point. */
static Corner cut_edge(const Clipper *clipper, const Corner *inner, double inner_distance,
                       const Corner *outer, double outer_distance) {
    const VertexPlan *plan = clipper->plan;
    Clipped *shape = clipper->shape;
    const double weight = inner_distance / (inner_distance - outer_distance);
    Vec4 *clip = &shape->made[shape->made_count].clip;
    Vec4 *eye = &shape->made[shape->made_count].eye;
    Vec4 *slots = shape->made[shape->made_count++].slots;
    *clip = mix(*inner->clip, *outer->clip, weight);
    *eye = plan->keeps_eye ? mix(*inner->eye, *outer->eye, weight) : (Vec4){0};
    slots[SLOT_POSITION] = *clip / (*clip)[3] * plan->scale + plan->offset;
    slots[SLOT_POSITION][3] = (*clip)[3];
    for (int32_t slot = SLOT_COLOR; slot < plan->stride; slot++) {
        slots[slot] = mix(inner->slots[slot], outer->slots[slot], weight);
    }
    return (Corner){slots, clip, eye, .edge = true};
}

static void cut_line(const Clipper *clipper, const double *distances) {
    Corner *ends = clipper->shape->corners;
    const int32_t outer = distances[0] < 0 ? 0 : 1;
    const int32_t inner = 1 - outer;
    ends[outer] = cut_edge(clipper, &ends[inner], distances[inner], &ends[outer], distances[outer]);
}

/* False when a polygon that is far from convex makes more vertices than there is room for. */
static bool cut_polygon(const Clipper *clipper, const double *distances) {
    Clipped *shape = clipper->shape;
    Corner kept[MAX_CLIPPED_VERTICES + 2];
    int32_t count = 0;
    for (int32_t i = 0; i < shape->count; i++) {
        const int32_t next = i + 1 < shape->count ? i + 1 : 0;
        const Corner *from = &shape->corners[i];
        const Corner *to = &shape->corners[next];
        const bool inside = distances[i] >= 0;
        const bool crosses = inside != (distances[next] >= 0);
        if (inside) {
            kept[count++] = *from;
        }
        if (crosses && shape->made_count == MAX_MADE_VERTICES) {
            return false;
        }
        if (crosses && inside) {
            kept[count++] = cut_edge(clipper, from, distances[i], to, distances[next]);
        } else if (crosses) {
            kept[count] = cut_edge(clipper, to, distances[next], from, distances[i]);
            kept[count].edge = from->edge;
            kept[count++].seam = from->seam;
        }
        if (count > MAX_CLIPPED_VERTICES) {
            return false;
        }
    }
    memcpy(shape->corners, kept, (size_t)count * sizeof *kept);
    shape->count = count;
    return true;
}

static bool clip_to_plane(const Clipper *clipper) {
    const Clipped *shape = clipper->shape;
    double distances[MAX_CLIPPED_VERTICES];
    int32_t outside = 0;
    for (int32_t i = 0; i < shape->count; i++) {
        distances[i] = distance_inside(clipper, &shape->corners[i]);
        if (!isfinite(distances[i])) {
            return false;
        }
        outside += distances[i] < 0;
    }
    if (outside == 0 || outside == shape->count) {
        return outside == 0;
    }
    if (shape->count != 2) {
        return cut_polygon(clipper, distances);
    }
    cut_line(clipper, distances);
    return true;
}

bool clip_shape(const VertexPlan *plan, Clipped *shape, bool to_guard_band) {
    const uint32_t planes = ((1U << PLANE_USER0) - 1) | plan->enabled_planes << PLANE_USER0;
    for (uint32_t rest = planes; rest; rest &= rest - 1) {
        if (!clip_to_plane(&(Clipper){plan, shape, __builtin_ctz(rest), to_guard_band})) {
            return false;
        }
    }
    /* The eye itself is inside all the planes, but has no place in the window. */
    for (int32_t i = 0; i < shape->count; i++) {
        if (!((*shape->corners[i].clip)[3] > 0)) {
            return false;
        }
    }
    return true;
}
