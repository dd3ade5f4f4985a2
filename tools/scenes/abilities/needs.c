#include "tools/scenes/abilities/needs.h"

#include <stdio.h>
#include <string.h>

#include "gl_subset/pixel/internal_format.h"
#include "tools/scenes/abilities/family.h"
#include "tools/scenes/scene/enum_names.h"

enum { MOST_LIGHTS = 0x1000, MOST_CLIP_PLANES = 8, MOST_UNITS = 32 };

/* By a parameter's position. */
static const struct {
    CallId family;
    int index;
    EnumRole role;
} argument_roles[] = {
    {CALL_BEGIN, 0, ROLE_PRIMITIVE},
    {CALL_DRAW_ARRAYS, 0, ROLE_PRIMITIVE},
    {CALL_MULTI_DRAW_ARRAYS, 0, ROLE_PRIMITIVE},
    {CALL_DRAW_ELEMENTS, 0, ROLE_PRIMITIVE},
    {CALL_DRAW_ELEMENTS, 2, ROLE_INDEX_TYPE},
    {CALL_MULTI_DRAW_ELEMENTS, 0, ROLE_PRIMITIVE},
    {CALL_MULTI_DRAW_ELEMENTS, 2, ROLE_INDEX_TYPE},
    {CALL_DRAW_RANGE_ELEMENTS, 0, ROLE_PRIMITIVE},
    {CALL_DRAW_RANGE_ELEMENTS, 4, ROLE_INDEX_TYPE},
    {CALL_ENABLE, 0, ROLE_CAPABILITY},
    {CALL_DISABLE, 0, ROLE_CAPABILITY},
    {CALL_MATERIALFV, 0, ROLE_MATERIAL_FACE},
    {CALL_BLEND_FUNC, 0, ROLE_SOURCE_FACTOR},
    {CALL_BLEND_FUNC, 1, ROLE_DESTINATION_FACTOR},
    {CALL_BLEND_FUNC_SEPARATE, 0, ROLE_SOURCE_FACTOR},
    {CALL_BLEND_FUNC_SEPARATE, 1, ROLE_DESTINATION_FACTOR},
    {CALL_BLEND_FUNC_SEPARATE, 2, ROLE_SOURCE_FACTOR},
    {CALL_BLEND_FUNC_SEPARATE, 3, ROLE_DESTINATION_FACTOR},
    {CALL_TEX_PARAMETERFV, 1, ROLE_TEXTURE_PARAMETER},
    {CALL_TEX_ENVFV, 1, ROLE_ENVIRONMENT},
};

/* The pnames whose values are enums. */
static const struct {
    GLenum first, last;
    EnumRole role;
} value_roles[] = {
    {GL_TEXTURE_MAG_FILTER, GL_TEXTURE_WRAP_T, ROLE_ANY},
    {GL_TEXTURE_WRAP_R, GL_TEXTURE_WRAP_R, ROLE_ANY},
    {GL_DEPTH_TEXTURE_MODE, GL_TEXTURE_COMPARE_FUNC, ROLE_ANY},
    {GL_TEXTURE_ENV_MODE, GL_TEXTURE_ENV_MODE, ROLE_ENVIRONMENT},
    {GL_COMBINE_RGB, GL_COMBINE_ALPHA, ROLE_ANY},
    {GL_SRC0_RGB, GL_SRC2_ALPHA, ROLE_COMBINER_SOURCE},
    {GL_OPERAND0_RGB, GL_OPERAND2_ALPHA, ROLE_ANY},
    {GL_TEXTURE_GEN_MODE, GL_TEXTURE_GEN_MODE, ROLE_ANY},
    {GL_FOG_MODE, GL_FOG_MODE, ROLE_ANY},
    {GL_FOG_COORD_SRC, GL_FOG_COORD_SRC, ROLE_ANY},
    {GL_LIGHT_MODEL_COLOR_CONTROL, GL_LIGHT_MODEL_COLOR_CONTROL, ROLE_ANY},
};

/* A driver with no way to control one of these has no such stage, whatever its glEnable takes. */
static const struct {
    GLenum capability;
    CallId control;
} stage_controls[] = {
    {GL_LIGHTING, CALL_LIGHTFV},
    {GL_FOG, CALL_FOGFV},
    {GL_COLOR_MATERIAL, CALL_COLOR4F},
    {GL_COLOR_LOGIC_OP, CALL_LOGIC_OP},
};

