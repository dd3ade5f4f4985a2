#include "tools/golden/run/log_scene.h"

#include <search.h>
#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/golden/run/call_form.h"

typedef struct LogReader {
    CallLog rest;
    Scene *scene;
    void *arrays;            /* a tsearch() tree of the scene's */
    ShortForms barred_forms; /* in this primitive */
    Problem *problem;
} LogReader;

/* NULL when the log is too short. */
static const uint8_t *take(LogReader *reader, size_t size) {
    const uint8_t *bytes = reader->rest.bytes;
    if (size > reader->rest.size || log_padded(size) > reader->rest.size) {
        return NULL;
    }
    reader->rest.bytes += log_padded(size);
    reader->rest.size -= log_padded(size);
    return bytes;
}

static bool take_value(LogReader *reader, void *value, size_t size) {
    const uint8_t *bytes = take(reader, size);
    return bytes && memcpy(value, bytes, size);
}

static bool take_call(LogReader *reader, LoggedCall *call) {
    bool fine =
        take_value(reader, &call->entry, sizeof call->entry) && call->entry.call < CALL_COUNT;
    for (int i = 0; fine && i < call_signatures[call->entry.call].parameter_count; i++) {
        call->sizes[i] = LOG_NO_DATA;
        fine = take_value(reader, &call->values[i], sizeof *call->values) &&
               (!call_signatures[call->entry.call].parameters[i].data ||
                take_value(reader, &call->sizes[i], sizeof *call->sizes));
        if (fine && call->sizes[i] != LOG_NO_DATA) {
            call->values[i].p = take(reader, call->sizes[i]);
            fine = call->values[i].p;
        }
    }
    return fine || FAIL(reader->problem, "the program sent a damaged log of its calls");
}

/* Programs seldom mix forms within a primitive, and drivers have bugs where they do. */
static ShortForms forms_unfit_until_end(LogReader ahead) {
    ShortForms unfit = 0;
    LoggedCall call = {0};
    while (ahead.rest.size > 0 && take_call(&ahead, &call) && call.entry.call != CALL_END) {
        unfit |= call_unfit_forms(&call);
    }
    return unfit;
}

static int compare_arrays(const void *first, const void *second) {
    const SceneData *a = first, *b = second;
    if (a->type != b->type || a->size != b->size) {
        return a->type != b->type ? (int)a->type - (int)b->type : a->size < b->size ? -1 : 1;
    }
    return memcmp(a->bytes, b->bytes, a->size);
}

static SceneData *add_array(LogReader *reader, ValueType type, const uint8_t *bytes, size_t size) {
    const SceneData key = {(uint8_t *)bytes, size,
                           .type = type && size % value_size(type) == 0 ? type : VALUE_UBYTE};
    SceneData **known = tfind(&key, &reader->arrays, compare_arrays);
    if (known) {
        return *known;
    }
    SceneData *data = scene_add_data(reader->scene, key.type, reader->problem);
    if (!data || !scene_resize_data(reader->scene, data, size, reader->problem)) {
        return NULL;
    }
    memcpy(data->bytes, bytes, size);
    tsearch(data, &reader->arrays, compare_arrays); /* without memory, it is only not shared */
    return data;
}

static bool add_call(LogReader *reader, LoggedCall *call) {
    OperandArrays arrays;
    if (call->entry.call == CALL_BEGIN || call->entry.call == CALL_END) {
        reader->barred_forms = call->entry.call == CALL_BEGIN ? forms_unfit_until_end(*reader) : 0;
    }
    call_restore_form(call, reader->barred_forms, &arrays);
    const CallId id = call->entry.call;
    SceneArgument arguments[CALL_MAX_PARAMETERS] = {0};
    for (int i = 0; i < call_signatures[id].parameter_count; i++) {
        if (call->sizes[i] == LOG_NO_DATA) {
            arguments[i].value = call->values[i];
            continue;
        }
        arguments[i].data = add_array(reader, call_element_type(id, i, call->values),
                                      call->values[i].p, call->sizes[i]);
        if (!arguments[i].data) {
            return false;
        }
    }
    return scene_add_call(reader->scene, id, arguments, 0, reader->problem);
}

static void keep(void *array) {
    (void)array;
}

Scene *scene_from_log(CallLog log, SceneTarget target, uint32_t omitted, Problem *problem) {
    LogReader reader = {log, scene_create(target, problem), .problem = problem};
    bool fine = reader.scene;
    while (fine && reader.rest.size > 0) {
        LoggedCall call = {0};
        fine = take_call(&reader, &call) &&
               (call.entry.restores & omitted || add_call(&reader, &call));
    }
    tdestroy(reader.arrays, keep);
    if (!fine || !scene_check_end(reader.scene, problem)) {
        scene_destroy(reader.scene);
        return NULL;
    }
    return reader.scene;
}
