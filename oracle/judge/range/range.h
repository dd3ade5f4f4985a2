/* Ranges of real numbers. */
#ifndef ORACLE_JUDGE_RANGE_RANGE_H
#define ORACLE_JUDGE_RANGE_RANGE_H

typedef struct Range {
    double low, high;
} Range;

static inline double min_double(double a, double b) {
    return a < b ? a : b;
}

static inline double max_double(double a, double b) {
    return a > b ? a : b;
}

static inline Range range_exactly(double value) {
    return (Range){value, value};
}

static inline Range range_around(double value, double radius) {
    return (Range){value - radius, value + radius};
}

static inline Range range_widen(Range a, double slack) {
    return (Range){a.low - slack, a.high + slack};
}

static inline Range range_hull(Range a, Range b) {
    return (Range){min_double(a.low, b.low), max_double(a.high, b.high)};
}

/* A NaN bound becomes the limit on its own side. */
static inline Range range_clamp(Range a, double low, double high) {
    return (Range){min_double(max_double(a.low, low), high),
                   max_double(min_double(a.high, high), low)};
}

static inline Range range_abs(Range a) {
    return (Range){max_double(max_double(a.low, -a.high), 0), max_double(-a.low, a.high)};
}

#endif
