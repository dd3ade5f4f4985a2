#include "tools/scenes/translation/attributes.h"

#include "backend/scalar.h"
#include "tools/scenes/scene/client_arrays.h"

static const AttributeKind kinds[] = {
    [CLIENT_VERTEX] = {CALL_VERTEX4F, ATTRIB_POSITION, GL_VERTEX_ARRAY, 2, 4},
    [CLIENT_NORMAL] = {CALL_NORMAL3F, ATTRIB_NORMAL, GL_NORMAL_ARRAY, 3, 3, true},
    [CLIENT_COLOR] = {CALL_COLOR4F, ATTRIB_COLOR, GL_COLOR_ARRAY, 4, 4, true},
    [CLIENT_SECONDARY_COLOR] = {CALL_SECONDARY_COLOR3F, ATTRIB_SECONDARY_COLOR,
                                GL_SECONDARY_COLOR_ARRAY, 3, 3, true},
    [CLIENT_INDEX] = {CALL_INDEXF, ATTRIB_INDEX, GL_INDEX_ARRAY, 1, 1},
    [CLIENT_FOG_COORD] = {CALL_FOG_COORDF, ATTRIB_FOG_COORD, GL_FOG_COORD_ARRAY, 1, 1},
    [CLIENT_EDGE_FLAG] = {CALL_EDGE_FLAG, ATTRIB_EDGE_FLAG, GL_EDGE_FLAG_ARRAY, 1, 1},
    [CLIENT_POINT_SIZE] = {CALL_POINT_SIZE_POINTER_OES, ATTRIB_POINT_SIZE, GL_POINT_SIZE_ARRAY_OES,
                           1, 1},
    [CLIENT_TEX_COORD] = {CALL_MULTI_TEX_COORD4F, ATTRIB_TEXCOORD0, GL_TEXTURE_COORD_ARRAY, 2, 4},
};

const AttributeKind *attribute_kind(int kind) {
    return &kinds[min_int(kind, CLIENT_TEX_COORD)];
}

static int unit_of(int kind) {
    return max_int(kind - CLIENT_TEX_COORD, 0);
}

bool attribute_of(const Meaning *meaning, int *kind, Vec4 *value) {
    *kind = 0;
    while (*kind <= CLIENT_TEX_COORD && kinds[*kind].family != meaning->family) {
        ++*kind;
    }
    const bool has_unit = *kind == CLIENT_TEX_COORD;
    const double unit = has_unit ? meaning->numbers[0] - GL_TEXTURE0 : 0;
    if (*kind > CLIENT_TEX_COORD || unit < 0 || unit >= MAX_TEXTURE_UNITS) {
        return false;
    }
    *value = (Vec4){0, 0, 0, 1};
    for (int32_t i = 0; i < kinds[*kind].size; i++) {
        (*value)[i] = (float)meaning->numbers[has_unit + i];
    }
    *kind += (int)unit;
    return true;
}

GatheredVertex attributes_current(const Translator *translator) {
    GatheredVertex current;
    for (int kind = 0; kind < CLIENT_ARRAY_COUNT; kind++) {
        const Attribute attribute = attribute_kind(kind)->attribute + (Attribute)unit_of(kind);
        current.values[kind] = translator->context->current.values[attribute];
    }
    current.values[CLIENT_VERTEX] = (Vec4){0};
    return current;
}

static Meaning meaning_of_attribute(int kind, Vec4 value) {
    Meaning meaning = {attribute_kind(kind)->family};
    if (kind >= CLIENT_TEX_COORD) {
        meaning.numbers[meaning.count++] = GL_TEXTURE0 + unit_of(kind);
    }
    for (int32_t i = 0; i < attribute_kind(kind)->size; i++) {
        meaning.numbers[meaning.count++] = value[i];
    }
    return meaning;
}

