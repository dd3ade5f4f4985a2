#include "tools/scenes/translation/translator.h"

#include "base/growable.h"
#include "tools/scenes/scene/element.h"

bool tell_call(Translator *translator, const Call *call) {
    if (!translator->is_rehearsal && !translator->has_failed) {
        translator->has_failed =
            !derived_add(&translator->told, call, translator->line, translator->problem);
    }
    return true;
}

SceneData *tell_data(Translator *translator, ValueType type, size_t size) {
    Scene *told = translator->told.scene;
    SceneData *data =
        translator->has_failed ? NULL : scene_add_data(told, type, translator->problem);
    translator->has_failed = !data || !scene_resize_data(told, data, size, translator->problem);
    return translator->has_failed ? NULL : data;
}

void *translator_grow(Translator *translator, void *items, size_t *capacity, size_t needed,
                      size_t item_size) {
    void *grown = grow(items, capacity, needed, item_size);
    if (!grown) {
        translator->has_failed = !fail_out_of_memory(translator->problem);
    }
    return grown;
}

static SceneData *array_of(Translator *translator, ValueType type, const Argument *values,
                           size_t count) {
    SceneData *data = tell_data(translator, type, count * value_size(type));
    for (size_t i = 0; data && i < count; i++) {
        element_store(type, data->bytes + i * value_size(type), values[i]);
    }
    return data;
}

static void tell_wording(Translator *translator, const Wording *wording) {
    const Signature *signature = &call_signatures[wording->id];
    Call call = {wording->id};
    for (int i = 0, used = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        const int share = wording_share(parameter, wording->count - used);
        if (parameter->data == DATA_NONE) {
            call.arguments[i].value = wording->values[used];
        } else {
            call.arguments[i].data =
                array_of(translator, parameter->type, wording->values + used, (size_t)share);
        }
        used += share;
    }
    tell_call(translator, &call);
}

bool tell_meaning(Translator *translator, const Meaning *meaning) {
    Wording wording;
    if (!meaning_word(meaning, translator->abilities, &wording)) {
        return blame_call(translator, meaning_plainest_family(meaning));
    }
    if (!translator->is_rehearsal) {
        tell_wording(translator, &wording);
    }
    return true;
}

bool tell_in_any_variant(Translator *translator, const Call *call) {
    if (!needs_check_arguments(translator->abilities, call, &translator->lack)) {
        return false;
    }
    if (has_call(translator, call->id)) {
        return tell_call(translator, call);
    }
    Meaning meaning;
    return meaning_of(call, &meaning) ? tell_meaning(translator, &meaning)
                                      : blame_call(translator, call->id);
}
