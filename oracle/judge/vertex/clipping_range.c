#include "oracle/judge/vertex/clipping_range.h"

/* In pixels: how far the guard lies beyond the viewport, which is over half of any width. */
#define GUARD_MARGIN 1100.0
/* The share of a shape's extent past which the place of a cut means nothing. */
#define MAX_DRIFT 0x1p-4

void clip_volume_init(ClipVolume *volume, const VertexRules *rules, const Range wanted[2],
                      BoundarySet lifted) {
    const RawState *state = rules->batch->state;
    const Box box = state->viewport;
    const Range viewport[2] = {{box.x0, box.x1}, {box.y0, box.y1}};
    volume->in_force =
        (((1U << BOUNDARY_USER) - 1) | state->enabled_planes << BOUNDARY_USER) & ~lifted;
    volume->reaches[BOUNDARY_NEAR] = volume->reaches[BOUNDARY_FAR] = 1;
    for (int side = 0; side < 4; side++) {
        const Inexact view = inexact_within(viewport[side / 2]);
        const double half = max_double(view.error, 0.5);
        const double reach =
            (side % 2 ? wanted[side / 2].high - view.value : view.value - wanted[side / 2].low) /
            half;
        const double guard = 1 + GUARD_MARGIN / half;
        volume->reaches[BOUNDARY_SIDE + side] = 1;
        volume->reaches[BOUNDARY_GUARD + side] =
            lifted & SIDE_BOUNDARIES ? max_double(guard, reach + 1) : guard;
        volume->reaches[BOUNDARY_WANTED + side] = reach;
    }
    for (uint32_t rest = state->enabled_planes; rest; rest &= rest - 1) {
        const int i = __builtin_ctz(rest);
        volume->planes[i] = inexact_vector(&state->clip_planes[i]);
        volume->gains[i] =
            gains_in_clip_coordinates(state->clip_planes[i].value, &state->projection);
    }
}

static Inexact clearance_of_plane(const ClipVolume *volume, const InexactVector *eye, int plane) {
    Inexact inside = inexact_dot(&volume->planes[plane], eye, 4);
    for (int i = 0; i < 4; i++) {
        inside.error +=
            volume->gains[plane][i] * (eye->at[i].error + 2 * STEP_ERROR * fabs(eye->at[i].value));
    }
    return inside;
}

/* Positive on the inside. A comparison with w rounds nothing. */
static inline Inexact clearance(const ClipVolume *volume, const RangedVertex *vertex,
                                Boundary boundary) {
    if (boundary >= BOUNDARY_USER) {
        return clearance_of_plane(volume, &vertex->data[DATUM_EYE], (int)boundary - BOUNDARY_USER);
    }
    const Inexact *clip = vertex->data[DATUM_CLIP].at;
    const Inexact c = clip[boundary < BOUNDARY_SIDE ? 2 : (boundary - BOUNDARY_SIDE) / 2 % 2];
    const double reach = volume->reaches[boundary];
    return (Inexact){reach * clip[3].value + (boundary % 2 ? -c.value : c.value),
                     fabs(reach) * clip[3].error + c.error};
}

static inline void locate_at(const ClipVolume *volume, RangedVertex *vertex, Boundary boundary) {
    const Inexact inside = clearance(volume, vertex, boundary);
    vertex->beyond |= (BoundarySet)(inside.value < -inside.error) << boundary;
    vertex->near |= (BoundarySet)(inside.value < inside.error) << boundary;
}

void vertex_locate(const ClipVolume *volume, VertexRules *rules, RangedVertex *vertex) {
    const Inexact *clip = vertex->data[DATUM_CLIP].at;
    const bool is_finite = isfinite(clip[0].value + clip[1].value + clip[2].value + clip[3].value);
    vertex->beyond = vertex->near = is_finite ? 0 : volume->in_force;
#pragma GCC unroll 14
    for (Boundary boundary = 0; boundary < BOUNDARY_USER; boundary++) {
        locate_at(volume, vertex, boundary);
    }
    for (BoundarySet rest = volume->in_force & USER_BOUNDARIES; rest; rest &= rest - 1) {
        vertex_complete(rules, vertex, 1U << DATUM_EYE);
        locate_at(volume, vertex, (Boundary)__builtin_ctz(rest));
    }
    vertex->beyond &= volume->in_force;
    vertex->near &= volume->in_force;
}

/* One boundary's passage through a shape. */
typedef struct Incision {
    const ClipVolume *volume;
    VertexRules *rules;
    RangedShape *shape;
    Boundary boundary;
    const RangedVertex *innermost, *outermost;
    double drift;   /* how far the cut may lie from ours, as a share of the way between those */
    double error;   /* the greatest of a clearance */
    double shift;   /* outwards, of a boundary that is then taken as exact */
    int32_t inside; /* corners that surely are */
    int32_t outside, doubtful;
    int32_t kept; /* in the spare corners */
} Incision;

static Inexact clearance_in(const Incision *cut, const RangedVertex *vertex) {
    const Inexact inside = clearance(cut->volume, vertex, cut->boundary);
    const bool is_exact = cut->shift > 0 || GUARD_BOUNDARIES >> cut->boundary & 1;
    return is_exact ? exactly(inside.value + cut->shift) : inside;
}

/* 1 inside, -1 outside, and 0 where it may be on the boundary. */
static int side_of(Inexact inside) {
    return (inside.value > inside.error) - (inside.value < -inside.error);
}

