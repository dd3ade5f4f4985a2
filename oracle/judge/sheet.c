#include "oracle/judge/sheet.h"

#include "oracle/model/interpolation.h"

/* The relative error of a few binary32 operations. */
#define FLOAT_ERROR 0x1p-21
/* A vertex this near a plane, as a share of the greatest value, lies on it. */
#define FIT_TOLERANCE 0x1p-13
/* In 255ths: the error of a lit colour, whose powers and square roots are approximate. */
#define LIGHTING_ERROR 0.125f

/* Keeps an extrapolated colour finite. */
#define MAX_OVERSHOOT 0x1p16

static double plane_at(const Plane *plane, Point at) {
    return plane->origin + plane->dx * at.x + plane->dy * at.y;
}

static double change_within(const Plane *plane, Slack slack) {
    return fabs(plane->dx) * slack.x + fabs(plane->dy) * slack.y;
}

static Point position_of(const Vec4 *vertex) {
    return (Point){vertex[SLOT_POSITION][0], vertex[SLOT_POSITION][1]};
}

/* One component of a vertex, as it goes into a plane. */
typedef struct Component {
    int32_t slot, index; /* a negative slot stands for the constant 1 */
    double scale;
    bool divided; /* by w */
    bool rounded; /* to a whole number; a tie stays halfway */
} Component;

static double undivided_value(const Vec4 *vertex, Component component) {
    if (component.slot < 0) {
        return 1;
    }
    const double value = vertex[component.slot][component.index] * component.scale;
    return component.rounded ? (rint(value - ROUNDING_SLACK) + rint(value + ROUNDING_SLACK)) / 2
                             : value;
}

static double value_of(const Sheet *sheet, const Vec4 *vertex, Component component) {
    const double q = (double)sheet->vertex[0][SLOT_POSITION][3] / vertex[SLOT_POSITION][3];
    return undivided_value(vertex, component) * (component.divided ? q : 1);
}

/* The other vertices' distance from the plane joins its error. */
static Plane fit_plane(Sheet *sheet, const Figure *figure, Component component) {
    const double a0 = value_of(sheet, sheet->vertex[0], component);
    const double d1 = value_of(sheet, sheet->vertex[1], component) - a0;
    const double d2 = value_of(sheet, sheet->vertex[2], component) - a0;
    const Plane *b1 = &sheet->weight[1], *b2 = &sheet->weight[2];
    const double spread = max_double(fabs(d1), fabs(d2));
    const double greatest = max_double(fabs(a0), max_double(fabs(a0 + d1), fabs(a0 + d2)));
    Plane plane = {a0 + d1 * b1->origin + d2 * b2->origin, d1 * b1->dx + d2 * b2->dx,
                   d1 * b1->dy + d2 * b2->dy,
                   FLOAT_ERROR * (greatest + spread * sheet->conditioning)};
    double misfit = 0;
    for (int32_t i = 0; figure->vertex_count > 3 && i < figure->vertex_count; i++) {
        const Vec4 *vertex = figure->vertices[i];
        const double on_plane = plane_at(&plane, position_of(vertex));
        misfit = max_double(misfit, fabs(value_of(sheet, vertex, component) - on_plane));
    }
    plane.error += misfit;
    const bool approximates = component.rounded || (!component.divided && component.slot > 0);
    sheet->fits &= approximates ||
                   misfit <= FIT_TOLERANCE * greatest + 2 * change_within(&plane, sheet->slack);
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

static ColorRange with_lighting_error(const Sheet *sheet, ColorRange color) {
    return color_widen(color, sheet->lit ? LIGHTING_ERROR : 0);
}

static void fit_channel(Sheet *sheet, const Figure *figure, int32_t slot, int c,
                        ColorSheet *color) {
    const Component exact = {slot, c, 255, .divided = true};
    const Component rounded = {slot, c, 255, .divided = true, .rounded = true};
    color->exact[c] = fit_plane(sheet, figure, exact);
    color->rounded[c] = fit_plane(sheet, figure, rounded);
    color->affine[c] = fit_plane(sheet, figure, (Component){slot, c, 255, .divided = false});
    double tie = 0;
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        const Vec4 *vertex = figure->vertices[i];
        const double value = undivided_value(vertex, rounded);
        color->rounds |= fabs(value - undivided_value(vertex, exact)) > 0x1p-10;
        if (value != floor(value)) {
            color->rounds = true;
            tie = max_double(tie, value_of(sheet, vertex, rounded) / value / 2);
        }
    }
    color->rounded[c].error += tie;
}

static void fit_color(Sheet *sheet, const Figure *figure, int32_t slot, int channels,
                      ColorSheet *color) {
    Vec4 first = figure->vertices[0][slot] * 255.0f;
    first[ALPHA] = channels > ALPHA ? first[ALPHA] : 0;
    color->flat = is_flat(figure, slot, channels);
    color->flat_color = with_lighting_error(sheet, color_exactly(first));
    color->rounds = false;
    color->exact[ALPHA] = color->rounded[ALPHA] = color->affine[ALPHA] = (Plane){0};
    for (int c = 0; c < channels && !color->flat; c++) {
        fit_channel(sheet, figure, slot, c, color);
    }
}

