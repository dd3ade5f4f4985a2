/* The instruction sets that the span kernels are built for. All give the same bytes. */
#ifndef RASTER_ISA_H
#define RASTER_ISA_H

#include <stdbool.h>

/* Fastest first. */
typedef enum { ISA_AVX512, ISA_AVX2, ISA_SSE2, ISA_NEON, ISA_PORTABLE, ISA_COUNT } Isa;

const char *isa_name(Isa isa);

/* Whether this build has the set and this CPU runs it. */
bool isa_available(Isa isa);

/* Takes an isa_name(), or "auto" for the fastest available. False for any other name. */
bool isa_from_name(const char *name, Isa *isa);

#endif
