/* Bitmaps and pixel rectangles (sections 3.6.4, 3.7 and 4.3.1). */
#include "oracle/judge/figure/figure_range.h"

#include <math.h>
#include <stdlib.h>

#include "backend/fragment_stages.h"
#include "oracle/judge/figure/raster_data.h"
#include "oracle/judge/images/texel_range.h"

/* Further than any window, and still a pixel's number. */
#define FAR_AWAY 0x1p30

enum { MAX_GROUPS_IN_DOUBT = 8 }; /* at one pixel, along one axis */

/* Along one axis, the two extremes of where a driver may put the rectangle. */
typedef struct FieldAxis {
    double origin[2]; /* of the first group; the lesser first */
    double zoom;
    int32_t count;
    uint32_t ways[2]; /* of the rectangle's four, those that take each origin */
    bool is_rigid;    /* all of its boundaries go one way */
} FieldAxis;

typedef struct FieldPainter {
    Painter painter;
    RasterData data;
    FieldAxis axis[2];
    Fingerprint place; /* the choice of origins */
    bool met_bit;      /* at the pixel that is being painted */
} FieldPainter;

/* The raster position has a vertex's error, and may be snapped as a vertex is. */
static Range snapped(const Figure *figure, double coordinate, const Leeway *leeway) {
    const double error = figure->field->is_exact ? 0 : transform_error(figure, coordinate);
    const Range on_grid = {floor((coordinate - error) / leeway->grid) * leeway->grid,
                           ceil((coordinate + error) / leeway->grid) * leeway->grid};
    return range_widen(on_grid, imprecision_of(leeway, PRECISION_POSITIONS));
}

/* Where the first group may begin. With a zoom that is not whole, each boundary has an error of its
 * own. Section 3.7 takes a bitmap's floor. */
static Range origin_range(const Painter *painter, double position, bool is_rigid) {
    const Leeway *leeway = &painter->ledger->leeway;
    Range origin = snapped(painter->figure, position, leeway);
    if (painter->state->auxiliary.kind == AUXILIARY_BITMAP) {
        return (Range){floor(origin.low), floor(origin.high)};
    }
    if (excuses(leeway, DEVIATION_ROUNDED_RASTER_POSITION)) {
        origin = (Range){ceil(origin.low - 0.5), floor(origin.high + 0.5)};
    }
    return is_rigid ? origin : range_widen(origin, leeway->grid);
}

static FieldAxis axis_of(const Painter *painter, int axis) {
    const PixelField *field = painter->figure->field;
    const double position =
        (double)painter->figure->vertices[0][SLOT_POSITION][axis] - field->origin[axis];
    const float zoom = field->zoom[axis];
    const bool is_rigid = zoom == floorf(zoom);
    const Range origin = origin_range(painter, position, is_rigid);
    return (FieldAxis){
        .origin = {origin.low, origin.high},
        .zoom = zoom,
        .count = axis == 0 ? field->width : field->height,
        .ways = {axis == 0 ? 0x5 : 0x3, axis == 0 ? 0xa : 0xc},
        .is_rigid = is_rigid,
    };
}

/* The group whose rectangle has the pixel's centre inside it, or on its left or bottom side. -1 and
 * the count stand for any beyond the ends. */
static int32_t group_at(const FieldAxis *axis, int side, int32_t pixel) {
    const double n = (pixel + 0.5 - axis->origin[side]) / axis->zoom;
    return (int32_t)min_double(max_double(axis->zoom > 0 ? floor(n) : ceil(n) - 1, -1),
                               axis->count);
}

static Range extent_of(const FieldAxis *axis) {
    const double length = axis->zoom * axis->count;
    return (Range){axis->origin[0] + min_double(length, 0),
                   axis->origin[1] + max_double(length, 0)};
}

static void paint_color(FieldPainter *self, TexelIndex group, int32_t x, int32_t y,
                        PossibleCoverage coverage) {
    if (!self->data.has_any_color) {
        self->data.interpolant.primary.flat_color = texel_color_range(
            self->data.state.auxiliary.image, group, &self->painter.ledger->leeway);
    }
    paint_pixel(&self->painter, x, y, coverage);
}

/* Only the planes at 0 and 1 are known to have the depths of another surface. */
static Fingerprint surface_of_group(DepthRange depth, Fingerprint rectangle, TexelIndex group) {
    if (depth.high == 0 || depth.low == DEPTH_MAX) {
        return level_surface(depth.high == 0 ? 0 : 1);
    }
    const Fingerprint print = fingerprint_add(rectangle, (float)depth.low);
    return fingerprint_add(fingerprint_add(print, (float)group.x), (float)group.y);
}

