#include "gl_subset/trace/array_elements.h"

#include <string.h>

#include "base/growable.h"
#include "gl_subset/commands/vertex/arrays.h"
#include "gl_subset/trace/arrays.h"
#include "gl_subset/trace/attributes.h"

/* At once, since the program may change or free its array before glEnd. */
static void gather(Trace *trace, Attribute attribute, const Stream *stream, GLint element) {
    GatheredElements *gathered = &trace->gathered;
    Stream *held = &gathered->arrays[attribute].stream;
    const Stream form = copy_describe(attribute, stream);
    uint8_t *bytes = grow((void *)held->data, &gathered->capacities[attribute],
                          (gathered->count + 1) * form.stride, 1);
    trace->has_failed |= !bytes;
    if (bytes) {
        copy_element(stream, (uint32_t)element, &form,
                     memset(bytes + gathered->count * form.stride, 0, form.stride));
        *held = form;
        held->data = bytes;
    }
}

void say_array_element(Trace *trace, Context *context, GLint element) {
    GatheredElements *gathered = &trace->gathered;
    const size_t start = trace->log.size;
    Vec4 values[ARRAY_COUNT];
    const AttributeSet set = arrays_read_element(context, element, values);
    say_vertex(trace, set, values);
    if (!(trace->mirror->dispatch.gates & GATE_INSIDE_BEGIN)) {
        return;
    }
    gathered->attributes = set;
    for (AttributeSet rest = set; rest; rest &= rest - 1) {
        gather(trace, first_attribute(rest), &context->arrays.arrays[first_attribute(rest)].stream,
               element);
    }
    trace_restate(trace, start, CALL_ARRAY_ELEMENT, &(Argument){(int64_t)gathered->count++});
}

void close_array_elements(Trace *trace) {
    GatheredElements *gathered = &trace->gathered;
    if (gathered->count > 0 && !trace->has_failed) {
        const size_t end = trace->log.size;
        mirror_copy_arrays(trace, gathered->arrays, gathered->attributes, NULL, gathered->count);
        trace_hoist(trace, end, gathered->start);
    }
    gathered->count = 0;
    gathered->start = trace->log.size;
}
