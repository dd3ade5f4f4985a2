/* Sine and cosine that are the same on every machine, which the C library's are not. */
#ifndef GL_SUBSET_ALGEBRA_ANGLE_H
#define GL_SUBSET_ALGEBRA_ANGLE_H

typedef struct Direction {
    double cosine, sine;
} Direction;

/* Within 10^-11, and exact at multiples of 90 degrees. An angle that is not finite counts as 0. */
Direction direction_of_angle(float degrees);

#endif
