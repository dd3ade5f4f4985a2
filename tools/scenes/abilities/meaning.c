#include "tools/scenes/abilities/meaning.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <string.h>

#include "gl_subset/api/convert.h"
#include "gl_subset/api/parameter.h"
#include "tools/scenes/abilities/family.h"
#include "tools/scenes/scene/element.h"

/* Each narrow call is the wide one with `order` choosing among its arguments. */
enum { UNIT_ZERO = -1 };
static const struct SpecialCase {
    CallId narrow, wide;
    int narrow_count, wide_count;
    int order[5];
} special_cases[] = {
    {CALL_BLEND_FUNC, CALL_BLEND_FUNC_SEPARATE, 2, 4, {0, 1, 0, 1}},
    {CALL_BLEND_EQUATION, CALL_BLEND_EQUATION_SEPARATE, 1, 2, {0, 0}},
    {CALL_TEX_COORD4F, CALL_MULTI_TEX_COORD4F, 4, 5, {UNIT_ZERO, 0, 1, 2, 3}},
};

Call scene_call(const Scene *scene, size_t index) {
    Call call = {scene->calls[index].id};
    for (int i = 0; i < call_signatures[call.id].parameter_count; i++) {
        call.arguments[i] = scene_arguments(scene, index)[i];
    }
    return call;
}

bool parameter_takes_enum(const Parameter *parameter) {
    return parameter->data == DATA_NONE &&
           (parameter->type == VALUE_ENUM ||
            (parameter->type == VALUE_INT && strcmp(parameter->name, "internalformat") == 0));
}

int wording_share(const Parameter *parameter, int left) {
    if (parameter->data == DATA_PARAMETER) {
        return left;
    }
    return parameter->data == DATA_FIXED ? parameter->number : 1;
}

/* How many numbers a variant has. One that takes a pname's array has as many as that needs. */
static int variant_length(CallId id, int with_pname) {
    const Signature *signature = &call_signatures[id];
    int length = 0;
    for (int i = 0; i < signature->parameter_count; i++) {
        length += wording_share(&signature->parameters[i], with_pname - length);
    }
    return length;
}

/* How a variant's integers stand for numbers. */
typedef enum { SCALE_NONE, SCALE_FIXED, SCALE_NORMALIZED } Scale;

/* The position of the pname, in the families whose values it decides; -1 in the others. */
static int pname_index(CallId family) {
    const Signature *signature = &call_signatures[family];
    const int last = signature->parameter_count - 1;
    return last > 0 && signature->parameters[last].data == DATA_PARAMETER ? last - 1 : -1;
}

/* parameter.h knows each pname's scale, which shows in what becomes of a 2. */
static Scale scale_of_pname(GLenum pname, ValueType type) {
    const GLint given[PARAMETER_MAX_COUNT] = {2};
    GLfloat values[PARAMETER_MAX_COUNT];
    (type == VALUE_FIXED ? parameter_from_fixed : parameter_from_ints)(pname, given, values);
    if (values[0] == 2) {
        return SCALE_NONE;
    }
    return type == VALUE_FIXED ? SCALE_FIXED : SCALE_NORMALIZED;
}

/* Of number `index`. The numbers before it are known. */
static Scale scale_of(const Meaning *meaning, int index, ValueType type) {
    const CallId family = meaning->family;
    const int pname = pname_index(family);
    if (type < VALUE_BYTE || type >= VALUE_FLOAT) {
        return SCALE_NONE;
    }
    if (pname >= 0 && index > pname) {
        return scale_of_pname((GLenum)meaning->numbers[pname], type);
    }
    if (type == VALUE_FIXED) {
        return SCALE_FIXED;
    }
    const bool is_normalized =
        family == CALL_COLOR4F || family == CALL_SECONDARY_COLOR3F || family == CALL_NORMAL3F;
    return is_normalized ? SCALE_NORMALIZED : SCALE_NONE;
}

static bool is_signed(ValueType type) {
    return type == VALUE_BYTE || type == VALUE_SHORT || type == VALUE_INT;
}

static double steps_of(ValueType type) {
    return ldexp(1, CHAR_BIT * (int)value_size(type)) - 1;
}

/* GL 1.5, table 2.9. */
static double decode(Argument value, ValueType type, Scale scale) {
    if (type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        return type == VALUE_FLOAT ? value.f : value.d;
    }
    const double whole = (double)value.i;
    if (scale == SCALE_NORMALIZED) {
        return (is_signed(type) ? 2 * whole + 1 : whole) / steps_of(type);
    }
    return scale == SCALE_FIXED ? whole / FIXED_ONE : whole;
}

