#include "tools/scenes/answers/access.h"

#include <math.h>
#include <string.h>

#include "tools/scenes/abilities/family.h"

#define FIXED_ONE 65536.0

/* The first is for reals and the second for the rest. */
static const CallForms getters[HOME_COUNT] = {
    [HOME_CONTEXT] = {{CALL_GET_FLOATV, CALL_GET_INTEGERV, CALL_GET_BOOLEANV, CALL_GET_DOUBLEV,
                       CALL_GET_FIXEDV},
                      5},
    [HOME_LIGHT] = {{CALL_GET_LIGHTFV, CALL_GET_LIGHTIV, CALL_GET_LIGHTXV}, 3},
    [HOME_MATERIAL] = {{CALL_GET_MATERIALFV, CALL_GET_MATERIALIV, CALL_GET_MATERIALXV}, 3},
    [HOME_PLANE] = {{CALL_GET_CLIP_PLANE}, 1},
    [HOME_ES_PLANE] = {{CALL_GET_CLIP_PLANEF, CALL_GET_CLIP_PLANEX}, 2},
    [HOME_TEXTURE] = {{CALL_GET_TEX_PARAMETERFV, CALL_GET_TEX_PARAMETERIV,
                       CALL_GET_TEX_PARAMETERXV},
                      3},
    [HOME_ENVIRONMENT] = {{CALL_GET_TEX_ENVFV, CALL_GET_TEX_ENVIV, CALL_GET_TEX_ENVXV}, 3},
    [HOME_GENERATOR] = {{CALL_GET_TEX_GENFV, CALL_GET_TEX_GENIV, CALL_GET_TEX_GENDV}, 3},
};

static ValueType last_type(CallId id) {
    const Signature *signature = &call_signatures[id];
    return signature->parameters[signature->parameter_count - 1].type;
}

static bool is_whole(ValueType type) {
    return type >= VALUE_BYTE && type <= VALUE_UINT;
}

/* Fixed point is ES's. */
static bool suits(const StateVariable *variable, CallId id) {
    return (last_type(id) != VALUE_FIXED || variable->in_es) &&
           (!variable->is_fraction || !is_whole(last_type(id)));
}

CallForms variable_setters(const StateVariable *variable) {
    const CallId family = family_of(variable->setter.id);
    CallForms forms = {0};
    for (CallId id = family; id < family_end(family); id++) {
        const int pname = call_parameter_index(id, "pname");
        const bool takes_one = pname >= 0 && !call_signatures[id].parameters[pname + 1].data;
        const bool is_extra = strstr(call_signatures[id].name, "OES");
        if (suits(variable, id) && !is_extra && !(takes_one && variable->count > 1)) {
            forms.ids[forms.count++] = id;
        }
    }
    return forms;
}

static const CallForms *getters_at(Home home) {
    return &getters[getters[home].count ? home : HOME_CONTEXT];
}

CallId variable_getter(const StateVariable *variable) {
    return variable->holds == HOLDS_SWITCH
               ? CALL_IS_ENABLED
               : getters_at(variable->home)->ids[variable->holds < HOLDS_REAL];
}

/* The texts do not say what becomes of a mask's high bits in another type. */
CallForms variable_getters(const StateVariable *variable) {
    const CallForms *all = getters_at(variable->home);
    CallForms forms = {{variable_getter(variable)}, 1};
    for (int i = 0; variable->holds != HOLDS_MASK && i < all->count; i++) {
        if (all->ids[i] != forms.ids[0] && suits(variable, all->ids[i])) {
            forms.ids[forms.count++] = all->ids[i];
        }
    }
    return forms;
}

static double greatest_of(ValueType type) {
    const bool is_signed = type == VALUE_BYTE || type == VALUE_SHORT || type == VALUE_INT;
    return ldexp(1, (int)(8 * value_size(type)) - is_signed) - 1;
}

/* Returns the argument, and makes `value` what the variable then holds. The slack also covers the
 * later rule for signed integers. */
static double encode(Holding holds, ValueType type, double *value, double *slack) {
    if (type == VALUE_FIXED) {
        return holds > HOLDS_ENUM ? round(*value * FIXED_ONE) : *value;
    }
    if (!is_whole(type) || holds < HOLDS_REAL) {
        return *value;
    }
    const double unit = holds == HOLDS_REAL ? 1 : greatest_of(type);
    const double argument = round(*value * unit);
    *value = argument / unit;
    *slack = holds == HOLDS_REAL ? 0 : 1 / unit;
    return argument;
}

