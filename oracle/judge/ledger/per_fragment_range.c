#include "oracle/judge/ledger/per_fragment_range.h"

#include "oracle/judge/ledger/blending_range.h"
#include "oracle/model/per_fragment.h"

typedef struct Answer {
    bool may_pass, may_fail;
} Answer;

static Answer compare_ranges(Compare func, Range incoming, Range stored) {
    const bool overlap = incoming.low <= stored.high && stored.low <= incoming.high;
    const unsigned relations = (incoming.low < stored.high ? COMPARE_LESS : 0u) |
                               (overlap ? COMPARE_EQUAL : 0u) |
                               (incoming.high > stored.low ? COMPARE_GREATER : 0u);
    return (Answer){(relations & func) != 0, (relations & ~(unsigned)func) != 0};
}

static Range alpha_of(ColorRange color) {
    return (Range){color.low[ALPHA], color.high[ALPHA]};
}

/* Section 4.1.4: both sides are rounded to 8 bits. */
static Answer alpha_test(AlphaTest test, ColorRange color, const Leeway *leeway) {
    if (test.func == COMPARE_ALWAYS) {
        return (Answer){.may_pass = true};
    }
    const ColorRange reference = color_exactly(splat(test.unrounded_reference * 255.0f));
    Answer answer = compare_ranges(test.func, alpha_of(color_round(color, STORE_SLACK)),
                                   alpha_of(color_round(reference, ROUNDING_SLACK)));
    if (excuses(leeway, DEVIATION_UNROUNDED_ALPHA_TEST)) {
        const Answer unrounded = compare_ranges(
            test.func, alpha_of(color_widen(color, ROUNDING_SLACK)), alpha_of(reference));
        answer.may_pass |= unrounded.may_pass;
        answer.may_fail |= unrounded.may_fail;
    }
    return answer;
}

/* Section 4.1.6. Appendix A makes a surface that is drawn again give the same depths. */
static Answer depth_test(Compare func, DepthRange incoming, DepthRange stored) {
    if (incoming.source == stored.source) {
        return compare_ranges(func, (Range){0, 0}, (Range){0, 0});
    }
    return compare_ranges(func, (Range){incoming.low, incoming.high},
                          (Range){stored.low, stored.high});
}

static void add_with_stencil_op(const StencilTest *test, StencilOp op, PixelOutcome outcome,
                                OutcomeSet *after) {
    if (test->enabled) {
        outcome.stencil = model_stencil_after(test, op, outcome.stencil);
    }
    outcomes_add(after, &outcome);
}

void outcome_write_color(PixelOutcome *outcome, ColorRange bytes, uint32_t mask) {
    outcome->low = (outcome->low & ~mask) | (vec_to_pixel(bytes.low) & mask);
    outcome->high = (outcome->high & ~mask) | (vec_to_pixel(bytes.high) & mask);
}

/* For a fragment that has passed the alpha test. */
static void test_and_store(const DrawState *state, ColorRange color, DepthRange depth,
                           PixelOutcome outcome, const Leeway *leeway, OutcomeSet *after) {
    const StencilTest *stencil = &state->stencil;
    if (stencil->enabled && !model_stencil_passes(stencil, outcome.stencil)) {
        add_with_stencil_op(stencil, stencil->fail, outcome, after);
        return;
    }
    const Answer answer = depth_test(state->depth.func, depth, outcome.depth);
    if (answer.may_fail) {
        add_with_stencil_op(stencil, stencil->depth_fail, outcome, after);
    }
    if (answer.may_pass) {
        outcome.depth = state->depth.write ? depth : outcome.depth;
        outcome_write_color(&outcome, stored_range(state, color, outcome_color(&outcome), leeway),
                            state->color_mask);
        add_with_stencil_op(stencil, stencil->depth_pass, outcome, after);
    }
}

/* Adds the outcomes in which the pixel is missed. Returns false if it must be, and otherwise
 * leaves `outcome` with the decisions that cover it. */
static bool decide_coverage(const PossibleCoverage *coverage, PixelOutcome *outcome,
                            OutcomeSet *after) {
    for (int32_t i = 0; i < coverage->decision_count; i++) {
        PixelOutcome missed = *outcome;
        if (outcome_decide(&missed, opposite(coverage->decisions[i]))) {
            outcomes_add(after, &missed);
        }
        if (!outcome_decide(outcome, coverage->decisions[i])) {
            return false;
        }
    }
    if (coverage->optional) {
        outcomes_add(after, outcome);
    }
    return true;
}

void fragment_outcomes(const DrawState *state, const FragmentRange *fragment, PixelOutcome before,
                       const Leeway *leeway, OutcomeSet *after) {
    if (!decide_coverage(&fragment->coverage, &before, after)) {
        return;
    }
    for (int32_t i = 0; i < fragment->colors.count; i++) {
        const ColorRange color = fragment->colors.color[i];
        const Answer answer = alpha_test(state->alpha, color, leeway);
        if (answer.may_fail) {
            outcomes_add(after, &before);
        }
        if (answer.may_pass) {
            test_and_store(state, color, fragment->depth, before, leeway, after);
        }
    }
}
