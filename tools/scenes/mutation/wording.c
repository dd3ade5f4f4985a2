#include "tools/scenes/mutation/wording.h"

#include <stdarg.h>
#include <string.h>

#include "tools/scenes/mutation/defaults.h"
#include "tools/scenes/scene/enum_names.h"

/* Where the specification has a better name than the parameter's. */
static const struct {
    CallId call;
    const char *slots[4];
} NOUNS[] = {
    {CALL_BLEND_FUNC, {"the source factor", "the destination factor"}},
    {CALL_BLEND_FUNC_SEPARATE,
     {"the colour's source factor", "the colour's destination factor", "alpha's source factor",
      "alpha's destination factor"}},
    {CALL_BLEND_EQUATION, {"the blend equation"}},
    {CALL_BLEND_EQUATION_SEPARATE, {"the colour's blend equation", "alpha's blend equation"}},
    {CALL_LOGIC_OP, {"the logic operation"}},
    {CALL_ALPHA_FUNC, {"the alpha function", "the alpha reference"}},
    {CALL_DEPTH_FUNC, {"the depth function"}},
    {CALL_STENCIL_FUNC, {"the stencil function", "the stencil reference"}},
    {CALL_STENCIL_OP,
     {"the stencil-fail operation", "the depth-fail operation", "the depth-pass operation"}},
    {CALL_SHADE_MODEL, {"the shade model"}},
    {CALL_FRONT_FACE, {"the front face"}},
    {CALL_CULL_FACE, {"the culled face"}},
    {CALL_MATRIX_MODE, {"the matrix mode"}},
};

__attribute__((format(printf, 1, 2))) static Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

/* "glColor" for all of glColor3ub, glColor4f and the rest. */
static Phrase call_title(const Mutation *mutation) {
    if (mutation->variant != CALL_COUNT) {
        return phrase("%s", call_signatures[mutation->variant].name);
    }
    Phrase title = phrase("%s", call_signatures[mutation->call].name);
    bool has_variants = false;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        has_variants |=
            id != mutation->call && call_signatures[id].implemented_as == mutation->call;
    }
    static const char *const suffixes[] = {"fv", "3f", "4f", "1f", "2f", "f"};
    for (size_t i = 0; has_variants && i < sizeof suffixes / sizeof *suffixes; i++) {
        char *end = title.text + strlen(title.text) - strlen(suffixes[i]);
        if (strcmp(end, suffixes[i]) == 0) {
            *end = 0;
            break;
        }
    }
    return title;
}

static CallOperands shape_of(const Mutation *mutation) {
    return operands_shape(mutation->variant == CALL_COUNT ? mutation->call : mutation->variant,
                          mutation->pname);
}

/* With its prefix where it names a capability or a setting, and without where it is a choice. */
static Phrase value_name(const Mutation *mutation, GLenum value) {
    const CallOperands shape = shape_of(mutation);
    const Parameter *parameter =
        shape.slots[mutation->slot == ANY_SLOT ? 0 : mutation->slot].parameter;
    const bool is_number =
        mutation->slot == ANY_SLOT ? shape.pname_slot >= 0 : parameter->type != VALUE_ENUM;
    const char *name = is_number ? enum_name(value) : enum_name_for(parameter, value);
    if (!name) {
        return phrase("%u", value);
    }
    const bool is_noun = mutation->call == CALL_ENABLE || mutation->call == CALL_DISABLE ||
                         (mutation->slot != ANY_SLOT && mutation->slot <= shape.pname_slot);
    return phrase("%s", is_noun ? name : name + strlen("GL_"));
}

static Phrase setting_name(const Mutation *mutation) {
    const char *name = enum_name(mutation->pname);
    if (!mutation->pname) {
        return call_title(mutation);
    }
    return phrase("%s's %s", call_title(mutation).text, name ? name : "pname");
}