static bool has_unit_of(Translator *translator, int kind) {
    return unit_of(kind) == 0 || needs_check_limit(translator->abilities, LIMIT_TEXTURE_UNITS,
                                                   unit_of(kind) + 1, &translator->lack);
}

bool tell_attribute_in_size(Translator *translator, int kind, Vec4 value, int32_t size) {
    if (kind == CLIENT_POINT_SIZE) { /* only an array gives a vertex one */
        return blame_attribute(translator, kind);
    }
    Meaning meaning = meaning_of_attribute(kind, value);
    meaning.unsaid = attribute_kind(kind)->size - size;
    return has_unit_of(translator, kind) && tell_meaning(translator, &meaning);
}

bool tell_attribute(Translator *translator, int kind, Vec4 value) {
    return tell_attribute_in_size(translator, kind, value, attribute_kind(kind)->least_size);
}

bool tell_or_owe_attribute(Translator *translator, int kind, Vec4 value) {
    if (kind == CLIENT_POINT_SIZE || tell_attribute(translator, kind, value)) {
        return true;
    }
    const bool can_owe = !can_draw_immediately(translator) && can_point_at(translator, kind);
    translator->owed |= (uint32_t)(can_owe && !translator->is_rehearsal) << kind;
    return can_owe;
}

bool can_draw_immediately(const Translator *translator) {
    return has_call(translator, CALL_BEGIN) && has_call(translator, CALL_END) &&
           abilities_have_family(translator->abilities, CALL_VERTEX4F);
}

bool can_point_at(const Translator *translator, int kind) {
    return has_call(translator, client_array_call(kind)) &&
           has_call(translator, CALL_VERTEX_POINTER) &&
           (has_call(translator, CALL_DRAW_ARRAYS) || has_call(translator, CALL_DRAW_ELEMENTS)) &&
           has_call(translator, CALL_ENABLE_CLIENT_STATE) &&
           has_call(translator, CALL_DISABLE_CLIENT_STATE) &&
           has_feature(translator, FEATURE_FLOAT_ARRAYS) &&
           (unit_of(kind) == 0 || has_call(translator, CALL_CLIENT_ACTIVE_TEXTURE));
}

bool can_give_attribute(const Translator *translator, int kind) {
    const Meaning meaning = meaning_of_attribute(kind, (Vec4){1, 1, 1, 1});
    const CallId plainest = meaning_plainest_family(&meaning);
    return can_point_at(translator, kind) ||
           (kind != CLIENT_POINT_SIZE && can_draw_immediately(translator) &&
            (abilities_have_family(translator->abilities, plainest) ||
             abilities_have_family(translator->abilities, meaning.family)));
}

bool blame_attribute(Translator *translator, int kind) {
    const CallId family =
        kind == CLIENT_TEX_COORD ? CALL_TEX_COORD4F : attribute_kind(kind)->family;
    const bool has_arrays = can_point_at(translator, CLIENT_VERTEX);
    if (can_draw_immediately(translator) ||
        (has_arrays && !(call_signatures[client_array_call(kind)].flags & CALL_IN_ES))) {
        return blame_call(translator, family);
    }
    if (!has_call(translator, CALL_VERTEX_POINTER) &&
        !version_is_es(translator->abilities->version)) {
        return blame_call(translator,
                          has_call(translator, CALL_BEGIN) ? CALL_VERTEX4F : CALL_BEGIN);
    }
    const CallId needed[] = {CALL_VERTEX_POINTER, CALL_ENABLE_CLIENT_STATE,
                             CALL_DISABLE_CLIENT_STATE, client_array_call(kind), CALL_DRAW_ARRAYS};
    for (size_t i = 0; i < sizeof needed / sizeof *needed; i++) {
        if (!has_call(translator, needed[i])) {
            return blame_call(translator, needed[i]);
        }
    }
    return require_feature(translator, FEATURE_FLOAT_ARRAYS) &&
           blame_call(translator, CALL_CLIENT_ACTIVE_TEXTURE);
}
