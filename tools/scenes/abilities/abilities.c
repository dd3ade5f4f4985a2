#include "tools/scenes/abilities/abilities.h"

#include <string.h>

#include "tools/scenes/abilities/family.h"
#include "tools/scenes/abilities/suppliers.h"
#include "tools/scenes/abilities/words.h"

/* Of a driver that is only described. The texts allow 64, but the suite has rows of 256 texels. */
enum { DESCRIBED_TEXTURE_SIZE = 256 };

/* Scenes count to 255, and a buffer of fewer bits, which is legal, would fail them. */
enum { SCENE_STENCIL_BITS = 8 };

/* A driver that names no version starts with what these two share. */
static const GlVersion shared_versions[] = {{GL_API_DESKTOP, 11}, {GL_API_ES, 11}};

/* Whether the lists, either of which may be NULL, have a word in common. */
static bool share_word(const char *these, const char *those) {
    for (Word word; take_word(&these, &word);) {
        if (has_word(those, word.text)) {
            return true;
        }
    }
    return false;
}

/* ES 2 and later have no fixed function. */
static bool version_reaches(GlVersion version, int32_t since) {
    return since > 0 && version.number >= since && (!version_is_es(version) || version.number < 20);
}

static bool is_promised(const Supplier *supplier, GlVersion version, const char *extensions) {
    if (supplier->extension) {
        return (supplier->api == GL_API_ES) == version_is_es(version) &&
               has_word(extensions, supplier->extension);
    }
    return supplier->api == version.api && version_reaches(version, supplier->version);
}

static void take_function(Abilities *abilities, const DriverAnswers *answers, const char *name) {
    const CallId id = call_find(name);
    if (!abilities->has_call[id] && answers->has_function(answers->user, name)) {
        uint16_t row = 0;
        while (strcmp(call_names[row].name, name) != 0) {
            row++;
        }
        abilities->has_call[id] = true;
        abilities->fetched_as[id] = row;
    }
}

static void take_promised_calls(Abilities *abilities, const DriverAnswers *answers) {
    for (const Supplier *supplier = suppliers; supplier < suppliers + supplier_count; supplier++) {
        const bool counts = is_promised(supplier, abilities->version, answers->extensions);
        for (const char *const *name = supplier->calls; counts && *name; name++) {
            abilities->claims_call[call_find(*name)] = true;
            take_function(abilities, answers, *name);
        }
    }
}

/* Some loaders give a function for every name, so one that was not promised counts only where
 * nothing was, or where it stands for a family that was promised and is missing. */
static void take_other_calls(Abilities *abilities, const DriverAnswers *answers) {
    bool is_wanted[CALL_COUNT] = {0}; /* by family */
    for (CallId id = 0; id < CALL_COUNT; id++) {
        is_wanted[family_of(id)] |=
            abilities->version.api == GL_API_UNKNOWN ||
            (abilities->claims_call[id] && !abilities_have_family(abilities, id));
    }
    for (size_t row = 0; row < call_name_count; row++) {
        const CallId id = call_names[row].call;
        const bool is_variant = family_end(family_of(id)) > family_of(id) + 1;
        if (is_wanted[family_of(id)] && (abilities->version.api == GL_API_UNKNOWN ||
                                         (is_variant && !abilities->claims_call[id]))) {
            take_function(abilities, answers, call_names[row].name);
        }
    }
}

/* Puts in the set each enum that some supplier has, and no promised one. */
static void add_unsupplied(EnumSet *set, GlVersion version, const char *extensions) {
    EnumSet supplied = {0};
    for (const Supplier *supplier = suppliers; supplier < suppliers + supplier_count; supplier++) {
        const bool counts = is_promised(supplier, version, extensions);
        for (const uint16_t *value = supplier->enums; counts && *value; value++) {
            enum_set_put(&supplied, *value, true);
        }
    }
    for (const Supplier *supplier = suppliers; supplier < suppliers + supplier_count; supplier++) {
        for (const uint16_t *value = supplier->enums; *value; value++) {
            if (!enum_set_has(&supplied, *value)) {
                enum_set_put(set, *value, true);
            }
        }
    }
}

static bool version_gives(GlVersion version, const FeatureSource *source) {
    return version_reaches(version, version_is_es(version) ? source->es : source->desktop);
}

static void take_promises(Abilities *abilities, const DriverAnswers *answers) {
    const GlVersion version = abilities->version;
    take_promised_calls(abilities, answers);
    take_other_calls(abilities, answers);
    add_unsupplied(&abilities->unsupplied, version, answers->extensions);
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++) {
        const FeatureSource *source = &feature_sources[feature];
        const bool is_claimed = (version_gives(version, source) ||
                                 share_word(source->extensions, answers->extensions)) &&
                                (feature != FEATURE_FLOAT_ARRAYS || version.api != GL_API_ES_LITE);
        abilities->claims_feature[feature] = is_claimed;
        abilities->has_feature[feature] = is_claimed && abilities_have_calls_of(abilities, feature);
    }
}

