/* Shields arithmetic from the caller's floating-point settings.
 *
 * Between enter and leave, rounding is to nearest, denormals are kept and nothing traps. Leaving
 * restores the caller's settings. Both cost almost nothing when those are the defaults. The
 * compiler may move arithmetic on locals across them, so put the work in a function of its own
 * that reads and writes memory. */
#ifndef BACKEND_FLOAT_MODE_H
#define BACKEND_FLOAT_MODE_H

#include <stdatomic.h>
#include <stdint.h>

typedef uint32_t FloatMode;

#if defined(__x86_64__)
#include <xmmintrin.h>

enum { FLOAT_MODE_DEFAULT = 0x1f80, FLOAT_MODE_SETTINGS = 0xffc0 }; /* MXCSR */

static inline FloatMode float_mode_get(void) {
    return _mm_getcsr();
}

static inline void float_mode_set(FloatMode mode) {
    _mm_setcsr(mode);
}
#elif defined(__aarch64__)
enum { FLOAT_MODE_DEFAULT = 0, FLOAT_MODE_SETTINGS = 0x7ffffff }; /* FPCR */

static inline FloatMode float_mode_get(void) {
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode) : : "memory");
    return (FloatMode)mode;
}

static inline void float_mode_set(FloatMode mode) {
    __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)mode) : "memory");
}
#else
#include <fenv.h>

enum { FLOAT_MODE_DEFAULT = FE_TONEAREST, FLOAT_MODE_SETTINGS = 0x7fffffff };

static inline FloatMode float_mode_get(void) {
    return (FloatMode)fegetround();
}

static inline void float_mode_set(FloatMode mode) {
    fesetround((int)mode);
}
#endif

static inline FloatMode float_mode_enter(void) {
    const FloatMode callers = float_mode_get();
    if ((callers & FLOAT_MODE_SETTINGS) != FLOAT_MODE_DEFAULT) {
        float_mode_set(FLOAT_MODE_DEFAULT);
    }
    atomic_signal_fence(memory_order_seq_cst);
    return callers;
}

static inline void float_mode_leave(FloatMode callers) {
    atomic_signal_fence(memory_order_seq_cst);
    if ((callers & FLOAT_MODE_SETTINGS) != FLOAT_MODE_DEFAULT) {
        float_mode_set(callers);
    }
}

#endif
