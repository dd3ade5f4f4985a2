/* The vertex stages on the four lanes that every CPU has. */
#if defined(__x86_64__)
#define SIMD_sse2
#elif defined(__aarch64__)
#define SIMD_neon
#endif
#define STAGES stages_base
#include "gl_subset/pipeline/stages_source.h"
