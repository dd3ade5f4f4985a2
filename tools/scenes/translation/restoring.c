#include "tools/scenes/translation/restoring.h"

#include "backend/scalar.h"
#include "gl_subset/api/parameter.h"
#include "tools/scenes/abilities/family.h"
#include "tools/scenes/scene/client_arrays.h"
#include "tools/scenes/scene/units.h"
#include "tools/scenes/translation/arrays.h"
#include "tools/scenes/translation/attributes.h"
#include "tools/scenes/translation/matrices.h"
#include "tools/scenes/translation/settings.h"

static bool has_stack(const Translator *translator, bool is_client) {
    return has_call(translator, is_client ? CALL_PUSH_CLIENT_ATTRIB : CALL_PUSH_ATTRIB) &&
           has_call(translator, is_client ? CALL_POP_CLIENT_ATTRIB : CALL_POP_ATTRIB);
}

static bool blame_stack(Translator *translator) {
    return blame_call(translator,
                      has_call(translator, CALL_PUSH_ATTRIB) ? CALL_POP_ATTRIB : CALL_PUSH_ATTRIB);
}

static void append(Translator *translator, Settings *settings, const StateSetting *setting) {
    StateSetting *items = translator_grow(translator, settings->items, &settings->capacity,
                                          settings->count + 1, sizeof *items);
    if (items) {
        settings->items = items;
        items[settings->count++] = *setting;
    }
}

static void note_key(Translator *translator, const Meaning *key) {
    Settings *keys = &translator->journal.keys;
    for (size_t i = 0; i < keys->count; i++) {
        if (meanings_equal(&keys->items[i].meaning, key)) {
            return;
        }
    }
    append(translator, keys, &(StateSetting){*key});
}

/* One call may set several terms of both faces, and so may a colour. */
static void note_materials(Translator *translator) {
    static const GLenum terms[] = {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_SHININESS};
    const bool has_faces = has_feature(translator, FEATURE_MATERIAL_FACES);
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++) {
        for (GLenum face = GL_FRONT; face <= GL_BACK; face++) {
            note_key(translator, &(Meaning){CALL_MATERIALFV,
                                            2 + parameter_count(terms[i]),
                                            {has_faces ? face : GL_FRONT_AND_BACK, terms[i]}});
        }
    }
}

static bool tracks_color(const Call *call) {
    return call->id == CALL_ENABLE && call->arguments[0].value.i == GL_COLOR_MATERIAL;
}

void restoring_note(Translator *translator, const Call *call) {
    Meaning key;
    if (call->id == CALL_ACTIVE_TEXTURE) {
        const int32_t unit = (int32_t)(call->arguments[0].value.i - GL_TEXTURE0);
        translator->journal.last_unit =
            max_int(translator->journal.last_unit, min_int(unit, MAX_TEXTURE_UNITS - 1));
    }
    const bool is_material = family_of(call->id) == CALL_MATERIALFV;
    if (is_material || tracks_color(call)) {
        note_materials(translator);
    }
    if (call_signatures[call->id].flags & CALL_INSIDE_BEGIN ||
        call_switches_array(call->id, call->arguments) || !meaning_of(call, &key) ||
        !settings_key(&key)) {
        return;
    }
    if (key.family == CALL_POLYGON_MODE) {
        note_key(translator, &(Meaning){key.family, key.count, {GL_FRONT}});
        key.numbers[0] = GL_BACK;
    }
    note_key(translator, &key);
}

/* GL keeps these in eye coordinates, so they pass through the modelview matrix when set. */
static bool is_in_eye_space(CallId family, int64_t pname) {
    return family == CALL_CLIP_PLANE ||
           (family == CALL_LIGHTFV && (pname == GL_POSITION || pname == GL_SPOT_DIRECTION)) ||
           (family == CALL_TEX_GENFV && pname == GL_EYE_PLANE);
}

static bool can_restore(const Translator *translator, const Call *call) {
    const CallId family = family_of(call->id);
    switch (family) {
    case CALL_POLYGON_STIPPLE:
    case CALL_RASTER_POS4F:
    case CALL_WINDOW_POS3F:
    case CALL_BITMAP:
    case CALL_MAP_GRID1F:
    case CALL_MAP_GRID2F:
        return false;
    case CALL_ENABLE:
        return !tracks_color(call) ||
               abilities_have_real_variant(translator->abilities, CALL_MATERIALFV);
    default:
        return !is_in_eye_space(family, call->arguments[1].value.i) ||
               (can_tell_in_eye_space(translator) &&
                abilities_have_real_variant(translator->abilities, family));
    }
}

/* A list may run under a push to come, and tracking goes on under one. */
bool restoring_check(Translator *translator, const Call *call) {
    const bool may_be_popped = translator->context->server_attribs.depth > 0 ||
                               is_in_list(translator) || tracks_color(call);
    return !may_be_popped || has_stack(translator, false) || can_restore(translator, call) ||
           blame_stack(translator);
}

