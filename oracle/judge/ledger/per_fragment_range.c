#include "oracle/judge/ledger/per_fragment_range.h"

#include "oracle/judge/ledger/blending_range.h"
#include "oracle/judge/range/comparison.h"

/* In 255ths: half a step of 10 bits. */
#define FINER_SLACK 0.125f
/* Section 2.14.9 gives alpha at least 2 bits. */
#define LEAST_ALPHA_TOP 3.0f

static Range alpha_of(ColorRange color) {
    return (Range){color.low[ALPHA], color.high[ALPHA]};
}

/* Section 4.1.4 rounds both sides to the bits of section 2.14.9: the buffer's, or any more. */
static Range alpha_as_tested(ColorRange color, float slack, const Leeway *leeway) {
    const int32_t habit = habit_of(leeway, HABIT_ALPHA_TEST);
    if (habit == TESTS_FINER) {
        return range_clamp(alpha_of(color_widen(color, FINER_SLACK)), 0, 255);
    }
    if (habit == TESTS_BYTES) {
        return alpha_of(color_round(color, slack));
    }
    ColorLevels levels = leeway->buffer;
    levels.top[ALPHA] = levels.lacks_alpha || levels.top[ALPHA] < LEAST_ALPHA_TOP
                            ? LEAST_ALPHA_TOP
                            : levels.top[ALPHA];
    return range_hull(alpha_of(levels_of(&levels, color, ROUND_NEAREST, slack)),
                      alpha_of(levels_of(&levels, color, ROUND_TOP_BITS, slack)));
}

static TestAnswer alpha_test(AlphaTest test, ColorRange color, const Leeway *leeway) {
    if (test.func == COMPARE_ALWAYS) {
        return (TestAnswer){.may_pass = true};
    }
    const ColorRange reference = color_exactly(splat(test.unrounded_reference * 255.0f));
    return compare_ranges(test.func, alpha_as_tested(color, STORE_SLACK, leeway),
                          alpha_as_tested(reference, ROUNDING_SLACK, leeway));
}

/* Section 4.1.5. */
static bool stencil_test(const StencilTest *test, uint8_t stored) {
    const Range reference = range_exactly(test->reference & test->value_mask);
    return compare_ranges(test->func, reference, range_exactly(stored & test->value_mask)).may_pass;
}

/* Section 4.1.6. Appendix A makes a surface that is drawn again give the same depths. */
static TestAnswer depth_test(Compare func, DepthRange incoming, DepthRange stored) {
    if (func == COMPARE_ALWAYS || incoming.source == stored.source) {
        const bool passes = PASSES_WHEN[func].equal;
        return (TestAnswer){.may_pass = passes, .may_fail = !passes};
    }
    return compare_ranges(func, (Range){incoming.low, incoming.high},
                          (Range){stored.low, stored.high});
}

bool depth_test_may_pass(Compare func, DepthRange incoming, DepthRange stored) {
    return depth_test(func, incoming, stored).may_pass;
}

/* Section 4.1.5. */
static int stencil_action(StencilOp op, uint8_t stored, uint8_t reference) {
    switch (op) {
    case STENCIL_KEEP:
        return stored;
    case STENCIL_ZERO:
        return 0;
    case STENCIL_REPLACE:
        return reference;
    case STENCIL_INCR:
        return stored == STENCIL_MAX ? STENCIL_MAX : stored + 1;
    case STENCIL_DECR:
        return stored == 0 ? 0 : stored - 1;
    case STENCIL_INVERT:
        return stored ^ STENCIL_MAX;
    case STENCIL_INCR_WRAP:
        return stored == STENCIL_MAX ? 0 : stored + 1;
    default:
        return stored == 0 ? STENCIL_MAX : stored - 1;
    }
}

static void add_with_stencil_op(const StencilTest *test, StencilOp op, PixelOutcome outcome,
                                OutcomeSet *after) {
    if (test->enabled) {
        const int value = stencil_action(op, outcome.stencil, test->reference);
        outcome_write_stencil(&outcome, (uint8_t)value, test->write_mask);
    }
    outcomes_add(after, &outcome);
}

/* For a fragment that has passed the alpha test. */
static void test_and_store(const DrawState *state, ColorRange color, DepthRange depth,
                           PixelOutcome outcome, const Leeway *leeway, OutcomeSet *after) {
    const StencilTest *stencil = &state->stencil;
    if (stencil->enabled && !stencil_test(stencil, outcome.stencil)) {
        add_with_stencil_op(stencil, stencil->fail, outcome, after);
        return;
    }
    const TestAnswer answer = depth_test(state->depth.func, depth, outcome.depth);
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
        if (!coverage->overlaps && !outcome_decide(outcome, coverage->decisions[i])) {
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
        const TestAnswer answer = alpha_test(state->alpha, color, leeway);
        if (answer.may_fail) {
            outcomes_add(after, &before);
        }
        if (answer.may_pass) {
            test_and_store(state, color, fragment->depth, before, leeway, after);
        }
    }
}