static Phrase slot_name(const Mutation *mutation, int32_t slot) {
    static const char *const ordinals[] = {"first", "second", "third", "fourth"};
    for (size_t i = 0; slot < 4 && i < sizeof NOUNS / sizeof *NOUNS; i++) {
        if (NOUNS[i].call == mutation->call && NOUNS[i].slots[slot] &&
            mutation->variant == CALL_COUNT) {
            return phrase("%s", NOUNS[i].slots[slot]);
        }
    }
    const CallOperands shape = shape_of(mutation);
    const Parameter *parameter = shape.slots[slot].parameter;
    const ptrdiff_t element = slot - (parameter - call_signatures[shape.id].parameters);
    if (mutation->pname && slot == shape.pname_slot + 1 && slot == shape.count - 1) {
        return setting_name(mutation);
    }
    if (parameter->data != DATA_NONE) {
        return phrase("the %s value of %s", ordinals[element % 4], setting_name(mutation).text);
    }
    return phrase("%s's %s", call_title(mutation).text, parameter->name);
}

static Phrase say_capability_off(const Mutation *mutation) {
    const Phrase first = value_name(mutation, mutation->first);
    if (mutation->unit != ANY_UNIT) {
        return phrase("%s were off on unit %d", first.text, mutation->unit);
    }
    return mutation->first == mutation->last
               ? phrase("%s were off", first.text)
               : phrase("%s to %s were off", first.text, value_name(mutation, mutation->last).text);
}

static Phrase say_drop(const Mutation *mutation) {
    if (mutation->first == ANY_VALUE) {
        return phrase("%s were ignored", setting_name(mutation).text);
    }
    if (mutation->call == CALL_ENABLE) {
        return say_capability_off(mutation);
    }
    return phrase("%s were ignored for %s", setting_name(mutation).text,
                  value_name(mutation, mutation->first).text);
}

static Phrase say_replace(const Mutation *mutation) {
    const Phrase to = value_name(mutation, mutation->to);
    if (mutation->first == ANY_VALUE) {
        return phrase("%s were always %s", slot_name(mutation, mutation->slot).text, to.text);
    }
    const Phrase from = value_name(mutation, mutation->first);
    if (mutation->slot <= shape_of(mutation).pname_slot || mutation->call == CALL_ENABLE) {
        return phrase("%s treated %s as %s", call_title(mutation).text, from.text, to.text);
    }
    return phrase("%s were %s, not %s", slot_name(mutation, mutation->slot).text, to.text,
                  from.text);
}

/* Bits have several names each, and the call says which is meant. */
static Phrase say_clear_bit(const Mutation *mutation) {
    const bool is_client = mutation->call == CALL_PUSH_CLIENT_ATTRIB;
    for (size_t i = 0; i < enums_by_name_count; i++) {
        const char *name = enums_by_name[i].name;
        if (enums_by_name[i].value == mutation->to && strstr(name, "_BIT") &&
            !strstr(name, "GL_MAP_") && is_client == (strstr(name, "CLIENT") != NULL)) {
            return phrase("%s ignored %s", call_title(mutation).text, name);
        }
    }
    return phrase("%s ignored bit %#x", call_title(mutation).text, mutation->to);
}

static Phrase say_default(const Mutation *mutation, Phrase name) {
    const Default *setting = default_find(mutation->call, mutation->pname);
    const bool has_twin = setting && setting->twin;
    return phrase("%s%s%s began as %s", name.text, has_twin ? " and " : "",
                  has_twin ? enum_name(setting->twin) : "",
                  value_name(mutation, mutation->to).text);
}