static bool is_per_unit(const Meaning *key) {
    return acts_on_unit(key->family, (int64_t)key->numbers[0], GL_MODELVIEW);
}

static void read_all(Translator *translator, Settings *settings) {
    const Journal *journal = &translator->journal;
    settings->count = 0;
    for (size_t i = 0; i < journal->keys.count; i++) {
        const Meaning *key = &journal->keys.items[i].meaning;
        for (int32_t unit = 0; unit <= (is_per_unit(key) ? journal->last_unit : 0); unit++) {
            const StateSetting setting = settings_read(translator->context, key, unit);
            append(translator, settings, &setting);
        }
    }
}

/* The selectors that the driver has at the moment. */
typedef struct Selected {
    int32_t unit;
    GLenum matrix_mode;
} Selected;

static bool select_unit(Translator *translator, Selected *selected, int32_t unit) {
    const bool stays = selected->unit == unit;
    selected->unit = unit;
    return stays || TELL(translator, CALL_ACTIVE_TEXTURE, GL_TEXTURE0 + unit);
}

static bool tell_setting(Translator *translator, const StateSetting *setting, Selected *selected) {
    const Meaning *meaning = &setting->meaning;
    if (is_per_unit(meaning) && !select_unit(translator, selected, setting->unit)) {
        return false;
    }
    if (!is_in_eye_space(meaning->family, (int64_t)meaning->numbers[1])) {
        return tell_meaning(translator, meaning);
    }
    selected->matrix_mode = GL_NONE;
    return tell_in_eye_space(translator, meaning);
}

/* Parameters go to the texture that is bound, and materials depend on GL_COLOR_MATERIAL. */
static bool comes_first(CallId family) {
    return family == CALL_BIND_TEXTURE || family == CALL_ENABLE || family == CALL_DISABLE ||
           family == CALL_COLOR_MATERIAL;
}

static bool tell_changes(Translator *translator, const Settings *after, Selected *selected) {
    const StateSetting *before = translator->journal.before.items;
    bool fine = true;
    for (int turn = 0; turn < 2; turn++) {
        for (size_t i = 0; fine && i < after->count; i++) {
            const StateSetting *setting = &after->items[i];
            const bool has_changed = setting->texture != before[i].texture ||
                                     !meanings_equal(&setting->meaning, &before[i].meaning);
            fine = !has_changed || comes_first(setting->meaning.family) != (turn == 0) ||
                   tell_setting(translator, setting, selected);
        }
    }
    return fine;
}

/* A value that cannot be told was changed only by an array, which leaves it undefined. */
static void tell_changed_attributes(Translator *translator) {
    const GatheredVertex current = attributes_current(translator);
    for (int kind = CLIENT_VERTEX + 1; kind < CLIENT_ARRAY_COUNT; kind++) {
        if (!vectors_equal(current.values[kind], translator->journal.current.values[kind])) {
            tell_or_owe_attribute(translator, kind, current.values[kind]);
        }
    }
}

static bool restore(Translator *translator) {
    const Context *context = translator->context;
    const Journal *journal = &translator->journal;
    Selected selected = {journal->unit, journal->matrix_mode};
    Settings after = {0};
    read_all(translator, &after);
    const bool fine = translator->has_failed || tell_changes(translator, &after, &selected);
    free(after.items);
    tell_selectors(translator);
    tell_changed_attributes(translator);
    return fine && select_unit(translator, &selected, context->active_texture) &&
           (selected.matrix_mode == context->transform.matrix_mode ||
            !has_call(translator, CALL_MATRIX_MODE) ||
            TELL(translator, CALL_MATRIX_MODE, context->transform.matrix_mode));
}

/* Only the server's calls go into lists. */
static bool check_outside_list(Translator *translator, bool is_client) {
    return is_client || !is_in_list(translator) || blame_stack(translator);
}

bool tell_push(Translator *translator, const Call *call) {
    const bool is_client = call->id == CALL_PUSH_CLIENT_ATTRIB;
    return has_stack(translator, is_client) ? tell_call(translator, call)
                                            : check_outside_list(translator, is_client);
}

bool tell_pop(Translator *translator, const Call *call) {
    const bool is_client = call->id == CALL_POP_CLIENT_ATTRIB;
    Journal *journal = &translator->journal;
    if (has_stack(translator, is_client)) {
        tell_call(translator, call);
        tell_selectors(translator);
        return true;
    }
    if (!translator->is_rehearsal) {
        return restore(translator);
    }
    read_all(translator, &journal->before);
    journal->current = attributes_current(translator);
    journal->unit = translator->context->active_texture;
    journal->matrix_mode = translator->context->transform.matrix_mode;
    return check_outside_list(translator, is_client);
}
