/* Seeded pseudo-random numbers that are the same on every machine (SplitMix64). C leaves the order
 * of a call's arguments and of initialisers open, so draw one number a statement. */
#ifndef TOOLS_COMMON_BASICS_RANDOM_H
#define TOOLS_COMMON_BASICS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* Any value is a good seed. */
typedef struct Random {
    uint64_t state;
} Random;

static inline uint32_t random_bits(Random *random) {
    uint64_t z = random->state += 0x9e3779b97f4a7c15U;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
    z = (z ^ z >> 27) * 0x94d049bb133111ebU;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

/* From 0 to count - 1. */
static inline uint32_t random_below(Random *random, uint32_t count) {
    return (uint32_t)((uint64_t)random_bits(random) * count >> 32);
}

/* From low to high, both included. */
static inline int32_t random_int(Random *random, int32_t low, int32_t high) {
    return low + (int32_t)random_below(random, (uint32_t)(high - low) + 1);
}

static inline bool random_one_in(Random *random, uint32_t count) {
    return random_below(random, count) == 0;
}

static inline float random_float(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_bits(random) >> 8) * 0x1p-24f);
}

#endif