typedef struct EnumUse {
    GLenum value;
    EnumRole role;
} EnumUse;

static bool lacks(Lack *lack, const char *name, bool is_claimed) {
    *lack = (Lack){.is_claimed = is_claimed};
    snprintf(lack->feature, sizeof lack->feature, "%s", name);
    return false;
}

bool needs_check_feature(const Abilities *abilities, Feature feature, Lack *lack) {
    return abilities->has_feature[feature] ||
           lacks(lack, feature_sources[feature].name, abilities->claims_feature[feature]);
}

bool needs_check_limit(const Abilities *abilities, Limit limit, int64_t amount, Lack *lack) {
    return amount <= abilities->limits[limit] || lacks(lack, limit_sources[limit].name, false);
}

bool needs_check_unit(const Abilities *abilities, int64_t unit, Lack *lack) {
    return unit == 0 || (needs_check_feature(abilities, FEATURE_MULTITEXTURE, lack) &&
                         needs_check_limit(abilities, LIMIT_TEXTURE_UNITS, unit + 1, lack));
}

/* A driver with some variants lacks the one that can say everything. One with none lacks the
 * feature that the call is for, if there is just one. */
bool needs_blame_call(const Abilities *abilities, CallId id, Lack *lack) {
    const CallId family = family_of(id);
    bool is_claimed = false;
    for (CallId member = family; member < family_end(family); member++) {
        is_claimed |= abilities->claims_call[member] && !abilities->has_call[member];
    }
    if (abilities_have_family(abilities, family)) {
        return lacks(lack, call_signatures[family].name,
                     abilities->claims_call[family] && !abilities->has_call[family]);
    }
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        const char *own = feature_sources[feature].calls[0];
        const bool is_shared = family == CALL_BLEND_EQUATION || family == CALL_BIND_BUFFER;
        if (own && call_find(own) == family && !is_shared) {
            return lacks(lack, feature_sources[feature].name, abilities->claims_feature[feature]);
        }
    }
    return lacks(lack, family_name(family).text, is_claimed);
}

/* ES 1.1, table 2.4. */
bool needs_check_array(const Abilities *abilities, CallId setter, int64_t size, GLenum type,
                       Lack *lack) {
    const bool is_real = type == GL_FLOAT || type == GL_FIXED;
    const bool is_plain = setter == CALL_COLOR_POINTER
                              ? size == 4 && (type == GL_UNSIGNED_BYTE || is_real)
                              : (size >= 2 || setter == CALL_POINT_SIZE_POINTER_OES) &&
                                    (type == GL_BYTE || type == GL_SHORT || is_real);
    const bool is_in_es = call_signatures[setter].flags & CALL_IN_ES;
    const bool is_es_alone =
        type == GL_FIXED ||
        (type == GL_BYTE && (setter == CALL_VERTEX_POINTER || setter == CALL_TEX_COORD_POINTER));
    return (type != GL_FLOAT || needs_check_feature(abilities, FEATURE_FLOAT_ARRAYS, lack)) &&
           (!is_es_alone || needs_check_feature(abilities, FEATURE_ES_ARRAY_TYPES, lack)) &&
           (is_plain || !is_in_es || needs_check_feature(abilities, FEATURE_ARRAY_TYPES, lack));
}

static bool has_parameter(CallId id, const char *name) {
    return call_parameter_index(id, name) >= 0;
}

static int64_t integer_of(const Call *call, const char *name, int64_t absent) {
    const int index = call_parameter_index(call->id, name);
    return index < 0 ? absent : call->arguments[index].value.i;
}

static EnumRole role_of(CallId id, int index) {
    const char *name = call_signatures[id].parameters[index].name;
    const CallId family = family_of(id);
    for (size_t i = 0; i < sizeof argument_roles / sizeof *argument_roles; i++) {
        if (argument_roles[i].family == family && argument_roles[i].index == index) {
            return argument_roles[i].role;
        }
    }
    if (strcmp(name, "internalformat") == 0 && has_parameter(id, "border")) {
        return ROLE_INTERNAL_FORMAT;
    }
    if (!has_parameter(id, "pixels")) {
        return ROLE_ANY;
    }
    if (strcmp(name, "type") == 0) {
        return ROLE_PIXEL_TYPE;
    }
    return strcmp(name, "format") == 0 ? ROLE_PIXEL_FORMAT : ROLE_ANY;
}

