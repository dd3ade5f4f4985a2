#include "tools/scenes/translation/arrays.h"

#include "tools/scenes/scene/client_arrays.h"
#include "tools/scenes/translation/attributes.h"

static const ClientState *meant_client(const Translator *translator) {
    return translator->meant.scene->client;
}

static const ClientState *told_client(const Translator *translator) {
    return translator->told.scene->client;
}

static GLuint name_of(const ShadowBuffer *buffer) {
    return buffer ? buffer->name : 0;
}

static bool has_unit(const Translator *translator, int32_t unit) {
    Lack lack;
    return needs_check_unit(translator->abilities, unit, &lack) &&
           (unit == 0 || has_call(translator, CALL_CLIENT_ACTIVE_TEXTURE));
}

static void select_unit(Translator *translator, int32_t unit) {
    if (told_client(translator)->vertex.unit != unit && has_unit(translator, unit)) {
        TELL(translator, CALL_CLIENT_ACTIVE_TEXTURE, GL_TEXTURE0 + unit);
    }
}

static void bind(Translator *translator, GLenum target, const ShadowBuffer *bound,
                 const ShadowBuffer *wanted) {
    if (name_of(bound) != name_of(wanted) &&
        has_feature(translator, feature_of_enum(ROLE_ANY, target))) {
        TELL(translator, CALL_BIND_BUFFER, target, name_of(wanted));
    }
}

void tell_element_buffer(Translator *translator, const ShadowBuffer *buffer) {
    bind(translator, GL_ELEMENT_ARRAY_BUFFER, told_client(translator)->vertex.element_buffer,
         buffer);
}

void tell_selectors(Translator *translator) {
    const ClientState *meant = meant_client(translator);
    const ClientState *told = told_client(translator);
    select_unit(translator, meant->vertex.unit);
    tell_element_buffer(translator, meant->vertex.element_buffer);
    bind(translator, GL_ARRAY_BUFFER, told->vertex.array_buffer, meant->vertex.array_buffer);
    bind(translator, GL_PIXEL_PACK_BUFFER, told->pixel.pack_buffer, meant->pixel.pack_buffer);
    bind(translator, GL_PIXEL_UNPACK_BUFFER, told->pixel.unpack_buffer, meant->pixel.unpack_buffer);
}

bool can_take_array(const Translator *translator, int kind, const ShadowArray *array) {
    Lack lack;
    return can_point_at(translator, kind) &&
           (!array->buffer || has_feature(translator, FEATURE_BUFFER_OBJECTS)) &&
           needs_check_array(translator->abilities, client_array_call(kind), array->size,
                             array->type, &lack);
}

static size_t packed_stride(const ShadowArray *array) {
    return client_array_extent(array, 1);
}

static bool points_alike(const Translator *translator, const ShadowArray *told,
                         const ShadowArray *wanted) {
    return told->size == wanted->size && told->type == wanted->type &&
           told->stride == wanted->stride && name_of(told->buffer) == name_of(wanted->buffer) &&
           derived_matches(&translator->told, told->pointer, wanted->pointer);
}

bool has_arrays(const Translator *translator, const ShadowArray arrays[CLIENT_ARRAY_COUNT]) {
    const ShadowArray *told = told_client(translator)->vertex.arrays;
    bool has = true;
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        has &= told[kind].enabled == arrays[kind].enabled &&
               (!told[kind].enabled || points_alike(translator, &told[kind], &arrays[kind]));
    }
    return has;
}

/* Each setter has the last few of these arguments. */
static void tell_pointer(Translator *translator, int kind, const ShadowArray *array) {
    const bool is_packed = (size_t)array->stride == packed_stride(array);
    const SceneArgument all[] = {{.value.i = array->size},
                                 {.value.i = array->type},
                                 {.value.i = is_packed ? 0 : array->stride},
                                 array->pointer};
    Call call = {client_array_call(kind)};
    const int count = call_signatures[call.id].parameter_count;
    for (int i = 0; i < count; i++) {
        call.arguments[i] = all[4 - count + i];
    }
    bind(translator, GL_ARRAY_BUFFER, told_client(translator)->vertex.array_buffer, array->buffer);
    tell_call(translator, &call);
}

