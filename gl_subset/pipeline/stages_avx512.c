/* The vertex stages on AVX-512, which rules.mk turns on for this file on x86-64. */
#include "gl_subset/pipeline/stages.h"

#if defined(SIMD_avx512)
#define STAGES stages_avx512
#include "gl_subset/pipeline/stages_source.h"
#endif
