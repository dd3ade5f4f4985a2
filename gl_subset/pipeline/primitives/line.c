#include "gl_subset/pipeline/primitives/line.h"

#include <stdlib.h>

#include "gl_subset/pipeline/primitives/clip.h"
#include "gl_subset/pipeline/primitives/output.h"
#include "gl_subset/pipeline/primitives/report.h"

enum { HALF = SUBPIXELS / 2, STIPPLE_BITS = 16 };

/* In subpixels. */
typedef struct Offset {
    int32_t major, minor;
} Offset;

/* Lines go every way, so the code selects between axes and directions without branching. */
typedef struct LineSegment {
    const Vec4 *from, *to;
    int32_t x, y, dx, dy; /* in subpixels */

    /* For an aliased segment. Its fragments lie in columns across the major axis. */
    int32_t steep; /* all ones when the major axis is y */
    Offset start, way;
    int32_t width;
    int32_t first_boundary, step; /* in pixels: where the first column begins, and 1 or -1 */
    float major_rate, minor_rate; /* how t changes over a subpixel along each axis */

    /* For a smooth one, in pixels. */
    float length, half_width;
} LineSegment;

static inline Offset swap_if_steep(const LineSegment *segment, int32_t x, int32_t y) {
    const int32_t difference = (x ^ y) & segment->steep;
    return (Offset){x ^ difference, y ^ difference};
}

/* Draws the part from `begin` to `end`, in pixels from the start. */
typedef void DrawDash(Pipeline *pipeline, const LineSegment *segment, int32_t begin, int32_t end);

/* A vertex with the data that equations 3.4 and 3.5 give at `t`, which may be outside [0, 1]. */
static inline void interpolate(const LineSegment *segment, int32_t slots, float x, float y, float t,
                               Vec4 *out) {
    const Vec4 *a = segment->from;
    const Vec4 *b = segment->to;
    const float z = (*a)[2] + ((*b)[2] - (*a)[2]) * t;
    float w = (*a)[3];
    if (w != (*b)[3]) {
        /* Far enough past an end, the line would reach the horizon. */
        const float ratio = w / (*b)[3];
        const float q = max_float(1 + (ratio - 1) * t, min_float(ratio, 1) / 2);
        t = t * ratio / q;
        w /= q;
    }
    out[SLOT_POSITION] = (Vec4){x, y, z, w};
    for (int32_t slot = SLOT_COLOR; slot < slots; slot++) {
        out[slot] = a[slot] + (b[slot] - a[slot]) * t;
    }
}

/* The diamond-exit rule as a boundary between columns: a segment that ends at the point stops
 * there, and one that starts at the point goes on from there. The point counts as a little to the
 * left of where it is, and even less below. */
static inline int32_t column_boundary(const LineSegment *segment, Offset point) {
    const int32_t shifted = point.minor - (segment->width - 1) * HALF;
    const int32_t along = ((point.major - 1) & (SUBPIXELS - 1)) + 1 - HALF;
    const int32_t across = ((shifted - 1) & (SUBPIXELS - 1)) + 1 - HALF;
    const int32_t right_of_centre = swap_if_steep(segment, along, across).major > 0;
    const int32_t in_diamond = abs(along) + abs(across) - right_of_centre < HALF;
    const int32_t past = (in_diamond & (segment->step < 0)) | (!in_diamond & (along > 0));
    return ((point.major - 1) >> SUBPIXEL_BITS) + past;
}

/* How far along the minor axis the line has gone. It is rounded to the side that the
 * specification's small shift favours, so that a line through a tie takes the right pixel. */
static inline int32_t minor_offset(const LineSegment *segment, int32_t major_offset) {
    const int64_t run = abs(segment->way.major);
    const int64_t rise = (int64_t)major_offset * segment->step * segment->way.minor;
    const int64_t remainder = rise % run;
    const int32_t up = !segment->steep & (segment->way.minor * segment->step > 0);
    return (int32_t)(rise / run) + (up & (remainder > 0)) - (!up & (remainder < 0));
}

