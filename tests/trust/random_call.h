/* Makes any GL call in the current context, with random arguments.
 *
 * The calls are ones that a program may make: a pointer has exactly as much memory as GL may touch,
 * next to a guard page. A call that would rightly take seconds or gigabytes is left out. */
#ifndef TESTS_TRUST_RANDOM_CALL_H
#define TESTS_TRUST_RANDOM_CALL_H

#include "tests/trust/random_value.h"

/* Makes the call itself, so that a test can act before and after it. */
typedef Argument CallMaker(CallId call, const Argument *arguments);
CallMaker make_call;

typedef struct Caller {
    Chance chance;
    CallMaker *make;
    uint64_t digest; /* of every error, result and output so far */
} Caller;

/* The one list that may call itself, and so repeat its work many times. */
enum { RECURSIVE_LIST = 77 };

/* In place of a given argument. */
#define ANY INT64_MIN

/* The first arguments are given, but for pointers and ANY. */
void random_call(Caller *caller, CallId call, const int64_t *given, size_t given_count);

#define CALL_WITH(caller, call, ...)                                                               \
    random_call(caller, call, (const int64_t[]){__VA_ARGS__},                                      \
                sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

#endif