/* Fixed point is far finer than any colour buffer, but would move an edge or a depth. */
static double slack_of(const Meaning *meaning, Scale scale) {
    const CallId family = meaning->family;
    const int pname = pname_index(family);
    const bool is_color =
        pname < 0
            ? family == CALL_COLOR4F || family == CALL_CLEAR_COLOR || family == CALL_ALPHA_FUNC
            : scale_of_pname((GLenum)meaning->numbers[pname], VALUE_INT) == SCALE_NORMALIZED;
    if (scale == SCALE_FIXED && is_color) {
        return 0.5 / FIXED_ONE;
    }
    return scale == SCALE_NORMALIZED ? FLT_EPSILON / 2 : 0;
}

/* False when the type cannot hold the number. */
static bool encode(const Meaning *meaning, int index, ValueType type, Argument *value) {
    const double number = meaning->numbers[index];
    const Scale scale = scale_of(meaning, index, type);
    if (type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        *value = type == VALUE_FLOAT ? (Argument){.f = (GLfloat)number} : (Argument){.d = number};
        return true;
    }
    double whole = scale == SCALE_FIXED ? number * FIXED_ONE : number;
    if (scale == SCALE_NORMALIZED) {
        whole = is_signed(type) ? (number * steps_of(type) - 1) / 2 : number * steps_of(type);
    }
    if (!(fabs(whole) <= UINT32_MAX)) {
        return false;
    }
    uint8_t bytes[sizeof *value];
    element_store(type, bytes, (Argument){.i = (int64_t)ceil(whole - 0.5)});
    *value = element_load(type, bytes);
    return fabs(decode(*value, type, scale) - number) <= slack_of(meaning, scale);
}

/* What a variant of fewer components leaves out is 0, but for a fourth that is 1 (section 2.7). */
static double default_number(CallId family, int index) {
    return index == (family == CALL_MULTI_TEX_COORD4F ? 4 : 3);
}

static void transpose_for(CallId id, Meaning *meaning) {
    if (meaning->count == 16 && strstr(call_signatures[id].name, "Transpose")) {
        const Meaning rows = *meaning;
        for (int i = 0; i < 16; i++) {
            meaning->numbers[i] = rows.numbers[i % 4 * 4 + i / 4];
        }
    }
}

static Meaning widen(const struct SpecialCase *special, const Meaning *narrow) {
    Meaning wide = {special->wide, special->wide_count, .unsaid = narrow->unsaid};
    for (int i = 0; i < wide.count; i++) {
        const int from = special->order[i];
        wide.numbers[i] = from == UNIT_ZERO ? GL_TEXTURE0 : narrow->numbers[from];
    }
    return wide;
}

static const struct SpecialCase *find_special_case(CallId family) {
    for (size_t i = 0; i < sizeof special_cases / sizeof *special_cases; i++) {
        if (special_cases[i].narrow == family || special_cases[i].wide == family) {
            return &special_cases[i];
        }
    }
    return NULL;
}

static bool read_parameter(const Parameter *parameter, SceneArgument argument, int length,
                           Meaning *meaning) {
    const ValueType type = parameter->type;
    const bool is_array = parameter->data == DATA_FIXED || parameter->data == DATA_PARAMETER;
    if (parameter->data != DATA_NONE &&
        (!is_array || !argument.data || argument.data->is_written)) {
        return false;
    }
    const int share = wording_share(parameter, length - meaning->count);
    for (size_t i = 0; i < (size_t)share; i++, meaning->count++) {
        const Argument value =
            is_array ? element_load(type, scene_bytes(argument) + i * value_size(type))
                     : argument.value;
        meaning->numbers[meaning->count] =
            decode(value, type, scale_of(meaning, meaning->count, type));
    }
    return true;
}

