#include "oracle/judge/shading/interpolant.h"

#include <math.h>

#include "oracle/judge/shading/texel_array.h"

/* The relative error of a few binary32 operations. */
#define FLOAT_ERROR 0x1p-21
/* A vertex this near a plane, as a share of the greatest value, lies on it. */
#define FIT_TOLERANCE 0x1p-13
/* In 255ths: the error of a lit colour, whose powers and square roots are approximate. */
#define LIGHTING_ERROR 0.125f

/* In 255ths: a vertex colour this near a whole number is one, but for binary32 error. */
#define WHOLE_TOLERANCE 0x1p-10
/* Keeps an extrapolated colour finite. */
#define MAX_OVERSHOOT 0x1p16

static double change_within(const Plane *plane, Slack slack) {
    return fabs(plane->dx) * slack.x + fabs(plane->dy) * slack.y;
}

static WindowPoint position_of(const Vec4 *vertex) {
    return (WindowPoint){vertex[SLOT_POSITION][0], vertex[SLOT_POSITION][1]};
}

/* One component of a vertex, as it goes into a plane: f in equation 3.6. */
typedef struct Datum {
    int32_t slot, index; /* a negative slot stands for the constant 1 */
    double scale;
    bool divided; /* by w */
    bool rounded; /* to a whole number; a tie stays halfway */
    bool is_color;
    bool approximates; /* another datum, which alone says whether a polygon is planar */
} Datum;

static double undivided_value(const Vec4 *vertex, Datum datum) {
    if (datum.slot < 0) {
        return 1;
    }
    const double value = vertex[datum.slot][datum.index] * datum.scale;
    return datum.rounded ? (rint(value - ROUNDING_SLACK) + rint(value + ROUNDING_SLACK)) / 2
                         : value;
}

/* 1 / w, scaled to be 1 at the first vertex. */
static double reciprocal_w(const Interpolant *interpolant, const Vec4 *vertex) {
    return (double)interpolant->vertex[0][SLOT_POSITION][3] / vertex[SLOT_POSITION][3];
}

static double value_of(const Interpolant *interpolant, const Vec4 *vertex, Datum datum) {
    return undivided_value(vertex, datum) * (datum.divided ? reciprocal_w(interpolant, vertex) : 1);
}

/* That of the vertices' own values. A colour's is added once it has been divided. */
static double inherited_error(const Interpolant *interpolant, const Figure *figure, Datum datum) {
    const double error =
        datum.slot < 0 || datum.is_color ? 0 : figure->error[datum.slot][datum.index] * datum.scale;
    double weight = 1;
    for (int32_t i = 1; error > 0 && datum.divided && i < figure->vertex_count; i++) {
        weight = max_double(weight, reciprocal_w(interpolant, figure->vertices[i]));
    }
    return error * weight;
}

/* The other vertices' distance from the plane joins its error. */
static Plane fit_plane(Interpolant *interpolant, const Figure *figure, Datum datum) {
    const double a0 = value_of(interpolant, interpolant->vertex[0], datum);
    const double d1 = value_of(interpolant, interpolant->vertex[1], datum) - a0;
    const double d2 = value_of(interpolant, interpolant->vertex[2], datum) - a0;
    const Plane *b1 = &interpolant->weight[1], *b2 = &interpolant->weight[2];
    const double spread = max_double(fabs(d1), fabs(d2));
    const double greatest = max_double(fabs(a0), max_double(fabs(a0 + d1), fabs(a0 + d2)));
    Plane plane = {
        .origin = a0 + d1 * b1->origin + d2 * b2->origin,
        .dx = d1 * b1->dx + d2 * b2->dx,
        .dy = d1 * b1->dy + d2 * b2->dy,
        .error = FLOAT_ERROR * (greatest + spread * interpolant->conditioning),
    };
    double misfit = 0;
    for (int32_t i = 0; figure->vertex_count > 3 && i < figure->vertex_count; i++) {
        const Vec4 *vertex = figure->vertices[i];
        const double on_plane = plane_at(&plane, position_of(vertex));
        misfit = max_double(misfit, fabs(value_of(interpolant, vertex, datum) - on_plane));
    }
    plane.error += misfit + inherited_error(interpolant, figure, datum);
    interpolant->fits &=
        datum.approximates ||
        misfit <= FIT_TOLERANCE * greatest + 2 * change_within(&plane, interpolant->slack);
    return plane;
}

static bool is_flat(const Figure *figure, int32_t slot, int channels) {
    for (int32_t i = 1; i < figure->vertex_count; i++) {
        for (int c = 0; c < channels; c++) {
            if (figure->vertices[i][slot][c] != figure->vertices[0][slot][c]) {
                return false;
            }
        }
    }
    return true;
}

static ColorRange with_error(const ColorInterpolant *interpolant, ColorRange color) {
    return (ColorRange){color.low - interpolant->error, color.high + interpolant->error};
}

