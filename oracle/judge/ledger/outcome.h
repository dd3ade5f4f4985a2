/* What one pixel may hold: a set of outcomes, each with its colour, depth and stencil together. */
#ifndef ORACLE_JUDGE_LEDGER_OUTCOME_H
#define ORACLE_JUDGE_LEDGER_OUTCOME_H

#include "oracle/judge/ledger/fingerprint.h"
#include "oracle/judge/range/color_range.h"

/* A choice that was open to the driver: the fingerprint of an edge or a line, plus 1 or 0 for the
 * way that it went. A driver that meets the same edge again must choose the same way, and that is
 * what draws a shared edge exactly once.
 *
 * A choice among four ways lacks a fingerprint's top bit, and ends in a bit for each way that it
 * may have gone. */
typedef uint32_t Decision;

enum { FOUR_WAYS = 0xf };

static inline Decision decision_among_four(Fingerprint choice, uint32_t ways) {
    return (choice >> 1 & ~(uint32_t)FOUR_WAYS) | ways;
}

/* The bits that say which way it went, and not which choice it was. */
static inline uint32_t way_bits(Decision decision) {
    return decision >> 31 ? 1 : FOUR_WAYS;
}

static inline Decision opposite(Decision decision) {
    return decision ^ way_bits(decision);
}

typedef struct DepthRange {
    uint32_t low, high;
    Fingerprint source; /* depths from one source are equal, whatever their value */
} DepthRange;

enum { MAX_DECISIONS = 3, MAX_OUTCOMES = 24 };

typedef struct PixelOutcome {
    uint32_t low, high; /* the colour's bounds, as pixels */
    DepthRange depth;
    Decision decisions[MAX_DECISIONS]; /* the latest first; forgetting one only allows more */
    uint8_t stencil;
} PixelOutcome;

typedef struct OutcomeSet {
    PixelOutcome outcome[MAX_OUTCOMES];
    int32_t count;
    bool overflowed; /* an outcome was lost */
} OutcomeSet;

static inline ColorRange outcome_color(const PixelOutcome *outcome) {
    return (ColorRange){vec_from_pixel(outcome->low), vec_from_pixel(outcome->high)};
}

/* Section 4.2.2: both change the bits that are set in the mask. */
static inline void outcome_write_color(PixelOutcome *outcome, ColorRange bytes, uint32_t mask) {
    outcome->low = (outcome->low & ~mask) | (vec_to_pixel(bytes.low) & mask);
    outcome->high = (outcome->high & ~mask) | (vec_to_pixel(bytes.high) & mask);
}

static inline void outcome_write_stencil(PixelOutcome *outcome, uint8_t value, uint8_t mask) {
    outcome->stencil = (uint8_t)((outcome->stencil & ~mask) | (value & mask));
}

bool outcome_allows(const PixelOutcome *outcome, uint32_t pixel);

bool outcome_has_decided(const PixelOutcome *outcome, Decision decision);

/* False if the outcome has already gone the opposite way. */
bool outcome_decide(PixelOutcome *outcome, Decision decision);

/* Only the count and the flag need a value. */
static inline void outcomes_start(OutcomeSet *set) {
    set->count = 0;
    set->overflowed = false;
}

/* When there is no room, the most similar outcome grows to hold the new one. */
void outcomes_add(OutcomeSet *set, const PixelOutcome *outcome);

#endif