static void paint_depth(FieldPainter *self, TexelIndex group, int32_t x, int32_t y,
                        PossibleCoverage coverage) {
    const DepthRange depth =
        texel_depth_range(self->data.state.auxiliary.image, group, &self->painter.ledger->leeway);
    self->data.interpolant.depth = (Plane){.origin = ((double)depth.low + depth.high) / 2,
                                           .error = ((double)depth.high - depth.low) / 2};
    self->painter.surface = surface_of_group(depth, self->place, group);
    paint_pixel(&self->painter, x, y, coverage);
}

/* As a fragment that passes every test, and replaces the stencil value. */
static void paint_stencil(FieldPainter *self, TexelIndex group, int32_t x, int32_t y,
                          PossibleCoverage coverage) {
    const StencilChoices choices = texel_stencil_choices(self->data.state.auxiliary.image, group);
    if (choices.unknown) {
        ledger_give_up(self->painter.ledger, (Box){x, y, x + 1, y + 1}, choices.unknown);
        return;
    }
    for (int i = 0; i < (choices.value[0] == choices.value[1] ? 1 : 2); i++) {
        self->data.state.stencil.reference = choices.value[i];
        coverage.optional |= i > 0;
        if (self->data.state.depth.write) {
            paint_depth(self, group, x, y, coverage);
        } else {
            paint_pixel(&self->painter, x, y, coverage);
        }
    }
}

static Cell *cell_of(const FieldPainter *self, int32_t x, int32_t y) {
    return &self->painter.ledger->cells[ledger_index(self->painter.ledger, x, y)];
}

/* Mesa merges only bitmaps of one colour, which shows only if a second fragment has more effect. */
static bool may_be_merged(const FieldPainter *self, int32_t x, int32_t y) {
    const StageSet cumulative = STAGE_BLEND | STAGE_LOGIC_OP | STAGE_STENCIL_TEST;
    return cell_of(self, x, y)->met_bitmap && draw_state_stages(&self->data.state) & cumulative &&
           excuses(&self->painter.ledger->leeway, DEVIATION_MERGED_BITMAPS);
}

static void paint_bit(FieldPainter *self, TexelIndex group, int32_t x, int32_t y,
                      PossibleCoverage coverage) {
    if (image_row(self->data.state.auxiliary.image, group.y, 0)[group.x] != 0) {
        coverage.optional |= may_be_merged(self, x, y);
        self->met_bit = true;
        paint_pixel(&self->painter, x, y, coverage);
    }
}

typedef void PaintGroup(FieldPainter *self, TexelIndex group, int32_t x, int32_t y,
                        PossibleCoverage coverage);

static PaintGroup *const PAINT_GROUP[] = {
    [AUXILIARY_BITMAP] = paint_bit,
    [AUXILIARY_COLOR] = paint_color,
    [AUXILIARY_DEPTH] = paint_depth,
    [AUXILIARY_COPY] = paint_stencil,
};

static void paint_group(FieldPainter *self, int32_t n, int32_t m, int32_t x, int32_t y,
                        PossibleCoverage coverage) {
    const PixelField *field = self->painter.figure->field;
    if (box_has_pixel(field->given, n, m)) {
        const TexelIndex group = {field->image_x + n, field->image_y + m, 0};
        PAINT_GROUP[self->data.state.auxiliary.kind](self, group, x, y, coverage);
    } else if (box_has_pixel((Box){0, 0, field->width, field->height}, n, m)) {
        ledger_give_up(self->painter.ledger, (Box){x, y, x + 1, y + 1},
                       "a copy from outside the window, which is undefined");
    }
}

/* The groups along one axis that may reach a pixel. */
typedef struct GroupChoices {
    int32_t first, count, step;
} GroupChoices;

static GroupChoices groups_at(const FieldAxis *axis, int32_t pixel) {
    const int32_t first = group_at(axis, 0, pixel), last = group_at(axis, 1, pixel);
    return (GroupChoices){first, abs(last - first) + 1, last < first ? -1 : 1};
}

static uint32_t ways_to(const FieldAxis *axis, GroupChoices groups, int32_t choice) {
    return groups.count == 2 ? axis->ways[choice] : FOUR_WAYS;
}