static void fit_channel(Interpolant *interpolant, const Figure *figure, int32_t slot, int c,
                        ColorInterpolant *color) {
    const Datum exact = {.slot = slot, .index = c, .scale = 255, .divided = true, .is_color = true};
    Datum rounded = exact, affine = exact;
    rounded.rounded = rounded.approximates = affine.approximates = true;
    affine.divided = false;
    color->exact[c] = fit_plane(interpolant, figure, exact);
    color->rounded[c] = fit_plane(interpolant, figure, rounded);
    color->affine[c] = fit_plane(interpolant, figure, affine);
    /* A vertex that was left halfway is half a step from either of its roundings. */
    double tie = 0;
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        const Vec4 *vertex = figure->vertices[i];
        const double value = undivided_value(vertex, rounded);
        color->rounds |= fabs(value - undivided_value(vertex, exact)) > WHOLE_TOLERANCE;
        if (value != floor(value)) {
            color->rounds = true;
            tie = max_double(tie, reciprocal_w(interpolant, vertex) / 2);
        }
    }
    color->rounded[c].error += tie;
}

static void fit_color(Interpolant *interpolant, const Figure *figure, int32_t slot, int channels,
                      ColorInterpolant *color) {
    Vec4 first = figure->vertices[0][slot] * 255.0f;
    first[ALPHA] = channels > ALPHA ? first[ALPHA] : 0;
    color->flat = is_flat(figure, slot, channels);
    color->error = figure->error[slot] * 255.0f + (figure->lit ? LIGHTING_ERROR : 0);
    color->error[ALPHA] = channels > ALPHA ? color->error[ALPHA] : 0;
    color->flat_color = with_error(color, color_exactly(first));
    color->is_unclamped = false;
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        Vec4 own = figure->vertices[i][slot] * 255.0f;
        own[ALPHA] = channels > ALPHA ? own[ALPHA] : 0;
        color->is_unclamped |= overshoot_of(color_exactly(own)) > 0;
    }
    color->rounds = false;
    color->exact[ALPHA] = color->rounded[ALPHA] = color->affine[ALPHA] = (Plane){0};
    for (int c = 0; c < channels && !color->flat; c++) {
        fit_channel(interpolant, figure, slot, c, color);
    }
}

/* Section 3.8.8: u, v and w are s, t and r in texels of the base level, and 0 along an axis that
 * the texture lacks. Those of ARB_texture_rectangle are in texels already. A cube map's
 * direction, and the r that a depth is compared with, stay as they are. */
static void fit_coordinates(Interpolant *interpolant, const Figure *figure, const TextureUnit *unit,
                            Plane uvwq[4]) {
    const TexelArray base = texel_array(&unit->sampler, 0);
    const bool is_cube = unit->sampler.kind == TEXTURE_CUBE;
    double scale[4] = {[2] = is_cube || unit->sampler.holds_depth ? 1 : 0, [3] = 1};
    for (int axis = 0; axis < base.dimensions; axis++) {
        scale[axis] = is_cube || unit->sampler.kind == TEXTURE_RECTANGLE ? 1 : base.size[axis];
    }
    for (int i = 0; i < 4; i++) {
        const Datum coordinate = {
            .slot = unit->slot, .index = i, .scale = scale[i], .divided = true};
        uvwq[i] = fit_plane(interpolant, figure, coordinate);
    }
}

static void fit_planes(Interpolant *interpolant, const DrawState *state, const Figure *figure) {
    interpolant->fits = true;
    interpolant->has_eye = figure->eye_slot != 0;
    interpolant->of_line = figure->kind == FIGURE_LINE;
    interpolant->one = fit_plane(interpolant, figure, (Datum){.slot = -1, .divided = true});
    interpolant->perspective = interpolant->one.dx != 0 || interpolant->one.dy != 0;
    interpolant->depth = fit_plane(interpolant, figure,
                                   (Datum){.slot = SLOT_POSITION, .index = 2, .scale = DEPTH_MAX});
    fit_color(interpolant, figure, SLOT_COLOR, CHANNELS, &interpolant->primary);
    if (state->color_sum) {
        fit_color(interpolant, figure, state->secondary_slot, ALPHA, &interpolant->secondary);
    }
    if (state->fog.mode != FOG_OFF) {
        const Datum coordinate = {
            .slot = state->secondary_slot, .index = 3, .scale = 1, .divided = true};
        interpolant->fog = fit_plane(interpolant, figure, coordinate);
    }
    for (int i = 0; interpolant->has_eye && i < 4; i++) {
        const Datum eye = {.slot = figure->eye_slot, .index = i, .scale = 1, .divided = true};
        interpolant->eye[i] = fit_plane(interpolant, figure, eye);
    }
    for (int32_t unit = 0; unit < state->unit_count; unit++) {
        fit_coordinates(interpolant, figure, &state->units[unit], interpolant->coordinates[unit]);
    }
}