static inline void column_corner(const LineSegment *segment, int32_t slots, Offset at, float t,
                                 Vec4 *out) {
    const Offset xy = swap_if_steep(segment, at.major, at.minor);
    interpolate(segment, slots, (float)xy.major / SUBPIXELS, (float)xy.minor / SUBPIXELS, t, out);
}

/* The two corners on one boundary. */
static inline void column_corners(const LineSegment *segment, int32_t slots, int32_t columns,
                                  Vec4 *low, Vec4 *high) {
    const int32_t major = (segment->first_boundary + columns * segment->step) * SUBPIXELS;
    const int32_t along = major - segment->start.major;
    const int32_t across = minor_offset(segment, along);
    const int32_t minor = segment->start.minor + across;
    const int32_t reach = segment->width * HALF;
    const float t = (float)along * segment->major_rate + (float)across * segment->minor_rate;
    /* A wide line's column repeats the data of one fragment. */
    const float lean = segment->width == 1 ? HALF * segment->minor_rate : 0;
    column_corner(segment, slots, (Offset){major, minor - reach}, t - lean, low);
    column_corner(segment, slots, (Offset){major, minor + reach}, t + lean, high);
}

static void draw_aliased_dash(Pipeline *pipeline, const LineSegment *segment, int32_t begin,
                              int32_t end) {
    const ptrdiff_t slots = pipeline->draw->plan.slot_count;
    const Vec4 change = *segment->to - *segment->from;
    const bool rectangle = segment->way.minor == 0 && change[2] == 0 && change[3] == 0;
    Vec4 *out = output_reserve(pipeline, 4);
    column_corners(segment, pipeline->draw->plan.slot_count, begin, out,
                   out + (rectangle ? 2 : 3) * slots);
    column_corners(segment, pipeline->draw->plan.slot_count, end, out + slots,
                   out + (rectangle ? 3 : 2) * slots);
    output_fan(pipeline, rectangle ? 3 : 4, 0, rectangle ? SHAPE_RECTANGLE : SHAPE_TRIANGLE);
}

/* The dash's rectangle, grown by half a pixel, with each corner's distances inside its sides. */
static void draw_smooth_dash(Pipeline *pipeline, const LineSegment *segment, int32_t begin,
                             int32_t end) {
    const int32_t slots = pipeline->draw->plan.slot_count;
    const float dx = (float)segment->dx / SUBPIXELS / segment->length;
    const float dy = (float)segment->dy / SUBPIXELS / segment->length;
    const float first = (float)begin - 0.5f;
    const float last = min_float((float)end, segment->length) + 0.5f;
    const float reach = segment->half_width + 0.5f;
    Vec4 *out = output_reserve(pipeline, 4);
    for (int32_t corner = 0; corner < 4; corner++, out += slots + 1) {
        const float along = corner == 0 || corner == 3 ? first : last;
        const float across = corner < 2 ? -reach : reach;
        const float x = (float)segment->x / SUBPIXELS + (dx * along - dy * across);
        const float y = (float)segment->y / SUBPIXELS + (dy * along + dx * across);
        interpolate(segment, slots, x, y, along / segment->length, out);
        out[slots] = (Vec4){reach - across, reach + across, along - first, last - along};
    }
    output_fan(pipeline, 4, 0, SHAPE_TRIANGLE);
}

static void draw_stippled(Pipeline *pipeline, const LineSegment *segment, int32_t length,
                          DrawDash *draw) {
    const LineState *state = &pipeline->draw->lines.state;
    const int32_t repeat = state->stipple_repeat;
    const int32_t counter = pipeline->stipple_counter;
    int32_t dash_start = 0;
    for (int32_t at = 0; at < length;) {
        const int32_t bit = (counter + at) / repeat;
        const int32_t next = min_int((bit + 1) * repeat - counter, length);
        if (!(state->stipple_pattern >> bit % STIPPLE_BITS & 1)) {
            if (dash_start < at) {
                draw(pipeline, segment, dash_start, at);
            }
            dash_start = next;
        }
        at = next;
    }
    if (dash_start < length) {
        draw(pipeline, segment, dash_start, length);
    }
    pipeline->stipple_counter = (counter + length) % (repeat * STIPPLE_BITS);
}

