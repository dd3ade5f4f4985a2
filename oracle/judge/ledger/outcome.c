#include "oracle/judge/ledger/outcome.h"

#include <string.h>

bool outcome_allows(const PixelOutcome *outcome, uint32_t pixel) {
    return color_contains(outcome_color(outcome), color_exactly(vec_from_pixel(pixel)));
}

bool outcome_has_decided(const PixelOutcome *outcome, Decision decision) {
    for (int i = 0; i < MAX_DECISIONS; i++) {
        if (outcome->decisions[i] == decision) {
            return true;
        }
    }
    return false;
}

bool outcome_decide(PixelOutcome *outcome, Decision decision) {
    if (outcome_has_decided(outcome, opposite(decision))) {
        return false;
    }
    if (!outcome_has_decided(outcome, decision)) {
        memmove(outcome->decisions + 1, outcome->decisions, sizeof(Decision[MAX_DECISIONS - 1]));
        outcome->decisions[0] = decision;
    }
    return true;
}

static bool hold_the_same(const PixelOutcome *a, const PixelOutcome *b) {
    return a->low == b->low && a->high == b->high && a->stencil == b->stencil &&
           a->depth.low == b->depth.low && a->depth.high == b->depth.high &&
           a->depth.source == b->depth.source;
}

/* The two have the same stencil value. */
static void merge(PixelOutcome *into, const PixelOutcome *other) {
    const ColorRange color = color_hull(outcome_color(into), outcome_color(other));
    into->low = vec_to_pixel(color.low);
    into->high = vec_to_pixel(color.high);
    into->depth = (DepthRange){
        into->depth.low < other->depth.low ? into->depth.low : other->depth.low,
        into->depth.high > other->depth.high ? into->depth.high : other->depth.high,
        into->depth.source == other->depth.source ? into->depth.source : FINGERPRINT_NONE,
    };
    for (int i = 0; i < MAX_DECISIONS; i++) {
        if (!outcome_has_decided(other, into->decisions[i])) {
            into->decisions[i] = FINGERPRINT_NONE;
        }
    }
}

static float color_distance(const PixelOutcome *a, const PixelOutcome *b) {
    const ColorRange p = outcome_color(a), q = outcome_color(b);
    const Vec4 apart =
        vec_max(p.low - q.low, q.low - p.low) + vec_max(p.high - q.high, q.high - p.high);
    return apart[RED] + apart[GREEN] + apart[BLUE] + apart[ALPHA];
}

static PixelOutcome *most_similar(OutcomeSet *set, const PixelOutcome *outcome) {
    PixelOutcome *best = NULL;
    for (PixelOutcome *other = set->outcome; other < set->outcome + set->count; other++) {
        if (other != outcome && other->stencil == outcome->stencil &&
            (!best || color_distance(other, outcome) < color_distance(best, outcome))) {
            best = other;
        }
    }
    return best;
}

/* Makes room by merging two of the others. False when all have different stencil values. */
static bool displace_one(OutcomeSet *set, const PixelOutcome *outcome) {
    for (PixelOutcome *old = set->outcome; old < set->outcome + set->count; old++) {
        PixelOutcome *similar = most_similar(set, old);
        if (similar) {
            merge(similar, old);
            *old = *outcome;
            return true;
        }
    }
    return false;
}

void outcomes_add(OutcomeSet *set, const PixelOutcome *outcome) {
    for (int32_t i = 0; i < set->count; i++) {
        if (hold_the_same(&set->outcome[i], outcome)) {
            merge(&set->outcome[i], outcome);
            return;
        }
    }
    if (set->count < MAX_OUTCOMES) {
        set->outcome[set->count++] = *outcome;
        return;
    }
    PixelOutcome *similar = most_similar(set, outcome);
    if (similar) {
        merge(similar, outcome);
    } else {
        set->overflowed |= !displace_one(set, outcome);
    }
}