/* 0 along the edge from a to b, and 1 at the vertex opposite. */
static Plane weight_plane(WindowPoint a, WindowPoint b, double area) {
    const double dx = (a.y - b.y) / area, dy = (b.x - a.x) / area;
    return (Plane){.origin = -(dx * a.x + dy * a.y), .dx = dx, .dy = dy};
}

static double extent(double a, double b, double c) {
    return max_double(a, max_double(b, c)) - min_double(a, min_double(b, c));
}

void interpolant_of_triangle(Interpolant *interpolant, const DrawState *state,
                             const Figure *polygon, const int32_t corners[3], Slack slack) {
    WindowPoint p[3];
    for (int i = 0; i < 3; i++) {
        interpolant->vertex[i] = polygon->vertices[corners[i]];
        p[i] = position_of(interpolant->vertex[i]);
    }
    double area = (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[2].x - p[0].x) * (p[1].y - p[0].y);
    /* Snapping may still give it pixels, whose values are then anyone's guess. */
    area = area == 0 ? 0x1p-24 : area;
    for (int i = 0; i < 3; i++) {
        interpolant->weight[i] = weight_plane(p[(i + 1) % 3], p[(i + 2) % 3], area);
    }
    interpolant->slack = slack;
    interpolant->conditioning =
        extent(p[0].x, p[1].x, p[2].x) * extent(p[0].y, p[1].y, p[2].y) / fabs(area);
    fit_planes(interpolant, state, polygon);
}

void interpolant_of_segment(Interpolant *interpolant, const DrawState *state, const Figure *figure,
                            int major_axis, Slack slack) {
    interpolant->vertex[0] = interpolant->vertex[2] = figure->vertices[0];
    interpolant->vertex[1] = figure->vertices[figure->vertex_count - 1];
    const double from = interpolant->vertex[0][SLOT_POSITION][major_axis];
    const double length = interpolant->vertex[1][SLOT_POSITION][major_axis] - from;
    const double slope = length == 0 ? 0 : 1 / length;
    interpolant->weight[0] = interpolant->weight[2] = (Plane){0};
    interpolant->weight[1] = (Plane){.origin = -from * slope,
                                     .dx = major_axis == 0 ? slope : 0,
                                     .dy = major_axis == 0 ? 0 : slope};
    interpolant->slack = slack;
    interpolant->conditioning = 1;
    fit_planes(interpolant, state, figure);
}

bool interpolant_may_contain(const Interpolant *interpolant, WindowPoint at) {
    for (int i = 0; i < 3; i++) {
        if (plane_at(&interpolant->weight[i], at) <
            -2 * change_within(&interpolant->weight[i], interpolant->slack)) {
            return false;
        }
    }
    return true;
}

/* A step d changes the quotient by its gradient times d, times the old denominator over the new. */
Estimate interpolant_estimate(const Interpolant *interpolant, const Plane *numerator,
                              const Plane *denominator, WindowPoint at) {
    const double divisor = plane_at(denominator, at);
    const double least =
        fabs(divisor) - change_within(denominator, interpolant->slack) - denominator->error;
    if (!(least > 0)) {
        return (Estimate){.radius = INFINITY};
    }
    const double reciprocal = 1 / divisor;
    const double value = plane_at(numerator, at) * reciprocal;
    const Plane rise = {.dx = numerator->dx - value * denominator->dx,
                        .dy = numerator->dy - value * denominator->dy};
    const double error = numerator->error + fabs(value) * denominator->error;
    return (Estimate){
        .value = value,
        .dx = rise.dx * reciprocal,
        .dy = rise.dy * reciprocal,
        .radius = (change_within(&rise, interpolant->slack) + error) / least,
    };
}

Range interpolant_linear_range(const Interpolant *interpolant, const Plane *plane, WindowPoint at) {
    return range_around(plane_at(plane, at),
                        change_within(plane, interpolant->slack) + plane->error);
}

static Range divided_range(const Interpolant *interpolant, const Plane *plane, WindowPoint at) {
    if (!interpolant->perspective) {
        return interpolant_linear_range(interpolant, plane, at);
    }
    const Estimate estimate = interpolant_estimate(interpolant, plane, &interpolant->one, at);
    return range_around(estimate.value, estimate.radius);
}

ColorRange interpolant_color(const Interpolant *interpolant, const ColorInterpolant *color,
                             WindowPoint at) {
    if (color->flat) {
        return color->flat_color;
    }
    ColorRange result = {0};
    for (int c = 0; c < CHANNELS; c++) {
        Range range = divided_range(interpolant, &color->exact[c], at);
        if (color->rounds) {
            range = range_hull(range, divided_range(interpolant, &color->rounded[c], at));
        }
        if (interpolant->perspective) {
            range = range_hull(range, interpolant_linear_range(interpolant, &color->affine[c], at));
        }
        range = range_clamp(range, -MAX_OVERSHOOT, MAX_OVERSHOOT);
        result.low[c] = (float)range.low;
        result.high[c] = (float)range.high;
    }
    return with_error(color, result);
}
