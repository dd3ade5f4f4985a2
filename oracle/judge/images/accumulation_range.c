#include "oracle/judge/images/accumulation_range.h"

#include <math.h>
#include <stdlib.h>

#include "oracle/judge/leeway/rounding.h"

struct AccumulatedPixel {
    ColorRange value; /* in 255ths */
    bool is_known;
    const char *feature; /* that makes it unknown; NULL before it is first set */
};

static ColorRange times(ColorRange a, Vec4 factor) {
    const Vec4 p = a.low * factor, q = a.high * factor;
    return (ColorRange){vec_min(p, q), vec_max(p, q)};
}

/* A signed component of b bits has steps of 1 / (2^(b-1) - 1), and each operation may lose one. A
 * value that only this error takes past 1 is taken to stop there. */
static AccumulatedPixel kept(ColorRange value, const Leeway *leeway) {
    const float step = 255 / (ldexpf(1, habit_of(leeway, HABIT_ACCUM_BITS) - 1) - 1);
    const IntChannels within = (value.low <= 255 + step) & (value.high >= -255 - step);
    if (!(within[RED] & within[GREEN] & within[BLUE] & within[ALPHA])) {
        return (AccumulatedPixel){.feature = "an accumulation past 1, which is undefined"};
    }
    return (AccumulatedPixel){color_widen(value, step), true};
}

static AccumulatedPixel gathered(const Sheets *sheets, AccumulatedPixel pixel,
                                 const Accumulation *op, TexelIndex at) {
    const TexelBounds color = shadow_read(op->target.color[0].image, ASPECT_COLOR, at);
    if (color.knowledge != TEXEL_BOUNDED) {
        return (AccumulatedPixel){.feature = bounds_miss(sheets->demands, color)};
    }
    const ColorRange term = times(bounds_color(color), splat(op->value[0]));
    if (op->operation == ACCUM_LOAD) {
        return kept(term, &sheets->window->leeway);
    }
    return pixel.is_known ? kept(color_add(pixel.value, term), &sheets->window->leeway) : pixel;
}

static void return_pixel(Ledger *ledger, const AccumulatedPixel *pixel, const Accumulation *op,
                         TexelIndex at) {
    if (!pixel->is_known) {
        ledger_forget(ledger, at.x, at.y, BUFFER_COLOR,
                      pixel->feature ? pixel->feature
                                     : "an accumulation buffer that was never set");
        return;
    }
    const ColorRange color = color_clamp(times(pixel->value, splat(op->value[0])));
    const Wipe wipe = {
        .color = buffered(&ledger->leeway, HABIT_STORE, op->dithers, color, STORE_SLACK),
        .color_mask = op->color_mask,
        .whole_buffers = op->color_mask == UINT32_MAX ? BUFFER_COLOR : 0,
    };
    ledger_wipe(ledger, at.x, at.y, &wipe);
}

static void operate(const Sheets *sheets, AccumulatedPixel *pixel, const Accumulation *op,
                    TexelIndex at) {
    const Leeway *leeway = &sheets->window->leeway;
    const ColorRange value = color_exactly(vec_from_state(op->value));
    if (op->operation == ACCUM_CLEAR) {
        *pixel = kept(value, leeway);
    } else if (op->operation == ACCUM_LOAD || op->operation == ACCUM_ACCUMULATE) {
        *pixel = gathered(sheets, *pixel, op, at);
    } else if (op->operation == ACCUM_RETURN && op->target.color[0].image) {
        return_pixel(sheets->window, pixel, op, at);
    } else if (op->operation == ACCUM_ADD && pixel->is_known) {
        *pixel = kept(color_add(pixel->value, value), leeway);
    } else if (op->operation == ACCUM_MULTIPLY && pixel->is_known) {
        /* Version 1.5 clamps the factor, and later ones do not. */
        const float clamped = fminf(fmaxf(op->value[0], -1), 1);
        *pixel = kept(color_hull(times(pixel->value, splat(op->value[0])),
                                 times(pixel->value, splat(clamped))),
                      leeway);
    }
}

void accumulate_ranges(Sheets *sheets, AccumulatedPixel **buffer,
                       const Accumulation *accumulation) {
    const Ledger *window = sheets->window;
    sheets_meet(sheets, &accumulation->target);
    *buffer = *buffer ? *buffer : calloc(ledger_size(window), sizeof **buffer);
    sheets->demands->out_of_memory |= !*buffer;
    const Box box = ledger_clip(window, accumulation->bounds);
    for (TexelIndex at = {0, box.y0}; *buffer && at.y < box.y1; at.y++) {
        for (at.x = box.x0; at.x < box.x1; at.x++) {
            if (ledger_wants(window, at.x, at.y)) {
                operate(sheets, *buffer + ledger_index(window, at.x, at.y), accumulation, at);
            }
        }
    }
}