/* A feature that comes with calls of its own is there when they are. */
static void assume_the_least(Abilities *abilities, const DriverAnswers *answers) {
    take_other_calls(abilities, answers);
    add_unsupplied(&abilities->unsupplied, shared_versions[0], NULL);
    add_unsupplied(&abilities->unsupplied, shared_versions[1], NULL);
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++) {
        const FeatureSource *source = &feature_sources[feature];
        const bool is_shared =
            version_gives(shared_versions[0], source) && version_gives(shared_versions[1], source);
        const bool has_calls = abilities_have_calls_of(abilities, feature);
        abilities->has_feature[feature] = has_calls && (is_shared || source->calls[0]);
        abilities->is_feature_open[feature] = has_calls;
    }
}

static void take_buffer(Abilities *abilities, Feature feature, int32_t bits) {
    abilities->has_feature[feature] = bits != 0;
    abilities->claims_feature[feature] = false;
    abilities->is_feature_open[feature] = bits < 0;
}

/* ES 1.0 may have one unit, and has no clip planes. */
static int32_t least_limit(GlVersion version, Limit limit) {
    const LimitSource *source = &limit_sources[limit];
    if (limit == LIMIT_TEXTURE_UNITS && version.number < 11) {
        return 1;
    }
    if (limit == LIMIT_CLIP_PLANES && version.number == 10) {
        return 0;
    }
    return version.api == GL_API_DESKTOP ? source->desktop : source->es;
}

void abilities_from_answers(Abilities *abilities, const DriverAnswers *answers) {
    memset(abilities, 0, sizeof *abilities);
    abilities->version = version_from_string(answers->version);
    abilities->has_feature[FEATURE_NONE] = true;
    if (abilities->version.api == GL_API_UNKNOWN) {
        assume_the_least(abilities, answers);
    } else {
        take_promises(abilities, answers);
    }
    take_buffer(abilities, FEATURE_DEPTH_BUFFER, answers->depth_bits);
    const bool is_shallow = answers->stencil_bits > 0 && answers->stencil_bits < SCENE_STENCIL_BITS;
    take_buffer(abilities, FEATURE_STENCIL_BUFFER, is_shallow ? 0 : answers->stencil_bits);
    if (answers->lacks_accumulation) {
        abilities->has_call[CALL_ACCUM] = abilities->claims_call[CALL_ACCUM] = false;
    }
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        const int32_t answer = answers->limits[limit];
        abilities->is_limit_open[limit] = answer <= 0;
        abilities->limits[limit] = answer > 0 ? answer : least_limit(abilities->version, limit);
    }
}

static bool has_every_function(void *user, const char *name) {
    (void)user, (void)name;
    return true;
}

/* Takes the limits among the words, and checks that the rest name extensions. */
static bool read_details(const char *list, DriverAnswers *answers, Problem *problem) {
    bool fine = true;
    for (Word word; fine && take_word(&list, &word);) {
        const Limit limit = limit_named(word.text);
        fine = limit < LIMIT_COUNT
                   ? limit_read_amount(limit, word.text, &answers->limits[limit], problem)
                   : strncmp(word.text, "GL_", 3) == 0 ||
                         FAIL(problem,
                              "'%s' is neither an extension, such as GL_EXT_bgra, nor a "
                              "limit, such as texture-size=1024",
                              word.text);
    }
    return fine;
}

bool abilities_from_description(Abilities *abilities, const char *description, Problem *problem) {
    Word name;
    take_word(&description, &name);
    const GlVersion version = version_from_name(name.text);
    if (version.api == GL_API_UNKNOWN) {
        return FAIL(problem, "'%s' is not es1.0, es1.1, or a desktop version from 1.1 on",
                    name.text);
    }
    char text[48];
    snprintf(text, sizeof text, "%s%d.%d", version_is_es(version) ? "OpenGL ES-CM " : "",
             version.number / 10, version.number % 10);
    DriverAnswers answers = {text, description, has_every_function, .depth_bits = 1,
                             .stencil_bits = SCENE_STENCIL_BITS};
    answers.limits[LIMIT_TEXTURE_SIZE] = DESCRIBED_TEXTURE_SIZE;
    if (!read_details(description, &answers, problem)) {
        return false;
    }
    abilities_from_answers(abilities, &answers);
    memset(abilities->is_limit_open, 0, sizeof abilities->is_limit_open);
    return true;
}

const char *abilities_call_name(const Abilities *abilities, CallId id) {
    return abilities->has_call[id] ? call_names[abilities->fetched_as[id]].name : NULL;
}

bool abilities_have_family(const Abilities *abilities, CallId id) {
    const CallId family = family_of(id);
    const size_t count = family_end(family) - family;
    return memchr(&abilities->has_call[family], true, count);
}

bool abilities_have_real_variant(const Abilities *abilities, CallId id) {
    const CallId family = family_of(id);
    for (CallId member = family; member < family_end(family); member++) {
        const Signature *signature = &call_signatures[member];
        const Parameter *last = &signature->parameters[signature->parameter_count - 1];
        if (abilities->has_call[member] && last->data != DATA_NONE &&
            (last->type == VALUE_FLOAT || last->type == VALUE_DOUBLE)) {
            return true;
        }
    }
    return false;
}

bool abilities_have_calls_of(const Abilities *abilities, Feature feature) {
    const char *const *calls = feature_sources[feature].calls;
    for (int i = 0; i < FEATURE_MAX_CALLS && calls[i]; i++) {
        if (!abilities_have_family(abilities, call_find(calls[i]))) {
            return false;
        }
    }
    return true;
}
