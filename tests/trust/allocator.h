/* Stands between spangl and the C library's allocator, in the programs that rules.mk links with
 * --wrap. It counts memory, and can refuse it or put it between guard pages. */
#ifndef TESTS_TRUST_ALLOCATOR_H
#define TESTS_TRUST_ALLOCATOR_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { GUARD_NONE, GUARD_BEFORE, GUARD_AFTER } GuardSide;

/* Change it only while one thread allocates. */
typedef struct Allocator {
    /* Asked before each allocation and each new thread, unless NULL. `site` is the caller. */
    bool (*refuses)(const void *site);
    GuardSide guard; /* the side of each new block that touches its guard page */
    _Atomic size_t bytes_in_use, most_bytes_in_use;
} Allocator;

extern Allocator allocator;

#endif
