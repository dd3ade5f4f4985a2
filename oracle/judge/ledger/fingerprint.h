/* Recognises an edge, a line or a surface when it is drawn again. */
#ifndef ORACLE_JUDGE_LEDGER_FINGERPRINT_H
#define ORACLE_JUDGE_LEDGER_FINGERPRINT_H

#include <stdint.h>
#include <string.h>

typedef uint32_t Fingerprint;

enum { FINGERPRINT_NONE = 0, FINGERPRINT_START = 2 };

/* Folds a value in. The result is even, and never FINGERPRINT_NONE. */
static inline Fingerprint fingerprint_add(Fingerprint so_far, float value) {
    const float without_negative_zero = value + 0.0f;
    uint32_t bits;
    memcpy(&bits, &without_negative_zero, sizeof bits);
    uint64_t mixed = ((uint64_t)so_far << 32 | bits) * 0x9e3779b97f4a7c15u;
    mixed = (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15u;
    return ((uint32_t)(mixed >> 32) | 1u << 31) & ~1u;
}

#endif
