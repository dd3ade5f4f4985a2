#include "gl_subset/winsys/config.h"

SurfaceFormat config_format(Config config) {
    return (SurfaceFormat){
        .alpha = config & CONFIG_ALPHA,
        .double_buffered = config & CONFIG_DOUBLE_BUFFER,
        .depth = config & CONFIG_DEPTH,
        .stencil = config & CONFIG_STENCIL,
        .accum = config & CONFIG_ACCUM,
    };
}

ConfigFacts config_facts(Config config) {
    const SurfaceFormat format = config_format(config);
    return (ConfigFacts){{
        [FACT_ONE] = 1,
        [FACT_ALPHA] = format.alpha,
        [FACT_DOUBLE_BUFFER] = format.double_buffered,
        [FACT_DEPTH] = format.depth,
        [FACT_STENCIL] = format.stencil,
        [FACT_ACCUM] = format.accum,
        [FACT_COLOR_COMPONENTS] = 3 + format.alpha,
        [FACT_ID] = config_id(config),
    }};
}

static const ConfigAttribute *find_attribute(const ConfigVocabulary *vocabulary, int32_t name) {
    for (size_t i = 0; i < vocabulary->count; i++) {
        if (vocabulary->attributes[i].name == name) {
            return &vocabulary->attributes[i];
        }
    }
    return NULL;
}

static int32_t attribute_value(const ConfigAttribute *attribute, const ConfigFacts *facts) {
    return attribute->multiple * facts->values[attribute->fact];
}

bool config_value(const ConfigVocabulary *vocabulary, const ConfigFacts *facts, int32_t name,
                  int32_t *value) {
    const ConfigAttribute *attribute = find_attribute(vocabulary, name);
    if (attribute) {
        *value = attribute_value(attribute, facts);
    }
    return attribute != NULL;
}

bool config_request_is_valid(const ConfigVocabulary *vocabulary, const int32_t *request) {
    for (; request && request[0] != vocabulary->end_of_list; request += 2) {
        if (!find_attribute(vocabulary, request[0])) {
            return false;
        }
    }
    return true;
}

int32_t attribute_list_value(const int32_t *list, int32_t end_of_list, int32_t name,
                             int32_t otherwise) {
    int32_t value = otherwise;
    for (; list && list[0] != end_of_list; list += 2) {
        value = list[0] == name ? list[1] : value;
    }
    return value;
}

static bool satisfies(ConfigMatch match, int32_t value, int32_t requested) {
    switch (match) {
    case MATCH_AT_LEAST:
        return value >= requested;
    case MATCH_MASK:
        return (value & requested) == requested;
    case MATCH_EXACT:
    case MATCH_ALONE:
        return value == requested;
    default:
        return true;
    }
}

bool config_matches(const ConfigVocabulary *vocabulary, const ConfigFacts *facts,
                    const int32_t *request) {
    bool matches = true;
    for (size_t i = 0; i < vocabulary->count; i++) {
        const ConfigAttribute *attribute = &vocabulary->attributes[i];
        const int32_t requested = attribute_list_value(request, vocabulary->end_of_list,
                                                       attribute->name, attribute->default_request);
        if (requested == CONFIG_DONT_CARE) {
            continue;
        }
        const bool met = satisfies(attribute->match, attribute_value(attribute, facts), requested);
        if (attribute->match == MATCH_ALONE) {
            return met;
        }
        matches &= met;
    }
    return matches;
}