bool meaning_of(const Call *call, Meaning *meaning) {
    const Signature *signature = &call_signatures[call->id];
    const CallId family = family_of(call->id);
    const int pname = pname_index(family);
    const int length = pname < 0
                           ? variant_length(family, 0)
                           : pname + 1 + parameter_count((GLenum)call->arguments[pname].value.i);
    *meaning = (Meaning){family};
    for (int i = 0; i < signature->parameter_count; i++) {
        if (!read_parameter(&signature->parameters[i], call->arguments[i], length, meaning)) {
            return false;
        }
    }
    meaning->unsaid = length - meaning->count;
    for (; pname < 0 && meaning->count < length; meaning->count++) {
        meaning->numbers[meaning->count] = default_number(family, meaning->count);
    }
    transpose_for(call->id, meaning);
    const struct SpecialCase *special = find_special_case(family);
    if (special && special->narrow == family) {
        *meaning = widen(special, meaning);
    }
    return true;
}

static bool leaves_only_defaults(const Meaning *meaning, int length) {
    bool fine = length == meaning->count || pname_index(meaning->family) < 0;
    for (int i = length; fine && i < meaning->count; i++) {
        fine = meaning->numbers[i] == default_number(meaning->family, i);
    }
    return fine;
}

static bool word_as(Meaning meaning, CallId id, Wording *wording) {
    const Signature *signature = &call_signatures[id];
    if (!leaves_only_defaults(&meaning, variant_length(id, meaning.count))) {
        return false;
    }
    transpose_for(id, &meaning);
    *wording = (Wording){id};
    for (int i = 0; i < signature->parameter_count; i++) {
        const ValueType type = signature->parameters[i].type;
        const int share = wording_share(&signature->parameters[i], meaning.count - wording->count);
        for (const int end = wording->count + share; wording->count < end; wording->count++) {
            if (!encode(&meaning, wording->count, type, &wording->values[wording->count])) {
                return false;
            }
        }
    }
    return true;
}

/* Less is better. Above all a variant keeps its number of components whatever their values, as in
 * programs. Then floats come before other types, fixed point last, and scalars before arrays. */
static int cost_of(const Meaning *meaning, CallId id) {
    enum { ARRAY = 1, NO_FLOAT = 2, FIXED = 4, ONE_MORE = 8, ONE_LESS = 32 };
    const Signature *signature = &call_signatures[id];
    int cost = 0;
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        cost |= parameter->data != DATA_NONE ? ARRAY : 0;
        cost |= parameter->type != VALUE_FLOAT && parameter->type != VALUE_ENUM ? NO_FLOAT : 0;
        cost |= parameter->type == VALUE_FIXED ? FIXED : 0;
    }
    const int spare = variant_length(id, meaning->count) - (meaning->count - meaning->unsaid);
    return cost + (spare < 0 ? -spare * ONE_LESS : spare * ONE_MORE);
}

static bool word_in_family(const Meaning *meaning, const Abilities *abilities, Wording *wording) {
    int least = INT_MAX;
    const CallId end = family_end(meaning->family);
    for (CallId id = meaning->family; id < end; id++) {
        Wording candidate;
        if (abilities->has_call[id] && cost_of(meaning, id) < least &&
            word_as(*meaning, id, &candidate)) {
            *wording = candidate;
            least = cost_of(meaning, id);
        }
    }
    return least < INT_MAX;
}

static bool narrow_down(const struct SpecialCase *special, const Meaning *wide, Meaning *narrow) {
    *narrow = (Meaning){special->narrow, special->narrow_count, .unsaid = wide->unsaid};
    for (int i = 0; i < wide->count; i++) {
        if (special->order[i] != UNIT_ZERO) {
            narrow->numbers[special->order[i]] = wide->numbers[i];
        }
    }
    const Meaning again = widen(special, narrow);
    return meanings_equal(&again, wide);
}

bool meaning_word(const Meaning *meaning, const Abilities *abilities, Wording *wording) {
    const struct SpecialCase *special = find_special_case(meaning->family);
    Meaning narrow;
    return (special && narrow_down(special, meaning, &narrow) &&
            word_in_family(&narrow, abilities, wording)) ||
           word_in_family(meaning, abilities, wording);
}

CallId meaning_plainest_family(const Meaning *meaning) {
    const struct SpecialCase *special = find_special_case(meaning->family);
    Meaning narrow;
    return special && narrow_down(special, meaning, &narrow) ? narrow.family : meaning->family;
}

bool meanings_equal(const Meaning *a, const Meaning *b) {
    bool equal = a->family == b->family && a->count == b->count;
    for (int i = 0; equal && i < a->count; i++) {
        equal = a->numbers[i] == b->numbers[i] || (isnan(a->numbers[i]) && isnan(b->numbers[i]));
    }
    return equal;
}
