#include "simd/isa.h"

#include <string.h>
#if defined(__x86_64__)
#include <sys/platform/x86.h> /* libc has asked the CPU already, which is slow in a virtual machine */
#endif

#if defined(__x86_64__)
/* glibc's CPU_FEATURE_ACTIVE, without its signed shift into bit 31, which is AVX512VL's. */
static bool cpu_has(unsigned feature) {
    const struct cpuid_feature *leaf = __x86_get_cpuid_feature_leaf(feature / 128);
    return leaf->active_array[feature % 128 / 32] >> feature % 32 & 1;
}
#endif

const char *isa_name(Isa isa) {
    static const char *const names[ISA_COUNT] = {"avx512", "avx2", "sse2", "neon", "portable"};
    return names[isa];
}

bool isa_available(Isa isa) {
    switch (isa) {
#if defined(__x86_64__)
    case ISA_AVX512:
        return cpu_has(x86_cpu_AVX512BW) && cpu_has(x86_cpu_AVX512DQ) &&
               cpu_has(x86_cpu_AVX512VL) && cpu_has(x86_cpu_BMI2);
    case ISA_AVX2:
        return cpu_has(x86_cpu_AVX2) && cpu_has(x86_cpu_BMI2);
    case ISA_SSE2:
#elif defined(__aarch64__)
    case ISA_NEON:
#endif
    case ISA_PORTABLE:
        return true;
    default:
        return false;
    }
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
