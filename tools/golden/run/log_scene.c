#include "tools/golden/run/log_scene.h"

#include <search.h>
#include <string.h>

#include "gl_subset/signature/data_size.h"

typedef struct LogReader {
    CallLog rest;
    Scene *scene;
    void *arrays;          /* a tsearch() tree of the scene's */
    uint32_t barred_forms; /* a bit for each of short_forms that this primitive cannot use */
    Problem *problem;
} LogReader;

/* A logged call, whose pointers lead into the log. */
typedef struct LoggedCall {
    LogEntry entry;
    Argument values[CALL_MAX_PARAMETERS];
    uint64_t sizes[CALL_MAX_PARAMETERS];
} LoggedCall;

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

/* A driver hears every variant as one call. These are the ones that people write. */
static const struct ShortForm {
    CallId call, shorter;
    float last; /* the value that the shorter one implies */
} short_forms[] = {
    {CALL_VERTEX4F, CALL_VERTEX3F, 1},
    {CALL_VERTEX3F, CALL_VERTEX2F, 0},
    {CALL_COLOR4F, CALL_COLOR3F, 1},
    {CALL_TEX_COORD4F, CALL_TEX_COORD3F, 1},
    {CALL_TEX_COORD3F, CALL_TEX_COORD2F, 0},
    {CALL_MULTI_TEX_COORD4F, CALL_MULTI_TEX_COORD3F, 1},
    {CALL_MULTI_TEX_COORD3F, CALL_MULTI_TEX_COORD2F, 0},
    {CALL_RASTER_POS4F, CALL_RASTER_POS3F, 1},
};

static const CallId scalar_forms[][2] = {
    {CALL_TEX_PARAMETERFV, CALL_TEX_PARAMETERF},
    {CALL_TEX_ENVFV, CALL_TEX_ENVF},
    {CALL_TEX_GENFV, CALL_TEX_GENF},
    {CALL_LIGHTFV, CALL_LIGHTF},
    {CALL_LIGHT_MODELFV, CALL_LIGHT_MODELF},
    {CALL_MATERIALFV, CALL_MATERIALF},
    {CALL_FOGFV, CALL_FOGF},
    {CALL_POINT_PARAMETERFV, CALL_POINT_PARAMETERF},
};

/* Returns a bit for each form that a value kept the call from. */
static uint32_t drop_implied_values(LoggedCall *call, uint32_t barred) {
    uint32_t unfit = 0;
    for (size_t i = 0; i < sizeof short_forms / sizeof *short_forms; i++) {
        const struct ShortForm *form = &short_forms[i];
        if (call->entry.call == form->call && !(barred >> i & 1)) {
            const float last = call->values[call_signatures[form->call].parameter_count - 1].f;
            call->entry.call = last == form->last ? form->shorter : form->call;
            unfit |= (uint32_t)(last != form->last) << i;
        }
    }
    return unfit;
}

/* Programs seldom mix forms within a primitive, and drivers have bugs where they do. */
static uint32_t forms_unfit_until_end(LogReader ahead) {
    uint32_t unfit = 0;
    LoggedCall call = {0};
    while (ahead.rest.size > 0 && take_call(&ahead, &call) && call.entry.call != CALL_END) {
        unfit |= drop_implied_values(&call, 0);
    }
    return unfit;
}

static void shorten(LogReader *reader, LoggedCall *call) {
    if (call->entry.call == CALL_BEGIN || call->entry.call == CALL_END) {
        reader->barred_forms = call->entry.call == CALL_BEGIN ? forms_unfit_until_end(*reader) : 0;
    }
    drop_implied_values(call, reader->barred_forms);
    for (size_t i = 0; i < sizeof scalar_forms / sizeof *scalar_forms; i++) {
        const int last = call_signatures[scalar_forms[i][0]].parameter_count - 1;
        if (call->entry.call == scalar_forms[i][0] && call->sizes[last] == sizeof(GLfloat)) {
            Argument value = {0};
            memcpy(&value.f, call->values[last].p, sizeof value.f);
            call->values[last] = value;
            call->sizes[last] = LOG_NO_DATA;
            call->entry.call = scalar_forms[i][1];
        }
    }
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
    shorten(reader, call);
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
