/* abilities_remove() */
#include <strings.h>

#include "backend/scalar.h"
#include "tools/scenes/abilities/abilities.h"
#include "tools/scenes/abilities/family.h"
#include "tools/scenes/abilities/words.h"
#include "tools/scenes/scene/enum_names.h"

static void drop_feature(Abilities *abilities, Feature feature) {
    abilities->has_feature[feature] = false;
    abilities->claims_feature[feature] = false;
    abilities->is_feature_open[feature] = false;
}

static bool remove_feature(Abilities *abilities, const char *name) {
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++) {
        if (strcasecmp(name, feature_sources[feature].name) == 0) {
            drop_feature(abilities, feature);
            return true;
        }
    }
    return false;
}

/* With its last variant go the features that need it. */
static void drop_call(Abilities *abilities, CallId id) {
    bool had_calls[FEATURE_COUNT];
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        had_calls[feature] = abilities_have_calls_of(abilities, feature);
    }
    abilities->has_call[id] = abilities->claims_call[id] = false;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (had_calls[feature] && !abilities_have_calls_of(abilities, feature)) {
            drop_feature(abilities, feature);
        }
    }
}

/* A name such as glOrtho is both a call's and a family's, and means the call. */
static bool remove_calls(Abilities *abilities, const char *name) {
    const CallId named = call_find(name);
    bool found = false;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        if (named < CALL_COUNT ? id == named : strcmp(family_name(family_of(id)).text, name) == 0) {
            drop_call(abilities, id);
            found = true;
        }
    }
    return found;
}

static bool remove_enum(Abilities *abilities, const char *name) {
    static const char *const modes[] = {
        "GL_POINTS",         "GL_LINES",        "GL_LINE_LOOP", "GL_LINE_STRIP", "GL_TRIANGLES",
        "GL_TRIANGLE_STRIP", "GL_TRIANGLE_FAN", "GL_QUADS",     "GL_QUAD_STRIP", "GL_POLYGON"};
    GLenum value;
    if (!enum_find(name, &value)) {
        return false;
    }
    if (value <= GL_POLYGON && strcmp(name, modes[value]) == 0) {
        drop_feature(abilities, feature_of_enum(ROLE_PRIMITIVE, value));
        return true;
    }
    if (value < ENUM_SET_FIRST || value > ENUM_SET_LAST) {
        return false;
    }
    enum_set_put(&abilities->removed, (uint16_t)value, true);
    return true;
}

/* With no number, one unit is left, no light or plane, and the least of the other limits. */
static bool lower_limit(Abilities *abilities, Limit limit, const char *word, Problem *problem) {
    const bool is_count = limit == LIMIT_LIGHTS || limit == LIMIT_CLIP_PLANES;
    int32_t value = limit == LIMIT_TEXTURE_UNITS ? 1 : is_count ? 0 : limit_sources[limit].es;
    if (strchr(word, '=') && !limit_read_amount(limit, word, &value, problem)) {
        return false;
    }
    int32_t *amount = &abilities->limits[limit];
    *amount = abilities->is_limit_open[limit] ? value : min_int(*amount, value);
    abilities->is_limit_open[limit] = false;
    return true;
}

static bool remove_one(Abilities *abilities, const char *name, Problem *problem) {
    const Limit limit = limit_named(name);
    if (limit < LIMIT_COUNT) {
        return lower_limit(abilities, limit, name, problem);
    }
    return remove_feature(abilities, name) || remove_calls(abilities, name) ||
           remove_enum(abilities, name) ||
           FAIL(problem,
                "'%s' is not a feature, a limit, a call or an enum that can be left out, such as "
                "quads, texture-units=1, glTexEnv or GL_DECAL",
                name);
}

bool abilities_remove(Abilities *abilities, const char *names, Problem *problem) {
    for (Word word; take_word(&names, &word);) {
        if (!remove_one(abilities, word.text, problem)) {
            return false;
        }
    }
    return true;
}
