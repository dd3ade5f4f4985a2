/* The instruction sets that vector code is built for. All give the same bytes. */
#ifndef SIMD_ISA_H
#define SIMD_ISA_H

#include <stdbool.h>

/* Fastest first. */
typedef enum { ISA_AVX512, ISA_AVX2, ISA_SSE2, ISA_NEON, ISA_PORTABLE, ISA_COUNT } Isa;

const char *isa_name(Isa isa);

/* Whether this build has the set and this CPU runs it. */
bool isa_available(Isa isa);

/* Takes an isa_name(), or "auto" for the fastest available. False for any other name. */
bool isa_from_name(const char *name, Isa *isa);

/* The initialiser of a table, by Isa, of the objects NAME_avx2 and so on that this build has. */
#if defined(__x86_64__)
#define ISA_TABLE(name)                                                                            \
    {                                                                                              \
        [ISA_AVX512] = &name##_avx512, [ISA_AVX2] = &name##_avx2, [ISA_SSE2] = &name##_sse2,       \
        [ISA_PORTABLE] = &name##_portable                                                          \
    }
#elif defined(__aarch64__)
#define ISA_TABLE(name)                                                                            \
    { [ISA_NEON] = &name##_neon, [ISA_PORTABLE] = &name##_portable }
#else
#define ISA_TABLE(name)                                                                            \
    { [ISA_PORTABLE] = &name##_portable }
#endif

#endif
