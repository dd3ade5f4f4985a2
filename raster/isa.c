#include "raster/isa.h"

#include <string.h>

#include "raster/kernels.h"

const char *isa_name(Isa isa) {
    static const char *const names[ISA_COUNT] = {"avx512", "avx2", "sse2", "neon", "portable"};
    return names[isa];
}

const Kernels *isa_kernels(Isa isa) {
    switch (isa) {
#if defined(__x86_64__)
    case ISA_AVX512:
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                       __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("bmi2")
                   ? &kernels_avx512
                   : NULL;
    case ISA_AVX2:
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? &kernels_avx2
                                                                                : NULL;
    case ISA_SSE2:
        return &kernels_sse2;
#elif defined(__aarch64__)
    case ISA_NEON:
        return &kernels_neon;
#endif
    case ISA_PORTABLE:
        return &kernels_portable;
    default:
        return NULL;
    }
}

bool isa_available(Isa isa) {
    return isa_kernels(isa) != NULL;
}

bool isa_from_name(const char *name, Isa *isa) {
    const bool automatic = strcmp(name, "auto") == 0;
    for (Isa candidate = 0; candidate < ISA_COUNT; candidate++) {
        if (automatic ? isa_available(candidate) : strcmp(name, isa_name(candidate)) == 0) {
            *isa = candidate;
            return true;
        }
    }
    return false;
}