/* Of two groups, a decision lets just one reach each outcome. More may come in any combination. */
static void paint_groups(FieldPainter *self, int32_t x, int32_t y, bool may_crack) {
    const GroupChoices n = groups_at(&self->axis[0], x), m = groups_at(&self->axis[1], y);
    if (n.count > MAX_GROUPS_IN_DOUBT || m.count > MAX_GROUPS_IN_DOUBT) {
        ledger_give_up(self->painter.ledger, (Box){x, y, x + 1, y + 1},
                       "a pixel zoom that is finer than the sub-pixel grid");
        return;
    }
    self->met_bit = false;
    for (int32_t j = 0; j < m.count; j++) {
        for (int32_t i = 0; i < n.count; i++) {
            const uint32_t ways = ways_to(&self->axis[0], n, i) & ways_to(&self->axis[1], m, j);
            PossibleCoverage coverage = ways == FOUR_WAYS
                                            ? COVERAGE_CERTAIN
                                            : covered_when(decision_among_four(self->place, ways));
            coverage.optional = may_crack || n.count > 2 || m.count > 2;
            paint_group(self, n.first + i * n.step, m.first + j * m.step, x, y, coverage);
        }
    }
    cell_of(self, x, y)->met_bitmap |= self->met_bit;
}

/* A driver draws the rectangle as triangles, whose seam may miss a lone pixel or draw it twice. */
static void paint_field_pixel(FieldPainter *self, int32_t x, int32_t y) {
    const Ledger *ledger = self->painter.ledger;
    const bool may_crack =
        excuses(&ledger->leeway, DEVIATION_CRACKED_SEAMS) && ledger_wants_alone(ledger, x, y);
    paint_groups(self, x, y, may_crack);
    if (may_crack) {
        paint_groups(self, x, y, true);
    }
}

/* Section 4.3.1: only the write masks apply to stencil indices. */
static void bypass_operations(DrawState *state) {
    state->unit_count = 0;
    state->color_sum = false;
    state->fog.mode = FOG_OFF;
    state->alpha.func = COMPARE_ALWAYS;
    state->color_mask = 0;
    state->stencil = (StencilTest){.enabled = true,
                                   .func = COMPARE_ALWAYS,
                                   .write_mask = state->stencil.write_mask,
                                   .depth_pass = STENCIL_REPLACE};
}

/* The sides of a tie that all of the rectangle takes together, or else one choice of any way. */
static GroupChoices sides_of(const FieldAxis *axis) {
    const bool has_tie = ceil(axis->origin[0] - 0.5) != ceil(axis->origin[1] - 0.5);
    return (GroupChoices){.count = axis->is_rigid && has_tie ? 2 : 1};
}

static void demand_one_place(const FieldPainter *self, Box box) {
    const GroupChoices n = sides_of(&self->axis[0]), m = sides_of(&self->axis[1]);
    Stamp stamp = {.kind = STAMP_PLACE, .candidates = box};
    for (int32_t j = 0; j < m.count; j++) {
        for (int32_t i = 0; i < n.count; i++) {
            const uint32_t ways = ways_to(&self->axis[0], n, i) & ways_to(&self->axis[1], m, j);
            stamp.places[stamp.place_count++] = decision_among_four(self->place, ways);
        }
    }
    if (stamp.place_count > 1 && !box_is_empty(box)) {
        ledger_add_stamp(self->painter.ledger, stamp);
    }
}

static Fingerprint place_of(const Figure *figure) {
    Fingerprint print = FINGERPRINT_START;
    for (int axis = 0; axis < 2; axis++) {
        print = fingerprint_add(print, figure->vertices[0][SLOT_POSITION][axis] -
                                           figure->field->origin[axis]);
        print = fingerprint_add(print, figure->field->zoom[axis]);
    }
    return print;
}

static bool is_tame(const FieldAxis *axis) {
    return fabs(axis->origin[0]) < FAR_AWAY && fabs(axis->zoom) < FAR_AWAY;
}

void draw_pixels_range(Painter painter) {
    FieldPainter self = {painter,
                         {*painter.state},
                         .axis = {axis_of(&painter, 0), axis_of(&painter, 1)},
                         .place = place_of(painter.figure)};
    if (!is_tame(&self.axis[0]) || !is_tame(&self.axis[1])) {
        ledger_give_up(painter.ledger, painter.bounds,
                       "a huge or undefined raster position or zoom");
        return;
    }
    if (self.axis[0].zoom == 0 || self.axis[1].zoom == 0) {
        return;
    }
    if (self.data.state.auxiliary.kind == AUXILIARY_COPY) {
        bypass_operations(&self.data.state);
    }
    raster_data_fit(&self.data, painter.figure, &painter.ledger->leeway);
    self.painter.state = &self.data.state;
    self.painter.interpolants = &self.data.interpolant;
    self.painter.interpolant_count = 1;
    const Box box =
        painter_clip(&painter, box_of_centres(extent_of(&self.axis[0]), extent_of(&self.axis[1])));
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (ledger_wants(painter.ledger, x, y)) {
                paint_field_pixel(&self, x, y);
            }
        }
    }
    demand_one_place(&self, box);
}