static void fit_planes(Sheet *sheet, const DrawState *state, const Figure *figure) {
    sheet->fits = true;
    sheet->lit = figure->lit;
    sheet->of_line = figure->kind == FIGURE_LINE;
    sheet->one = fit_plane(sheet, figure, (Component){.slot = -1, .divided = true});
    sheet->perspective = sheet->one.dx != 0 || sheet->one.dy != 0;
    sheet->depth = fit_plane(sheet, figure, (Component){SLOT_POSITION, 2, .scale = DEPTH_MAX});
    fit_color(sheet, figure, SLOT_COLOR, CHANNELS, &sheet->primary);
    if (state->color_sum) {
        fit_color(sheet, figure, state->secondary_slot, ALPHA, &sheet->secondary);
    }
    if (state->fog.mode != FOG_OFF) {
        const Component coordinate = {state->secondary_slot, 3, 1, .divided = true};
        sheet->fog = fit_plane(sheet, figure, coordinate);
    }
    for (int32_t unit = 0; unit < state->unit_count; unit++) {
        const int32_t slot = state->units[unit].slot;
        Vec4 scale = model_slot_scale(state, slot);
        scale[2] = state->units[unit].sampler.kind == TEXTURE_3D ? scale[2] : 0;
        for (int i = 0; i < 4; i++) {
            const Component coordinate = {slot, i, scale[i], .divided = true};
            sheet->coordinates[unit][i] = fit_plane(sheet, figure, coordinate);
        }
    }
}

/* 0 along the edge from a to b, and 1 at the vertex opposite. */
static Plane weight_plane(Point a, Point b, double area) {
    const double dx = (a.y - b.y) / area, dy = (b.x - a.x) / area;
    return (Plane){-(dx * a.x + dy * a.y), dx, dy, 0};
}

static double extent(double a, double b, double c) {
    return max_double(a, max_double(b, c)) - min_double(a, min_double(b, c));
}

void sheet_of_triangle(Sheet *sheet, const DrawState *state, const Figure *polygon,
                       const int32_t corners[3], Slack slack) {
    Point p[3];
    for (int i = 0; i < 3; i++) {
        sheet->vertex[i] = polygon->vertices[corners[i]];
        p[i] = position_of(sheet->vertex[i]);
    }
    double area = (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[2].x - p[0].x) * (p[1].y - p[0].y);
    area = area == 0 ? 0x1p-24 : area;
    for (int i = 0; i < 3; i++) {
        sheet->weight[i] = weight_plane(p[(i + 1) % 3], p[(i + 2) % 3], area);
    }
    sheet->slack = slack;
    sheet->conditioning =
        extent(p[0].x, p[1].x, p[2].x) * extent(p[0].y, p[1].y, p[2].y) / fabs(area);
    fit_planes(sheet, state, polygon);
}

void sheet_of_segment(Sheet *sheet, const DrawState *state, const Figure *figure, int major_axis,
                      Slack slack) {
    sheet->vertex[0] = sheet->vertex[2] = figure->vertices[0];
    sheet->vertex[1] = figure->vertices[figure->vertex_count - 1];
    const double from = sheet->vertex[0][SLOT_POSITION][major_axis];
    const double length = sheet->vertex[1][SLOT_POSITION][major_axis] - from;
    const double slope = length == 0 ? 0 : 1 / length;
    sheet->weight[0] = sheet->weight[2] = (Plane){0};
    sheet->weight[1] = (Plane){-from * slope, major_axis ? 0 : slope, major_axis ? slope : 0, 0};
    sheet->slack = slack;
    sheet->conditioning = 1;
    fit_planes(sheet, state, figure);
}

bool sheet_may_contain(const Sheet *sheet, Point at) {
    for (int i = 0; i < 3; i++) {
        if (plane_at(&sheet->weight[i], at) < -2 * change_within(&sheet->weight[i], sheet->slack)) {
            return false;
        }
    }
    return true;
}

/* A step d changes the quotient by its gradient times d, times the old denominator over the new. */
Estimate sheet_estimate(const Sheet *sheet, const Plane *numerator, const Plane *denominator,
                        Point at) {
    const double divisor = plane_at(denominator, at);
    const double least =
        fabs(divisor) - change_within(denominator, sheet->slack) - denominator->error;
    if (!(least > 0)) {
        return (Estimate){.radius = INFINITY};
    }
    const double reciprocal = 1 / divisor;
    const double value = plane_at(numerator, at) * reciprocal;
    const Plane rise = {.dx = numerator->dx - value * denominator->dx,
                        .dy = numerator->dy - value * denominator->dy};
    const double error = numerator->error + fabs(value) * denominator->error;
    return (Estimate){value, rise.dx * reciprocal, rise.dy * reciprocal,
                      (change_within(&rise, sheet->slack) + error) / least};
}

Range sheet_linear_range(const Sheet *sheet, const Plane *plane, Point at) {
    return range_around(plane_at(plane, at), change_within(plane, sheet->slack) + plane->error);
}

static Range divided_range(const Sheet *sheet, const Plane *plane, Point at) {
    if (!sheet->perspective) {
        return sheet_linear_range(sheet, plane, at);
    }
    const Estimate estimate = sheet_estimate(sheet, plane, &sheet->one, at);
    return range_around(estimate.value, estimate.radius);
}

ColorRange sheet_color(const Sheet *sheet, const ColorSheet *color, Point at) {
    if (color->flat) {
        return color->flat_color;
    }
    ColorRange result = {0};
    for (int c = 0; c < CHANNELS; c++) {
        Range range = divided_range(sheet, &color->exact[c], at);
        if (color->rounds) {
            range = range_hull(range, divided_range(sheet, &color->rounded[c], at));
        }
        if (sheet->perspective) {
            range = range_hull(range, sheet_linear_range(sheet, &color->affine[c], at));
        }
        range = range_clamp(range, -MAX_OVERSHOOT, MAX_OVERSHOOT);
        result.low[c] = (float)range.low;
        result.high[c] = (float)range.high;
    }
    return with_lighting_error(sheet, result);
}