static void add_values(const StateVariable *variable, Phrase *phrase, int slot, HeldValues *held) {
    for (int i = 0; i < variable->count; i++) {
        const Parameter *parameter = phrase_parameter(phrase->id, slot + i);
        if (parameter) {
            phrase->numbers[slot + i] =
                encode(variable->holds, parameter->type, &held->values[i], &held->slack);
        } else if (variable->holds >= HOLDS_REAL) {
            held->values[i] = i == 3; /* what a shorter variant leaves out */
        }
    }
}

Phrase variable_setting(const StateVariable *variable, CallId setter, const double *values,
                        HeldValues *held) {
    HeldValues after = {0};
    memcpy(after.values, values, sizeof after.values);
    Phrase phrase = {setter};
    const double *given = variable->setter.numbers;
    for (int slot = 0; slot < CALL_MAX_PARAMETERS && phrase_parameter(setter, slot); given++) {
        if (*given == OWN_VALUES) {
            add_values(variable, &phrase, slot, &after);
            slot += variable->count;
            continue;
        }
        const double scale = phrase_parameter(setter, slot)->type == VALUE_FIXED ? FIXED_ONE : 1;
        phrase.numbers[slot++] = *given == OWN_NAME     ? variable->name
                                 : *given == OWN_TARGET ? variable->target
                                                        : *given * scale;
    }
    if (variable->holds == HOLDS_SWITCH && values[0] == 0) {
        phrase.id = setter == CALL_ENABLE ? CALL_DISABLE : CALL_DISABLE_CLIENT_STATE;
    }
    if (held) {
        *held = after;
    }
    return phrase;
}

/* State need not be kept as a float: a colour may have 8 bits, and what goes to a buffer 4. */
static double slack_of(Holding holds, double value) {
    switch (holds) {
    case HOLDS_REAL:
        return (1 + fabs(value)) / 8192;
    case HOLDS_COLOR:
        return 1 / 255.0;
    case HOLDS_STORED:
        return 1 / 15.0;
    default:
        return 0;
    }
}

static AllowedValue decode(Holding holds, ValueType type, double value, double extra) {
    const double slack = slack_of(holds, value) + extra;
    if (holds == HOLDS_MASK && value == UINT32_MAX) {
        return (AllowedValue){UINT8_MAX, INT32_MAX, -1};
    }
    if (type == VALUE_BOOLEAN) {
        return allow_exactly(value != 0);
    }
    if (type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        return allow_between(value - slack, value + slack);
    }
    const double scale = type == VALUE_FIXED ? (holds == HOLDS_ENUM ? 1 : FIXED_ONE)
                                             : (holds >= HOLDS_COLOR ? INT32_MAX : 1);
    return allow_between(round((value - slack) * scale), round((value + slack) * scale));
}

void variable_expect_from(const StateVariable *variable, CallId getter, HeldValues held) {
    if (getter == CALL_IS_ENABLED) {
        EXPECT(PHRASE(IS_ENABLED, variable->name), held.values[0]);
        return;
    }
    const Phrase query = {getter,
                          {variable->target ? variable->target : variable->name, variable->name}};
    AllowedValue allowed[5];
    for (int32_t i = 0; i < variable->count; i++) {
        allowed[i] = decode(variable->holds, last_type(getter), held.values[i], held.slack);
        /* Only glGetFixedv is said to scale a boolean. */
        if (variable->holds == HOLDS_BOOLEAN && variable->target) {
            allowed[i].other = held.values[i];
        }
    }
    allowed[variable->count] = phrase_untouched(query);
    phrase_expect(query, allowed, variable->count + !variable->has_more);
}

void variable_set(const StateVariable *variable, const double *values) {
    phrase_call(variable_setting(variable, variable->setter.id, values, NULL));
}

void variable_expect(const StateVariable *variable, const double *values) {
    variable_expect_from(variable, variable_getter(variable),
                         (HeldValues){{values[0], values[1], values[2], values[3]}});
}

/* To disable what is off changes nothing, but a driver that lacks it is spared the quiz. */
void variable_open_quiz(const StateVariable *variable, QuizApi api, const char *topic) {
    open_quiz(variable->in_es ? api : DESKTOP_ONLY, "%s-%s", variable->label, topic);
    if (variable->needs) {
        glDisable(variable->needs);
    }
}
