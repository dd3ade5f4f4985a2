#include "oracle/judge/outcome.h"

#include <stdlib.h>

bool outcome_allows(const Outcome *outcome, uint32_t pixel) {
    return color_contains(outcome_color(outcome), color_exactly(vec_from_pixel(pixel)));
}

bool outcome_has_decided(const Outcome *outcome, Decision decision) {
    for (int i = 0; i < MAX_DECISIONS; i++) {
        if (outcome->decisions[i] == decision) {
            return true;
        }
    }
    return false;
}

bool outcome_decide(Outcome *outcome, Decision decision) {
    if (outcome_has_decided(outcome, opposite(decision))) {
        return false;
    }
    if (!outcome_has_decided(outcome, decision)) {
        memmove(outcome->decisions + 1, outcome->decisions, sizeof(Decision[MAX_DECISIONS - 1]));
        outcome->decisions[0] = decision;
    }
    return true;
}

static bool hold_the_same(const Outcome *a, const Outcome *b) {
    return a->low == b->low && a->high == b->high && a->stencil == b->stencil &&
           a->depth.low == b->depth.low && a->depth.high == b->depth.high &&
           a->depth.source == b->depth.source;
}

/* The two have the same stencil value. */
static void merge(Outcome *into, const Outcome *other) {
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

static int32_t color_distance(const Outcome *a, const Outcome *b) {
    int32_t distance = 0;
    for (int i = 0; i < CHANNELS; i++) {
        distance += abs(byte_of(a->low, i) - byte_of(b->low, i)) +
                    abs(byte_of(a->high, i) - byte_of(b->high, i));
    }
    return distance;
}

static Outcome *most_similar(OutcomeSet *set, const Outcome *outcome) {
    Outcome *best = NULL;
    for (Outcome *other = set->outcome; other < set->outcome + set->count; other++) {
        if (other != outcome && other->stencil == outcome->stencil &&
            (!best || color_distance(other, outcome) < color_distance(best, outcome))) {
            best = other;
        }
    }
    return best;
}

/* Makes room by merging two of the others. False when all have different stencil values. */
static bool displace_one(OutcomeSet *set, const Outcome *outcome) {
    for (Outcome *old = set->outcome; old < set->outcome + set->count; old++) {
        Outcome *similar = most_similar(set, old);
        if (similar) {
            merge(similar, old);
            *old = *outcome;
            return true;
        }
    }
    return false;
}

void outcomes_add(OutcomeSet *set, const Outcome *outcome) {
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
    Outcome *similar = most_similar(set, outcome);
    if (similar) {
        merge(similar, outcome);
    } else {
        set->overflowed |= !displace_one(set, outcome);
    }
}
