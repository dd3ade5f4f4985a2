/* The vertex stages on AVX2, which rules.mk turns on for this file on x86-64. */
#include "gl_subset/pipeline/stages.h"

#if defined(SIMD_avx2)
#define STAGES stages_avx2
#include "gl_subset/pipeline/stages_source.h"
#endif