static bool find_value_use(const Call *call, EnumUse *use) {
    const int64_t pname = integer_of(call, "pname", 0);
    for (size_t i = 0; pname && i < sizeof value_roles / sizeof *value_roles; i++) {
        Meaning meaning;
        if (pname >= value_roles[i].first && pname <= value_roles[i].last &&
            meaning_of(call, &meaning)) {
            const double value = meaning.numbers[meaning.count - 1];
            *use = (EnumUse){value >= 0 && value <= ENUM_SET_LAST ? (GLenum)value : 0,
                             value_roles[i].role};
            return true;
        }
    }
    return false;
}

/* Returns how many. */
static int list_enums(const Call *call, EnumUse uses[CALL_MAX_PARAMETERS + 1]) {
    const Signature *signature = &call_signatures[call->id];
    int count = 0;
    for (int i = 0; i < signature->parameter_count; i++) {
        if (parameter_takes_enum(&signature->parameters[i])) {
            uses[count++] = (EnumUse){(GLenum)call->arguments[i].value.i, role_of(call->id, i)};
        }
    }
    return count + (count > 0 && find_value_use(call, &uses[count]));
}

bool call_mentions(const Call *call, GLenum value) {
    EnumUse uses[CALL_MAX_PARAMETERS + 1];
    int count = list_enums(call, uses);
    while (count > 0 && uses[count - 1].value != value) {
        count--;
    }
    return count > 0;
}

static bool lacks_enum(Lack *lack, GLenum value) {
    char number[16];
    snprintf(number, sizeof number, "0x%04X", value);
    return lacks(lack, enum_name(value) ? enum_name(value) : number, false);
}

/* A call that is missing is the better name for what it lacks. With no version to go by, a call
 * is taken to have its own enums, unless it is of a kind that kept gaining more. */
static bool is_supplied(const Abilities *abilities, CallId id, EnumUse use) {
    return !enum_set_has(&abilities->unsupplied, use.value) ||
           !abilities_have_family(abilities, id) ||
           (abilities->version.api == GL_API_UNKNOWN && use.role == ROLE_ANY &&
            !has_parameter(id, "pname"));
}

static bool check_stage(const Abilities *abilities, GLenum capability, Lack *lack) {
    for (size_t i = 0; i < sizeof stage_controls / sizeof *stage_controls; i++) {
        const CallId control = stage_controls[i].control;
        if (stage_controls[i].capability == capability &&
            !abilities_have_family(abilities, control)) {
            return needs_blame_call(abilities, control, lack);
        }
    }
    return true;
}

static bool check_enum(const Abilities *abilities, CallId id, EnumUse use, Lack *lack) {
    const GLenum value = use.value;
    if (enum_set_has(&abilities->removed, value)) {
        return lacks_enum(lack, value);
    }
    if (use.role == ROLE_CAPABILITY && !check_stage(abilities, value, lack)) {
        return false;
    }
    const Feature feature = feature_of_enum(use.role, value);
    if (feature != FEATURE_NONE) {
        return needs_check_feature(abilities, feature, lack);
    }
    if (value - GL_TEXTURE0 < MOST_UNITS) {
        return needs_check_unit(abilities, value - GL_TEXTURE0, lack);
    }
    if (value - GL_LIGHT0 < MOST_LIGHTS) {
        return needs_check_limit(abilities, LIMIT_LIGHTS, value - GL_LIGHT0 + 1, lack);
    }
    if (value - GL_CLIP_PLANE0 < MOST_CLIP_PLANES) {
        return needs_check_limit(abilities, LIMIT_CLIP_PLANES, value - GL_CLIP_PLANE0 + 1, lack);
    }
    return is_supplied(abilities, id, use) || lacks_enum(lack, value);
}

static Limit size_limit_of(int64_t target) {
    if (target == GL_TEXTURE_RECTANGLE) {
        return LIMIT_RECTANGLE_SIZE;
    }
    if (target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z) {
        return LIMIT_CUBE_MAP_SIZE;
    }
    return target == GL_TEXTURE_3D ? LIMIT_3D_TEXTURE_SIZE : LIMIT_TEXTURE_SIZE;
}

