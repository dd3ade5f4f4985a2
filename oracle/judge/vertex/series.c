#include "oracle/judge/vertex/series.h"

#include <math.h>

#include "oracle/judge/range/range.h"

/* 2 atanh((m - 1) / (m + 1)), with the mantissa m brought near 1. */
static double logarithm(double x) {
    int exponent;
    frexp(x * M_SQRT1_2, &exponent);
    const double m = ldexp(x, -exponent), s = (m - 1) / (m + 1);
    double sum = 0;
#pragma GCC unroll 8
    for (int n = 15; n > 0; n -= 2) {
        sum = sum * (s * s) + 1.0 / n;
    }
    return 2 * s * sum + exponent * M_LN2;
}

static double exponential(double x) {
    const double doublings = floor(x * M_LOG2E + 0.5), rest = x - doublings * M_LN2;
    double sum = 1;
#pragma GCC unroll 9
    for (int n = 9; n > 0; n--) {
        sum = 1 + sum * (rest * (1.0 / n));
    }
    return ldexp(sum, (int)doublings);
}

double series_power(double x, double exponent) {
    const double limit = 64 * M_LN2;
    if (exponent == 0 || !(x > 0)) {
        return exponent == 0;
    }
    const double y = exponent * logarithm(min_double(x, 0x1p512));
    return y > -limit ? exponential(min_double(y, limit)) : 0;
}

double series_cosine(double degrees) {
    const double x = degrees * (M_PI / 180);
    double sum = 1;
    for (int n = 20; n > 0; n -= 2) {
        sum = 1 - sum * x * x / (n * (n - 1));
    }
    return sum;
}
