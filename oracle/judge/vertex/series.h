/* Powers and cosines from series, so that every machine agrees. They are good to 1 in 10^10. */
#ifndef ORACLE_JUDGE_VERTEX_SERIES_H
#define ORACLE_JUDGE_VERTEX_SERIES_H

/* max(x, 0) to an exponent that is not negative, up to 2^64. 0 to the power of 0 is 1. */
double series_power(double x, double exponent);

/* For 0 to 90 degrees. */
double series_cosine(double degrees);

#endif
