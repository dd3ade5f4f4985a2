#include "raster/isa.h"

#include <string.h>
#if defined(__x86_64__)
#include <sys/platform/x86.h> /* libc has asked the CPU already, which is slow in a virtual machine */
#endif

#include "raster/kernels.h"

const char *isa_name(Isa isa) {
    static const char *const names[ISA_COUNT] = {"avx512", "avx2", "sse2", "neon", "portable"};
    return names[isa];
}

const Kernels *isa_kernels(Isa isa) {
    switch (isa) {
#if defined(__x86_64__)
    case ISA_AVX512:
        return CPU_FEATURE_ACTIVE(AVX512BW) && CPU_FEATURE_ACTIVE(AVX512DQ) &&
                       CPU_FEATURE_ACTIVE(AVX512VL) && CPU_FEATURE_ACTIVE(BMI2)
                   ? &kernels_avx512
                   : NULL;
    case ISA_AVX2:
        return CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI2) ? &kernels_avx2 : NULL;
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
