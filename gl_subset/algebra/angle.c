#include "gl_subset/algebra/angle.h"

#include <math.h>
#include <stdint.h>

/* Taylor's series in Horner's form, for |x| <= pi/4. The first term is x^first / first!. */
static double series(double x, int first) {
    double sum = 1;
#pragma GCC unroll 6
    for (int n = first + 12; n > first; n -= 2) {
        sum = 1 - x * x * (1.0 / (n * (n - 1))) * sum;
    }
    return first ? x * sum : sum;
}

Direction direction_of_angle(float degrees) {
    const double finite = isfinite(degrees) ? degrees : 0;
    const double angle = fabs(finite) <= 0x1p52 ? finite : fmod(finite, 360);
    const int64_t quarters = (int64_t)(angle / 90 + (angle < 0 ? -0.5 : 0.5));
    const double x = (angle - (double)quarters * 90) * (M_PI / 180);
    const double c = series(x, 0);
    const double s = series(x, 1);
    const Direction turned[] = {{c, s}, {-s, c}, {-c, -s}, {s, -c}};
    return turned[quarters & 3];
}
