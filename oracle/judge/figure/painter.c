#include "oracle/judge/figure/painter.h"

#include <math.h>

#include "backend/fragment_stages.h"
#include "backend/scalar.h"
#include "oracle/judge/figure/edge_order.h"
#include "oracle/judge/shading/fragment_range.h"

enum {
    /* In units of 1 / DEPTH_MAX: what transformation may add to a vertex's depth. */
    DEPTH_ERROR = 8,
    /* The greatest r of section 3.5.5 that is allowed, in steps of the depth buffer. */
    MAX_OFFSET_STEPS = 4,
};

/* The same for figures that must give the same depths. */
static Fingerprint surface_of(const Figure *figure) {
    const float first_z = figure->vertices[0][SLOT_POSITION][2];
    /* In perspective, or on a cut, two points' depths may agree here only by how they were rounded.
     */
    const bool is_plain =
        figure->vertices[0][SLOT_POSITION][3] == 1 && figure->error[SLOT_POSITION][2] == 0;
    bool level = figure->offset_units == 0 && (figure->vertex_count > 1 || is_plain);
    Fingerprint print = fingerprint_add(FINGERPRINT_START, figure->size);
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        const Vec4 position = figure->vertices[i][SLOT_POSITION];
        level &= position[2] == first_z;
        for (int axis = 0; axis < 3; axis++) {
            print = fingerprint_add(print, position[axis]);
        }
    }
    return level ? level_surface(first_z) : print;
}

/* Appendix A lets any enable change the depths, though no write mask. The planes at 0 and 1 stay.
 */
static Fingerprint surface_under(const DrawState *state, const Figure *figure,
                                 const Leeway *leeway) {
    const Fingerprint surface = surface_of(figure);
    const StageSet stages = draw_state_stages(state) | (state->blends ? STAGE_BLEND : 0);
    if (!(stages & (STAGE_DEPTH_TEST | STAGE_DEPTH_WRITE)) || surface == level_surface(0) ||
        surface == level_surface(1) || habit_of(leeway, HABIT_DEPTHS) == DEPTHS_INVARIANT) {
        return surface;
    }
    const StageSet invariant =
        STAGE_DEPTH_TEST | STAGE_DEPTH_WRITE | STAGE_COLOR_WRITE | STAGE_SECOND_BUFFER;
    return fingerprint_add(surface, (float)(stages & ~invariant));
}

/* Section 3.5.5 lets a driver clamp offset depths at the vertices instead of in each fragment. */
static double depth_overshoot(const Figure *figure) {
    double overshoot = 0;
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        const double z = figure->vertices[i][SLOT_POSITION][2];
        overshoot = max_double(overshoot, max_double(-z, z - 1));
    }
    return overshoot * DEPTH_MAX;
}

Painter painter_for(Ledger *ledger, const DrawState *state, const Figure *figure) {
    return (Painter){
        .ledger = ledger,
        .state = state,
        .figure = figure,
        .bounds = state->bounds,
        .surface = surface_under(state, figure, &ledger->leeway),
        .overshoot = depth_overshoot(figure),
        .share = {1, 1},
    };
}

/* Section 3.5.5 leaves r to the driver, and lets m be the length of the gradient or its greater
 * component. Each triangle of a bent polygon may have its own m. */
static double offset_slack(const Painter *painter) {
    double m = 0;
    for (int32_t i = 0; i < painter->interpolant_count && painter->figure->offset_factor != 0;
         i++) {
        const double dx = fabs(painter->interpolants[i].depth.dx),
                     dy = fabs(painter->interpolants[i].depth.dy);
        m = max_double(m, painter->interpolant_count == 1 ? min_double(dx, dy) / 2 : dx + dy);
    }
    const double r = MAX_OFFSET_STEPS * painter->ledger->leeway.depth_step;
    return fabsf(painter->figure->offset_factor) * m + fabsf(painter->figure->offset_units) * r;
}

