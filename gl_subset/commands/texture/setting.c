#include "gl_subset/commands/texture/setting.h"

#include "backend/scalar.h"
#include "gl_subset/api/convert.h"

static const Setting *find_setting(Context *context, const Setting *table, GLenum name) {
    for (const Setting *setting = table; setting->name; setting++) {
        if (setting->name == name && context_has_api(context, setting->only)) {
            return setting;
        }
    }
    context_bad_enum(context, "parameter name", name);
    return NULL;
}

static bool write_integer(int32_t *field, int32_t value) {
    const bool changed = *field != value;
    *field = value;
    return changed;
}

static bool write_choice(Context *context, const Setting *setting, int32_t *field, GLenum value) {
    const int32_t lacking = context->api == API_ES ? setting->desktop_choices : 0;
    for (int32_t i = 0; i < setting->choice_count - lacking; i++) {
        if (setting->choices[i] == value) {
            return write_integer(field, i);
        }
    }
    context_bad_enum(context, "value for this parameter", value);
    return false;
}

static bool is_in_range(SettingKind kind, float value) {
    if (kind == SETTING_SCALE) {
        return value == 1.0f || value == 2.0f || value == 4.0f;
    }
    return kind != SETTING_LEVEL || double_to_int(value) >= 0;
}

static int32_t value_count(SettingKind kind) {
    return kind == SETTING_COLOR ? 4 : 1;
}

static bool write_floats(SettingKind kind, float *field, const float *values) {
    bool changed = false;
    for (int32_t i = 0; i < value_count(kind); i++) {
        const float value = kind >= SETTING_FRACTION ? clamp_float(values[i], 0, 1) : values[i];
        changed |= field[i] != value;
        field[i] = value;
    }
    return changed;
}

bool setting_write(Context *context, const Setting *table, GLenum name, void *state,
                   const GLfloat *values) {
    const Setting *setting = find_setting(context, table, name);
    if (!setting) {
        return false;
    }
    const SettingKind kind = setting->kind;
    void *field = (char *)state + setting->offset;
    if (kind == SETTING_CHOICE) {
        return write_choice(context, setting, field, float_to_enum(values[0]));
    }
    if (!is_in_range(kind, values[0])) {
        context_error(context, GL_INVALID_VALUE, "%g is out of range", values[0]);
        return false;
    }
    if (kind == SETTING_FLAG || kind == SETTING_LEVEL) {
        return write_integer(field, kind == SETTING_FLAG ? *values != 0 : double_to_int(*values));
    }
    return write_floats(kind, field, values);
}

void setting_read(Context *context, const Setting *table, GLenum name, const void *state,
                  GLfloat *values) {
    const Setting *setting = find_setting(context, table, name);
    if (!setting) {
        return;
    }
    const void *field = (const char *)state + setting->offset;
    if (setting->kind == SETTING_CHOICE) {
        values[0] = (float)setting->choices[*(const int32_t *)field];
    } else if (setting->kind == SETTING_FLAG || setting->kind == SETTING_LEVEL) {
        values[0] = (float)*(const int32_t *)field;
    } else {
        memcpy(values, field, (size_t)value_count(setting->kind) * sizeof *values);
    }
}