void tell_arrays(Translator *translator, const ShadowArray arrays[CLIENT_ARRAY_COUNT]) {
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        const ShadowArray *told = &told_client(translator)->vertex.arrays[kind];
        const ShadowArray *wanted = &arrays[kind];
        const bool moves = wanted->enabled && !points_alike(translator, told, wanted);
        const bool switches = wanted->enabled != told->enabled;
        if ((moves || switches) && kind >= CLIENT_TEX_COORD) {
            select_unit(translator, kind - CLIENT_TEX_COORD);
        }
        if (moves) {
            tell_pointer(translator, kind, wanted);
        }
        if (switches) {
            const CallId id =
                wanted->enabled ? CALL_ENABLE_CLIENT_STATE : CALL_DISABLE_CLIENT_STATE;
            TELL(translator, id, attribute_kind(kind)->capability);
        }
    }
}

/* An array that the driver cannot be given in any way is never enabled. */
static bool check_enable(Translator *translator, int64_t capability) {
    int kind = 0;
    while (kind < CLIENT_TEX_COORD && attribute_kind(kind)->capability != capability) {
        kind++;
    }
    const int32_t unit = kind == CLIENT_TEX_COORD ? meant_client(translator)->vertex.unit : 0;
    return needs_check_unit(translator->abilities, unit, &translator->lack) &&
           (can_give_attribute(translator, kind + unit) ||
            blame_attribute(translator, kind + unit));
}

static bool is_at_ease(const Translator *translator, const Call *call) {
    const ShadowArrays *meant = &meant_client(translator)->vertex;
    Lack lack;
    const bool is_kept_here =
        meant->array_buffer && !has_feature(translator, FEATURE_BUFFER_OBJECTS);
    return has_call(translator, call->id) && can_point_at(translator, CLIENT_VERTEX) &&
           has_unit(translator, meant->unit) && !is_kept_here &&
           needs_check_arguments(translator->abilities, call, &lack);
}

/* A lock is a promise that no array changes, which a translated draw may break. */
bool tell_array_state(Translator *translator, const Call *call) {
    if ((call->id == CALL_ENABLE_CLIENT_STATE || call->id == CALL_ENABLE) &&
        !check_enable(translator, call->arguments[0].value.i)) {
        return false;
    }
    const bool locks = call->id == CALL_LOCK_ARRAYS_EXT || call->id == CALL_UNLOCK_ARRAYS_EXT;
    if (!locks && is_at_ease(translator, call)) {
        tell_call(translator, call);
    }
    tell_selectors(translator);
    return true;
}

/* A usage is only a hint, and ES has two. */
static Call with_known_usage(const Translator *translator, const Call *call) {
    Call known = *call;
    if (call->id == CALL_BUFFER_DATA &&
        enum_set_has(&translator->abilities->unsupplied, (GLenum)call->arguments[3].value.i)) {
        known.arguments[3].value.i = GL_DYNAMIC_DRAW;
    }
    return known;
}

/* Draws read the buffers for a driver that has none, unless those are what the scene tests. */
bool tell_buffer(Translator *translator, const Call *call) {
    const Call known = with_known_usage(translator, call);
    const Feature needed = call->id == CALL_DELETE_BUFFERS
                               ? FEATURE_BUFFER_OBJECTS
                               : feature_of_enum(ROLE_ANY, (GLenum)call->arguments[0].value.i);
    if (require_feature(translator, needed)) {
        return tell_in_any_variant(translator, &known);
    }
    return needed == FEATURE_BUFFER_OBJECTS &&
           feature_of_enum(ROLE_ANY, translator->meant.scene->subject) != needed;
}