/* These two return the length in stipple steps. */
static int32_t measure_aliased(LineSegment *segment, float width) {
    const float dx = (float)segment->dx;
    const float dy = (float)segment->dy;
    segment->steep = -(abs(segment->dy) > abs(segment->dx));
    const Offset start = segment->start = swap_if_steep(segment, segment->x, segment->y);
    const Offset way = segment->way = swap_if_steep(segment, segment->dx, segment->dy);
    segment->step = 1 - 2 * (way.major < 0);
    segment->width = (int32_t)(width + 0.5f);
    segment->major_rate = (float)way.major / (dx * dx + dy * dy);
    segment->minor_rate = (float)way.minor / (dx * dx + dy * dy);
    segment->first_boundary = column_boundary(segment, start);
    const Offset end = {start.major + way.major, start.minor + way.minor};
    return (column_boundary(segment, end) - segment->first_boundary) * segment->step;
}

static int32_t measure_smooth(LineSegment *segment, float width) {
    segment->length = vec4_length((Vec4){(float)segment->dx, (float)segment->dy}) / SUBPIXELS;
    segment->half_width = width / 2;
    const int32_t whole = (int32_t)segment->length;
    return whole + ((float)whole < segment->length);
}

static void draw_segment(Pipeline *pipeline, const Vec4 *from, const Vec4 *to, float width) {
    LineSegment segment = {from, to, snap((*from)[0]), snap((*from)[1]), .width = 1};
    segment.dx = snap((*to)[0]) - segment.x;
    segment.dy = snap((*to)[1]) - segment.y;
    if ((segment.dx | segment.dy) == 0) {
        return;
    }
    const bool smooth = pipeline->output.state->auxiliary.kind == AUXILIARY_EDGES;
    const int32_t length =
        smooth ? measure_smooth(&segment, width) : measure_aliased(&segment, width);
    DrawDash *draw = smooth ? draw_smooth_dash : draw_aliased_dash;
    if (length > 0 && pipeline->draw->lines.stippled) {
        draw_stippled(pipeline, &segment, length, draw);
    } else if (length > 0) {
        draw(pipeline, &segment, 0, length);
    }
}

void line_rasterize(Pipeline *pipeline, const Vec4 *from, const Vec4 *to) {
    const Draw *draw = pipeline->draw;
    const float width = clamp_float(draw->lines.state.width, 1, MAX_LINE_WIDTH);
    const bool begins = pipeline->line_begins;
    pipeline->line_begins = false;
    pipeline->stipple_counter = begins ? 0 : pipeline->stipple_counter;
    if (!draw_renders(draw)) {
        report_token(draw->to.report, begins ? GL_LINE_RESET_TOKEN : GL_LINE_TOKEN);
        output_report(pipeline, from);
        output_report(pipeline, to);
    } else {
        draw_segment(pipeline, from, to, width);
    }
}

static void draw_clipped_or_flat(Pipeline *pipeline, uint32_t from, uint32_t to, bool clips) {
    const VertexPlan *plan = &pipeline->draw->plan;
    Clipped line;
    line.count = 2;
    line.made_count = 0;
    line.corners[0] = cached_corner(pipeline, from, true);
    line.corners[1] = cached_corner(pipeline, to, true);
    if (clips && !clip_shape(plan, &line, false)) {
        return;
    }
    Vec4 ends[2][MAX_SLOTS];
    for (int32_t i = 0; i < 2; i++) {
        copy_vertex(ends[i], line.corners[i].slots, plan->slot_count);
        if (pipeline->flat) {
            copy_colors(plan, ends[i], cached_vertex(pipeline, to), FACE_FRONT);
        }
    }
    line_rasterize(pipeline, ends[0], ends[1]);
}

void line_draw(Pipeline *pipeline, uint32_t from, uint32_t to) {
    const Outcode *codes = pipeline->cache.codes;
    const bool clips = codes[from] | codes[to];
    if (!clips && !pipeline->flat) {
        line_rasterize(pipeline, cached_vertex(pipeline, from), cached_vertex(pipeline, to));
    } else if (!(codes[from] & codes[to] & OUTSIDE_PLANES)) {
        draw_clipped_or_flat(pipeline, from, to, clips);
    }
}