static bool check_shape(const Abilities *abilities, const Call *call, Lack *lack) {
    static const char *const axes[] = {"width", "height", "depth"};
    const int64_t border = integer_of(call, "border", 0);
    const int64_t level = integer_of(call, "level", 0); /* negative in a paletted image */
    const Limit limit = size_limit_of(integer_of(call, "target", 0));
    bool fine = (border == 0 || needs_check_feature(abilities, FEATURE_BORDER_TEXELS, lack)) &&
                (level == 0 || needs_check_feature(abilities, FEATURE_MIPMAPS, lack));
    for (int axis = 0; fine && axis < 3; axis++) {
        const int64_t size = integer_of(call, axes[axis], 1 + 2 * border) - 2 * border;
        const bool is_plain =
            size <= 0 || (size & (size - 1)) == 0 || limit == LIMIT_RECTANGLE_SIZE;
        fine = (is_plain || needs_check_feature(abilities, FEATURE_NPOT, lack)) &&
               needs_check_limit(abilities, limit,
                                 size * (INT64_C(1) << (level < 0 ? 0 : level & 15)), lack);
    }
    return fine;
}

/* ES 1.1, section 3.7.1: the internal format must match the pixels'. A driver that takes sizes
 * too may hold the type to them. */
static bool matches_pixels(const Call *call, const InternalFormat *format) {
    const GLenum base = internal_format_base(format)->name;
    return integer_of(call, "format", base) == base &&
           (feature_of_enum(ROLE_INTERNAL_FORMAT, format->name) != FEATURE_SIZED_FORMATS ||
            integer_of(call, "type", GL_UNSIGNED_BYTE) == GL_UNSIGNED_BYTE);
}

static bool check_image(const Abilities *abilities, const Call *call, Lack *lack) {
    const InternalFormat *format =
        internal_format_find((GLenum)integer_of(call, "internalformat", 0));
    const GLenum base = format ? internal_format_base(format)->name : 0;
    return check_shape(abilities, call, lack) &&
           needs_check_feature(abilities, feature_of_enum(ROLE_INTERNAL_FORMAT, base), lack) &&
           (!format || matches_pixels(call, format) ||
            needs_check_feature(abilities, FEATURE_FORMAT_CONVERSION, lack));
}

static bool check_clear(const Abilities *abilities, int64_t mask, Lack *lack) {
    return (!(mask & GL_DEPTH_BUFFER_BIT) ||
            needs_check_feature(abilities, FEATURE_DEPTH_BUFFER, lack)) &&
           (!(mask & GL_STENCIL_BUFFER_BIT) ||
            needs_check_feature(abilities, FEATURE_STENCIL_BUFFER, lack)) &&
           (!(mask & GL_ACCUM_BUFFER_BIT) || abilities->has_call[CALL_ACCUM] ||
            needs_blame_call(abilities, CALL_ACCUM, lack));
}

static bool check_numbers(const Abilities *abilities, const Call *call, Lack *lack) {
    const SceneArgument *given = call->arguments;
    const CallId family = family_of(call->id);
    switch (family) {
    case CALL_VERTEX_POINTER:
    case CALL_NORMAL_POINTER:
    case CALL_COLOR_POINTER:
    case CALL_TEX_COORD_POINTER:
        return needs_check_array(abilities, family, integer_of(call, "size", 3),
                                 (GLenum)integer_of(call, "type", 0), lack);
    case CALL_CLEAR:
        return check_clear(abilities, given[0].value.i, lack);
    case CALL_VIEWPORT:
        return needs_check_limit(abilities, LIMIT_VIEWPORT_SIZE, given[2].value.i, lack) &&
               needs_check_limit(abilities, LIMIT_VIEWPORT_SIZE, given[3].value.i, lack);
    case CALL_READ_PIXELS: /* ES 1.1, section 4.3.1 */
        return (given[4].value.i == GL_RGBA && given[5].value.i == GL_UNSIGNED_BYTE) ||
               needs_check_feature(abilities, FEATURE_READ_FORMATS, lack);
    default:
        return (call_signatures[family].flags & CALL_INSIDE_BEGIN) ||
               !has_parameter(family, "border") || check_image(abilities, call, lack);
    }
}

bool needs_check_arguments(const Abilities *abilities, const Call *call, Lack *lack) {
    EnumUse uses[CALL_MAX_PARAMETERS + 1];
    const int count = list_enums(call, uses);
    for (int i = 0; i < count; i++) {
        if (!check_enum(abilities, call->id, uses[i], lack)) {
            return false;
        }
    }
    return check_numbers(abilities, call, lack);
}
