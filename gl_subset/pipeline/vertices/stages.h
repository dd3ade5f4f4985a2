/* The arithmetic on vertices, several at a time. Every build of it gives the same bits. */
#ifndef GL_SUBSET_PIPELINE_VERTICES_STAGES_H
#define GL_SUBSET_PIPELINE_VERTICES_STAGES_H

#include "gl_subset/pipeline/vertices/stage_data.h"
#include "simd/isa.h"

typedef void Stages(const VertexPlan *plan, const StageData *data);

Stages stages_avx512, stages_avx2, stages_sse2, stages_neon, stages_portable;

/* For a set that is available. */
static inline Stages *isa_stages(Isa isa) {
    static Stages *const table[ISA_COUNT] = ISA_TABLE(stages);
    return table[isa];
}

#endif