static DepthRange depth_at(const Painter *painter, Range z) {
    z = range_widen(z, DEPTH_ERROR + offset_slack(painter) + painter->overshoot);
    DepthRange depth = ledger_depth(painter->ledger, z, painter->surface);
    if (painter->figure->kind == FIGURE_LINE && (z.low < 0 || z.high > DEPTH_MAX) &&
        excuses(&painter->ledger->leeway, DEVIATION_UNCLAMPED_LINE_DEPTH)) {
        depth.low = 0;
        depth.high = UINT32_MAX;
    }
    return depth;
}

static void apply_coverage(ColorChoices *colors, Range share) {
    for (int32_t i = 0; (share.low != 1 || share.high != 1) && i < colors->count; i++) {
        colors->color[i].low[ALPHA] *= (float)share.low;
        colors->color[i].high[ALPHA] *= (float)share.high;
        colors->color[i] = color_clamp(colors->color[i]);
    }
}

/* Unless `hides`, it returns true. Otherwise it spares the colours of a fragment that is hidden. */
static bool make_fragment(const Painter *painter, int32_t x, int32_t y, bool hides,
                          FragmentRange *fragment) {
    const WindowPoint at = {x + 0.5, y + 0.5};
    if (painter->refit) {
        painter->refit(painter->user, at);
    }
    uint64_t chosen = 0;
    Range z = {INFINITY, -INFINITY};
    for (int32_t i = 0; i < painter->interpolant_count; i++) {
        const Interpolant *interpolant = &painter->interpolants[i];
        if ((i == painter->interpolant_count - 1 && !chosen) ||
            interpolant_may_contain(interpolant, at)) {
            chosen |= UINT64_C(1) << i;
            z = range_hull(z, interpolant_linear_range(interpolant, &interpolant->depth, at));
        }
    }
    fragment->depth = depth_at(painter, z);
    if (hides && ledger_hides(painter->ledger, painter->state, x, y, fragment->depth)) {
        return false;
    }
    fragment->colors.count = 0;
    for (; chosen; chosen &= chosen - 1) {
        shade_choices(painter->state, &painter->interpolants[__builtin_ctzll(chosen)], at,
                      &painter->ledger->leeway, &fragment->colors);
    }
    apply_coverage(&fragment->colors, painter->share);
    return true;
}

/* A figure's own conditions go first, since they hold for all of its pixels. */
static PossibleCoverage under_conditions(const Figure *figure, PossibleCoverage coverage) {
    coverage.optional |= figure->optional;
    if (figure->condition_count == 0) {
        return coverage;
    }
    const PossibleCoverage own = coverage;
    coverage.decision_count = figure->condition_count;
    coverage.decisions[0] = figure->conditions[0];
    coverage.decisions[1] = figure->conditions[1];
    if (own.decision_count == 1 && coverage.decision_count == 1) {
        coverage.decisions[coverage.decision_count++] = own.decisions[0];
    } else {
        coverage.optional |= own.decision_count > 0;
    }
    return coverage;
}

void paint_pixel(const Painter *painter, int32_t x, int32_t y, PossibleCoverage coverage) {
    FragmentRange fragment;
    fragment.coverage = under_conditions(painter->figure, coverage);
    if (ledger_wants(painter->ledger, x, y) &&
        (!painter->figure->outline || takes_turn(painter->figure, x, y, &fragment.coverage)) &&
        make_fragment(painter, x, y, true, &fragment)) {
        ledger_apply(painter->ledger, painter->state, (PixelRun){x, x + 1, y}, &fragment);
    }
}

/* Whether every fragment of a row is the same, as far as it matters. */
static bool is_uniform(const Painter *painter) {
    const DrawState *state = painter->state;
    const Interpolant *interpolant = painter->interpolants;
    const bool uses_depth = state->depth.func != COMPARE_ALWAYS || state->depth.write;
    return painter->interpolant_count == 1 && interpolant->primary.flat && state->unit_count == 0 &&
           !state->color_sum && state->fog.mode == FOG_OFF &&
           (!uses_depth || interpolant->depth.dx == 0);
}

