/* Random arguments for GL calls, and random data for their pointers. */
#ifndef TESTS_TRUST_RANDOM_VALUE_H
#define TESTS_TRUST_RANDOM_VALUE_H

#include "gl_subset/signature/signature.h"
#include "tools/common/basics/random.h"

typedef struct Chance {
    Random random;
    bool is_wild; /* some values are extreme: NaN, infinite, near INT_MAX, or just any enum */
} Chance;

/* A value for a parameter, or for one element of its data. `earlier` holds the arguments that come
 * before it. */
Argument random_argument(Chance *chance, CallId call, int index, const Argument *earlier);

/* A whole number as a parameter of this type takes it. */
Argument argument_from_integer(ValueType type, int64_t value);

/* Fills the data of a pointer. Any alignment will do. */
void random_data(Chance *chance, CallId call, int index, const Argument *arguments, uint8_t *data,
                 size_t size);

#endif