static Phrase say_change_of_operand(const Mutation *mutation) {
    const Phrase name = slot_name(mutation, mutation->slot);
    switch (mutation->kind) {
    case MUTATION_COPY:
        return mutation->to == 1
                   ? phrase("%s were %s", name.text, slot_name(mutation, mutation->other).text)
                   : phrase("%s's last two arguments were its first two",
                            call_title(mutation).text);
    case MUTATION_EXCHANGE:
        return phrase("%s and %s were exchanged", slot_name(mutation, mutation->other).text,
                      name.text);
    case MUTATION_FROM_TOP:
        return phrase("%s counted from the top", name.text);
    case MUTATION_NEGATE:
        return phrase("%s were negated", name.text);
    case MUTATION_FIX:
        return phrase("%s were always %u", name.text, mutation->to);
    default:
        return say_default(mutation, name);
    }
}

static Phrase say_astray(const Mutation *mutation) {
    static const char *const around[MUTATION_KIND_COUNT][2] = {
        [MUTATION_UNSAVED] = {"no pop restored ", ""},
        [MUTATION_OVERSAVED] = {"every pop restored ", ""},
        [MUTATION_UNCOMPILED] = {"", " ran at once, and stayed out of display lists"},
        [MUTATION_LEAKED] = {"", " also ran while a display list is compiled"},
        [MUTATION_DEFERRED] = {"", " were compiled into display lists"},
        [MUTATION_FROZEN] = {"a display list kept ", " from when it was compiled"},
        [MUTATION_SHARED] = {"all texture units shared ", ""},
        [MUTATION_FIRST_UNIT] = {"", " always went to unit 0"},
        [MUTATION_STICKY] = {"all textures shared ", ""},
        [MUTATION_RETRANSFORMED] = {"", " met the modelview matrix of each draw"},
        [MUTATION_EARLY] = {"", " reached the draw before it"},
    };
    const Phrase name = mutation->first == ANY_VALUE ? setting_name(mutation)
                                                     : value_name(mutation, mutation->first);
    return phrase("%s%s%s", around[mutation->kind][0], name.text, around[mutation->kind][1]);
}

Phrase mutation_words(const Mutation *mutation) {
    if (mutation_is_astray(mutation->kind)) {
        return say_astray(mutation);
    }
    switch (mutation->kind) {
    case MUTATION_DROP:
        return say_drop(mutation);
    case MUTATION_REPLACE:
        return say_replace(mutation);
    case MUTATION_SWAP:
        return phrase("%s and %s were exchanged in %s", value_name(mutation, mutation->first).text,
                      value_name(mutation, mutation->to).text,
                      slot_name(mutation, mutation->slot).text);
    case MUTATION_CLEAR_BIT:
        return say_clear_bit(mutation);
    case MUTATION_FOLLOW:
        return phrase("%s's %s followed %s", call_title(mutation).text,
                      value_name(mutation, mutation->first).text,
                      value_name(mutation, mutation->to).text);
    case MUTATION_TRANSPOSE:
        return phrase("%s transposed its matrix", call_title(mutation).text);
    case MUTATION_ALWAYS_ON:
        return phrase("%s were always on", value_name(mutation, mutation->first).text);
    case MUTATION_UNTRANSFORMED:
        return phrase("%s skipped the modelview matrix", setting_name(mutation).text);
    case MUTATION_NO_TEXTURE_MATRIX:
        return phrase("there were no texture matrix");
    case MUTATION_UNTESTED_DEPTH:
        return phrase("depth were written while GL_DEPTH_TEST is off");
    case MUTATION_RAW_NORMALS:
        return phrase("normals skipped the modelview matrix");
    case MUTATION_INCOMPLETE_SAMPLED:
        return phrase("an incomplete texture were sampled, at its base level");
    case MUTATION_INCOMPLETE_BLACK:
        return phrase("an incomplete texture were sampled, and gave black");
    default:
        return say_change_of_operand(mutation);
    }
}

Phrase mutation_condition(const Mutation *mutation) {
    const Phrase value = value_name(mutation, mutation->first);
    return mutation->call == CALL_ENABLE
               ? phrase("%s is on", value.text)
               : phrase("%s is %s", slot_name(mutation, mutation->slot).text, value.text);
}
