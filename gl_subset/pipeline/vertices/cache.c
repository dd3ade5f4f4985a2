#include "gl_subset/pipeline/vertices/cache.h"

#include "backend/scalar.h"
#include "gl_subset/algebra/vec4.h"

enum { NARROW_LANES = 4 };

_Static_assert((int)MESH_PADDING >= MAX_STAGE_LANES - 1, "the stages read a mesh in place");

void cache_init(VertexCache *cache, Isa isa) {
    cache->count = 0;
    cache->wide_stages = isa_stages(isa);
    cache->narrow_stages = isa_stages(isa == ISA_AVX512 || isa == ISA_AVX2 ? ISA_SSE2 : isa);
    for (uint32_t i = 0; i < CACHE_ROOM; i++) {
        cache->counting[i] = i;
    }
}

static inline void fetch(const VertexSource *source, Attribute attribute, Selection selection,
                         Vec4 *out, ptrdiff_t step) {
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

static void copy_slots(const VertexPlan *plan, const VertexSource *source, Selection run,
                       Vec4 *vertices) {
    const ptrdiff_t stride = plan->stride;
    for (int32_t i = 0; i < plan->copy_count; i++) {
        fetch(source, plan->copies[i].attribute, run, vertices + plan->copies[i].slot, stride);
    }
    for (ptrdiff_t i = 0; !plan->lighting.faces && i < run.count; i++) {
        vertices[i * stride + SLOT_COLOR] = vec4_saturate(vertices[i * stride + SLOT_COLOR]);
    }
}

void cache_process(VertexCache *cache, const VertexPlan *plan, const VertexSource *source,
                   Selection selection) {
    if (source->extras) {
        fetch(source, first_attribute(source->extras), selection, cache->extras, 1);
    }
    const bool in_place = source->mesh && selection.offsets == cache->counting;
    StageData data;
    data.varying = source->varying & plan->stage_inputs;
    data.current = source->current;
    cache->count = selection.count;
    for (ptrdiff_t start = 0; start < selection.count; start += STAGE_RUN) {
        data.count = min_int(selection.count - (int32_t)start, STAGE_RUN);
        const Selection run = {selection.offsets + start, selection.first, data.count};
        for (AttributeSet rest = data.varying; rest; rest &= rest - 1) {
            const Attribute attribute = first_attribute(rest);
            if (in_place) {
                data.columns[attribute] = source->mesh->columns[attribute] + run.first + start;
            } else {
                fetch(source, attribute, run, cache->fetched[attribute], 1);
                data.columns[attribute] = cache->fetched[attribute];
            }
        }
        data.vertices = cache->vertices + start * plan->stride;
        data.clip = cache->clip + start;
        data.eye = cache->eye + start;
        data.codes = cache->codes + start;
        (data.count > NARROW_LANES ? cache->wide_stages : cache->narrow_stages)(plan, &data);
        copy_slots(plan, source, run, data.vertices);
    }
}

_Static_assert(sizeof(Vec4[ATTRIB_COUNT][CACHE_ROOM]) <= sizeof((VertexCache *)0)->vertices,
               "there is room for every column");

void cache_fetch(VertexCache *cache, const VertexSource *source, Selection selection,
                 const Vec4 *values[ATTRIB_COUNT]) {
    Vec4 *column = cache->vertices;
    for (Attribute attribute = 0; attribute < ATTRIB_COUNT; attribute++) {
        values[attribute] = &source->current[attribute];
        if (source->varying >> attribute & 1) {
            fetch(source, attribute, selection, column, 1);
            values[attribute] = column;
            column += selection.count;
        }
    }
}