static void paint_run(const Painter *painter, PixelRun run, PossibleCoverage coverage) {
    if (is_uniform(painter)) {
        FragmentRange fragment;
        fragment.coverage = under_conditions(painter->figure, coverage);
        make_fragment(painter, run.x0, run.y, false, &fragment);
        ledger_apply(painter->ledger, painter->state, run, &fragment);
        return;
    }
    for (int32_t x = run.x0; x < run.x1; x++) {
        paint_pixel(painter, x, run.y, coverage);
    }
}

Box painter_clip(const Painter *painter, Box box) {
    return ledger_clip(painter->ledger, box_intersect(box, painter->bounds));
}

void paint_box(const Painter *painter, Box box, PossibleCoverage coverage) {
    box = painter_clip(painter, box);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            paint_pixel(painter, x, y, coverage);
        }
    }
}

/* Where a driver's own triangles meet is not known, but a crack between them is a lone pixel. */
static void paint_covered(const Painter *painter, const Silhouette *silhouette, int32_t x,
                          int32_t y, PossibleCoverage coverage) {
    const Leeway *leeway = &painter->ledger->leeway;
    coverage.overlaps = excuses(leeway, DEVIATION_DOUBLED_EDGES);
    if (excuses(leeway, DEVIATION_CRACKED_SEAMS) && ledger_wants_alone(painter->ledger, x, y)) {
        coverage = COVERAGE_OPTIONAL;
        paint_pixel(painter, x, y, coverage);
    } else if (coverage.overlaps && silhouette_may_seam(silhouette, x, y)) {
        paint_pixel(painter, x, y, COVERAGE_OPTIONAL);
    }
    paint_pixel(painter, x, y, coverage);
}

/* Section 3.5.2. */
static bool passes_stipple(const uint32_t *pattern, int32_t x, int32_t y) {
    return !pattern || (pattern[y % STIPPLE_SIZE] & UINT32_C(1) << x % STIPPLE_SIZE) != 0;
}

static const uint32_t *stipple_of(const Painter *painter) {
    const uint32_t *pattern = painter->state->stipple;
    uint32_t any = 0;
    for (int y = 0; pattern && y < STIPPLE_SIZE; y++) {
        any |= pattern[y];
    }
    return pattern && !any && excuses(&painter->ledger->leeway, DEVIATION_IGNORED_EMPTY_STIPPLE)
               ? NULL
               : pattern;
}

bool passes_polygon_stipple(const Painter *painter, int32_t x, int32_t y) {
    return passes_stipple(stipple_of(painter), x, y);
}

void paint_silhouette(const Painter *painter, const Silhouette *silhouette) {
    const uint32_t *stipple = stipple_of(painter);
    const Box box = painter_clip(painter, silhouette->box);
    const Leeway *leeway = &painter->ledger->leeway;
    const bool overlaps = excuses(leeway, DEVIATION_DOUBLED_EDGES);
    const bool is_plain = !excuses(leeway, DEVIATION_CRACKED_SEAMS) && !overlaps && !stipple;
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0, end; x < box.x1; x = end) {
            end = min_int(silhouette_run_end(silhouette, x, y), box.x1);
            const PossibleCoverage coverage = silhouette_coverage(silhouette, x, y);
            if (coverage.possible && is_plain) {
                paint_run(painter, (PixelRun){x, end, y}, coverage);
            }
            for (int32_t at = x; coverage.possible && !is_plain && at < end; at++) {
                if (ledger_wants(painter->ledger, at, y) && passes_stipple(stipple, at, y)) {
                    paint_covered(painter, silhouette, at, y, coverage);
                }
            }
        }
    }
}