/* False if a clearance is not finite. */
static bool survey(Incision *cut) {
    Range span = {INFINITY, -INFINITY};
    cut->innermost = cut->outermost = cut->shape->corners[0].vertex;
    for (int32_t i = 0; i < cut->shape->count; i++) {
        const RangedVertex *vertex = cut->shape->corners[i].vertex;
        const Inexact inside = clearance_in(cut, vertex);
        if (!isfinite(inside.value)) {
            return false;
        }
        cut->innermost = inside.value > span.high ? vertex : cut->innermost;
        cut->outermost = inside.value < span.low ? vertex : cut->outermost;
        span = range_hull(span, range_exactly(inside.value));
        cut->error = max_double(cut->error, inside.error);
        cut->inside += side_of(inside) > 0;
        cut->outside += side_of(inside) < 0;
        cut->doubtful += side_of(inside) == 0 && inside.error > 0;
    }
    cut->drift = cut->error == 0 ? 0 : cut->error / (span.high - span.low);
    return true;
}

/* With the edge that starts at `like`. */
static void keep(Incision *cut, RangedVertex *vertex, RangedCorner like) {
    RangedShape *shape = cut->shape;
    shape->overflowed |= !vertex || cut->kept == shape->capacity;
    if (!shape->overflowed) {
        shape->spare[cut->kept++] = (RangedCorner){vertex, like.starts_edge, like.starts_cut};
    }
}

/* NULL if there is no room. */
static RangedVertex *make_vertex(const Incision *cut, const RangedVertex *from,
                                 const RangedVertex *to, Inexact t) {
    RangedShape *shape = cut->shape;
    if (shape->made_count == shape->made_capacity) {
        return NULL;
    }
    RangedVertex *made = &shape->made[shape->made_count++];
    made->known = 0;
    made->index = from->index;
    made->from = from;
    made->to = to;
    made->t = t;
    const bool has_eye = cut->volume->in_force & USER_BOUNDARIES;
    vertex_complete(cut->rules, made, 1U << DATUM_CLIP | (has_eye ? 1U << DATUM_EYE : 0));
    for (int i = 0; i < 4; i++) {
        made->data[DATUM_CLIP].at[i].error +=
            cut->drift * fabs(cut->innermost->data[DATUM_CLIP].at[i].value -
                              cut->outermost->data[DATUM_CLIP].at[i].value);
    }
    return made;
}

/* Always from the inner vertex, so that two polygons cut their shared edge at the same point. */
static RangedVertex *crossing(const Incision *cut, const RangedVertex *inner,
                              const RangedVertex *outer) {
    const double from = clearance_in(cut, inner).value, to = clearance_in(cut, outer).value;
    const double slide = cut->shape->shows_corners ? min_double(cut->error / (from - to), 1) : 0;
    return make_vertex(cut, inner, outer, (Inexact){from / (from - to), slide});
}

/* An edge that clipping makes is a boundary edge. `next` is NULL at a line's end. */
static void cut_from(Incision *cut, RangedCorner corner, const RangedVertex *next) {
    RangedVertex *vertex = corner.vertex;
    const Inexact inside = clearance_in(cut, vertex);
    const int side = side_of(inside), next_side = next ? side_of(clearance_in(cut, next)) : 0;
    const RangedCorner along_cut = {.starts_edge = true,
                                    .starts_cut = cut->boundary < BOUNDARY_USER};
    if (side == 0) {
        keep(cut, inside.error > 0 ? make_vertex(cut, vertex, vertex, exactly(0)) : vertex,
             next_side < 0 ? along_cut : corner);
    } else if (side > 0) {
        keep(cut, vertex, corner);
    }
    if (side > 0 && next_side < 0) {
        keep(cut, crossing(cut, vertex, next), along_cut);
    } else if (side < 0 && next_side > 0) {
        keep(cut, crossing(cut, next, vertex), corner);
    }
}

static bool clip_to(Incision cut) {
    RangedShape *shape = cut.shape;
    if (!survey(&cut) || cut.outside == shape->count) {
        return false;
    }
    const bool is_crossed = cut.outside + cut.doubtful > 0;
    if (!is_crossed || !(cut.drift < MAX_DRIFT)) {
        shape->optional |= is_crossed;
        return true;
    }
    /* A shape that only touches the boundary may reach a little past it. */
    if (cut.inside == 0 && cut.doubtful > 0) {
        shape->optional = true;
        cut.shift = 2 * cut.error;
    } else if (cut.inside == 0) {
        return false;
    }
    const bool is_line = shape->count == 2;
    for (int32_t i = 0; i < shape->count; i++) {
        cut_from(&cut, shape->corners[i],
                 is_line && i == 1 ? NULL : shape->corners[(i + 1) % shape->count].vertex);
    }
    RangedCorner *const old = shape->corners;
    shape->corners = shape->spare;
    shape->spare = old;
    shape->count = cut.kept;
    return !shape->overflowed && shape->count >= (is_line ? 2 : 3);
}

bool shape_clip(const ClipVolume *volume, VertexRules *rules, RangedShape *shape,
                BoundarySet boundaries) {
    BoundarySet near = 0;
    for (int32_t i = 0; i < shape->count; i++) {
        near |= shape->corners[i].vertex->near;
    }
    for (BoundarySet rest = near & boundaries; rest; rest &= rest - 1) {
        const Boundary boundary = (Boundary)__builtin_ctz(rest);
        if (!clip_to((Incision){volume, rules, shape, .boundary = boundary})) {
            return false;
        }
    }
    /* The eye itself is inside every boundary, but has no place in the window. */
    for (int32_t i = 0; i < shape->count; i++) {
        if (!(shape->corners[i].vertex->data[DATUM_CLIP].at[3].value > 0)) {
            return false;
        }
    }
    return true;
}
