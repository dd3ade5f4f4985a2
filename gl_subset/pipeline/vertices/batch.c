#include "gl_subset/pipeline/vertices/batch.h"

#include "backend/scalar.h"
#include "gl_subset/algebra/vec4.h"

enum { NARROW_LANES = 4 };

_Static_assert((int)MESH_PADDING >= MAX_STAGE_LANES - 1, "the stages read a mesh in place");

void batch_init(Batch *batch, Isa isa) {
    batch->count = 0;
    batch->wide_stages = isa_stages(isa);
    batch->narrow_stages = isa_stages(isa == ISA_AVX512 || isa == ISA_AVX2 ? ISA_SSE2 : isa);
    for (uint32_t i = 0; i < BATCH_ROOM; i++) {
        batch->counting[i] = i;
    }
}

static inline void fetch(const Source *source, Attribute attribute, Selection selection, Vec4 *out,
                         ptrdiff_t step) {
    if (!(source->varying >> attribute & 1)) {
        const Vec4 value = source->current[attribute];
        for (ptrdiff_t i = 0; i < selection.count; i++) {
            out[i * step] = value;
        }
    } else if (source->mesh) {
        const Vec4 *column = source->mesh->columns[attribute] + selection.first;
        for (ptrdiff_t i = 0; i < selection.count; i++) {
            out[i * step] = column[selection.offsets[i]];
        }
    } else {
        const Stream *stream = &source->arrays[attribute].stream;
        stream->fetch(stream, selection, out, step);
    }
}

static void copy_slots(const VertexPlan *plan, const Source *source, Selection run,
                       Vec4 *vertices) {
    const ptrdiff_t stride = plan->stride;
    for (int32_t i = 0; i < plan->copy_count; i++) {
        fetch(source, plan->copies[i].attribute, run, vertices + plan->copies[i].slot, stride);
    }
    for (ptrdiff_t i = 0; !plan->lighting.faces && i < run.count; i++) {
        vertices[i * stride + SLOT_COLOR] = vec4_saturate(vertices[i * stride + SLOT_COLOR]);
    }
}

void batch_process(Batch *batch, const VertexPlan *plan, const Source *source,
                   Selection selection) {
    const bool in_place = source->mesh && selection.offsets == batch->counting;
    StageData data;
    data.varying = source->varying & plan->stage_inputs;
    data.current = source->current;
    batch->count = selection.count;
    for (ptrdiff_t start = 0; start < selection.count; start += STAGE_RUN) {
        data.count = min_int(selection.count - (int32_t)start, STAGE_RUN);
        const Selection run = {selection.offsets + start, selection.first, data.count};
        for (AttributeSet rest = data.varying; rest; rest &= rest - 1) {
            const Attribute attribute = first_attribute(rest);
            if (in_place) {
                data.columns[attribute] = source->mesh->columns[attribute] + run.first + start;
            } else {
                fetch(source, attribute, run, batch->fetched[attribute], 1);
                data.columns[attribute] = batch->fetched[attribute];
            }
        }
        data.vertices = batch->vertices + start * plan->stride;
        data.clip = batch->clip + start;
        data.eye = batch->eye + start;
        data.codes = batch->codes + start;
        (data.count > NARROW_LANES ? batch->wide_stages : batch->narrow_stages)(plan, &data);
        copy_slots(plan, source, run, data.vertices);
    }
    if (source->extras) {
        fetch(source, first_attribute(source->extras), selection, batch->extras, 1);
    }
}
