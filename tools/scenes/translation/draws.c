#include "tools/scenes/translation/draws.h"

#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/scenes/scene/element.h"
#include "tools/scenes/scene/multi_draw.h"
#include "tools/scenes/translation/arrays.h"
#include "tools/scenes/translation/attributes.h"

/* NULL for an array that was never set, which only an empty draw may have enabled. */
static const uint8_t *bytes_at(SceneArgument pointer, const ShadowBuffer *buffer) {
    if (buffer) {
        return (size_t)pointer.value.i < buffer->size ? buffer->bytes + pointer.value.i : NULL;
    }
    return pointer.data ? scene_bytes(pointer) : NULL;
}

static bool is_written(const ShadowArray *array) {
    return array->buffer ? array->buffer->is_written
                         : array->pointer.data && array->pointer.data->is_written;
}

/* What the driver wrote is not known here, so it can be neither converted nor put in order. */
static bool check_readable(Translator *translator) {
    const ShadowArray *arrays = translator->meant.scene->client->vertex.arrays;
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        if (arrays[kind].enabled && is_written(&arrays[kind])) {
            return blame_call(translator, CALL_READ_PIXELS);
        }
    }
    return true;
}

bool columns_of_arrays(Translator *translator, Column columns[CLIENT_ARRAY_COUNT]) {
    const ShadowArray *arrays = translator->meant.scene->client->vertex.arrays;
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        const ShadowArray *array = &arrays[kind];
        const uint8_t *bytes = array->enabled ? bytes_at(array->pointer, array->buffer) : NULL;
        columns[kind] = (Column){0};
        if (bytes) {
            columns[kind].stream =
                stream_describe(array->type, array->size, attribute_kind(kind)->is_normalized,
                                (size_t)array->stride);
            columns[kind].stream.data = bytes;
            columns[kind].array = can_take_array(translator, kind, array) ? array : NULL;
        }
    }
    return check_readable(translator);
}

/* `draw` is glDrawArrays or glDrawElements. */
static void list_elements(const Translator *translator, const Call *draw, GroupedVertex *corners,
                          size_t count) {
    const SceneArgument *given = draw->arguments;
    const ValueType type = value_type_of((GLenum)given[2].value.i);
    const uint8_t *indices =
        draw->id == CALL_DRAW_ELEMENTS
            ? bytes_at(given[3], translator->meant.scene->client->vertex.element_buffer)
            : NULL;
    for (size_t i = 0; i < count; i++) {
        const int64_t element = indices ? element_load(type, indices + i * value_size(type)).i
                                        : given[1].value.i + (int64_t)i;
        corners[i] = (GroupedVertex){(uint32_t)element, EDGE_AS_FLAGGED};
    }
}

static bool can_tell_as_it_is(const Translator *translator, const Call *call) {
    Lack lack;
    const bool reads_buffer = call_parameter_index(call->id, "indices") >= 0 &&
                              translator->meant.scene->client->vertex.element_buffer;
    return has_call(translator, call->id) &&
           (!reads_buffer || has_feature(translator, FEATURE_BUFFER_OBJECTS)) &&
           needs_check_arguments(translator->abilities, call, &lack);
}

bool draw_passes_through(const Translator *translator, const Call *call) {
    return !translator->owed && can_tell_as_it_is(translator, call) &&
           has_arrays(translator, translator->meant.scene->client->vertex.arrays);
}

static Call without_range(const Call *call) {
    const SceneArgument *given = call->arguments;
    return call->id == CALL_DRAW_RANGE_ELEMENTS
               ? (Call){CALL_DRAW_ELEMENTS, {given[0], given[3], given[4], given[5]}}
               : *call;
}

bool tell_draw(Translator *translator, const Call *call) {
    if (draw_passes_through(translator, call)) {
        return tell_call(translator, call);
    }
    const Call draw = without_range(call);
    const size_t count = (size_t)draw.arguments[draw.id == CALL_DRAW_ARRAYS ? 2 : 1].value.i;
    VertexBatch batch = {(GLenum)draw.arguments[0].value.i, .count = count,
                         .call = can_tell_as_it_is(translator, &draw) ? &draw : NULL,
                         .is_from_arrays = true};
    if (!batch_check_mode(translator, batch.mode) ||
        !columns_of_arrays(translator, batch.columns)) {
        return false;
    }
    size_t capacity = 0;
    GroupedVertex *corners =
        batch.columns[CLIENT_VERTEX].stream.data
            ? translator_grow(translator, NULL, &capacity, count, sizeof *corners)
            : NULL;
    if (!corners) {
        return true; /* with no positions it draws nothing */
    }
    list_elements(translator, &draw, corners, count);
    batch.corners = corners;
    const GatheredVertex current = attributes_current(translator);
    const bool fine = tell_batch(translator, &batch, &current);
    free(corners);
    return fine;
}

bool tell_multi_draw(Translator *translator, const Call *call) {
    if (draw_passes_through(translator, call)) {
        return tell_call(translator, call);
    }
    bool fine = true;
    const int64_t count = call->arguments[call_parameter_index(call->id, "drawcount")].value.i;
    for (size_t i = 0; fine && i < (size_t)count; i++) {
        Call draw = {0};
        draw.id = scene_single_draw(call->id, call->arguments, i, draw.arguments);
        fine = tell_draw(translator, &draw);
    }
    return fine;
}
