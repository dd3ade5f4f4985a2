#include "oracle/judge/ledger/outcome.h"

#include <string.h>

bool outcome_allows(const PixelOutcome *outcome, uint32_t pixel) {
    return color_contains(outcome_color(outcome), color_exactly(vec_from_pixel(pixel)));
}

/* Where the outcome remembers the same choice, or -1. */
static int find_choice(const PixelOutcome *outcome, Decision decision) {
    for (int i = 0; i < MAX_DECISIONS; i++) {
        if ((outcome->decisions[i] ^ decision) <= way_bits(decision)) {
            return i;
        }
    }
    return -1;
}

/* For two decisions of one choice: the ways that both leave open, or FINGERPRINT_NONE. */
static Decision both(Decision a, Decision b) {
    if (a == b || way_bits(a) == 1) {
        return a == b ? a : FINGERPRINT_NONE;
    }
    return a & b & FOUR_WAYS ? a & b : FINGERPRINT_NONE;
}

/* The ways that either leaves open, or FINGERPRINT_NONE if that is all of them. */
static Decision either(Decision a, Decision b) {
    const Decision neither = both(opposite(a), opposite(b));
    return neither ? opposite(neither) : FINGERPRINT_NONE;
}

bool outcome_has_decided(const PixelOutcome *outcome, Decision decision) {
    const int i = find_choice(outcome, decision);
    return i >= 0 && both(outcome->decisions[i], decision) == outcome->decisions[i];
}

bool outcome_decide(PixelOutcome *outcome, Decision decision) {
    const int i = find_choice(outcome, decision);
    if (i < 0) {
        memmove(outcome->decisions + 1, outcome->decisions, sizeof(Decision[MAX_DECISIONS - 1]));
    } else {
        decision = both(outcome->decisions[i], decision);
    }
    if (decision) {
        outcome->decisions[i < 0 ? 0 : i] = decision;
    }
    return decision != FINGERPRINT_NONE;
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
        const Decision own = into->decisions[i];
        const int j = own ? find_choice(other, own) : -1;
        into->decisions[i] = j < 0 ? FINGERPRINT_NONE : either(own, other->decisions[j]);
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
