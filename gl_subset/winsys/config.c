#include "gl_subset/winsys/config.h"

#include "gl_subset/winsys/refusal.h"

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
    return (ConfigFacts){config,
                         {
                             [FACT_ONE] = 1,
                             [FACT_ALPHA] = format.alpha,
                             [FACT_DOUBLE_BUFFER] = format.double_buffered,
                             [FACT_DEPTH] = format.depth,
                             [FACT_STENCIL] = format.stencil,
                             [FACT_ACCUM] = format.accum,
                             [FACT_COLOR_COMPONENTS] = 3 + format.alpha,
                         }};
}

const ConfigAttribute *config_attribute(const ConfigVocabulary *vocabulary, int32_t name) {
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
    const ConfigAttribute *attribute = config_attribute(vocabulary, name);
    if (attribute) {
        *value = attribute_value(attribute, facts);
    }
    return attribute != NULL;
}

int32_t config_unknown_name(const ConfigVocabulary *vocabulary, const int32_t *request) {
    for (; request && request[0] != vocabulary->end_of_list; request += 2) {
        if (!config_attribute(vocabulary, request[0])) {
            return request[0];
        }
    }
    return vocabulary->end_of_list;
}

int32_t attribute_list_value(const int32_t *list, int32_t end_of_list, int32_t name,
                             int32_t otherwise) {
    int32_t value = otherwise;
    for (; list && list[0] != end_of_list; list += 2) {
        value = list[0] == name ? list[1] : value;
    }
    return value;
}

static int32_t requested_value(const ConfigVocabulary *vocabulary, const int32_t *request,
                               const ConfigAttribute *attribute) {
    return attribute_list_value(request, vocabulary->end_of_list, attribute->name,
                                attribute->default_request);
}

static bool satisfies(ConfigMatch match, int32_t value, int32_t requested) {
    switch (match) {
    case MATCH_AT_LEAST:
        return value >= requested;
    case MATCH_MASK:
        return (value & requested) == requested;
    default:
        return value == requested;
    }
}

/* A bit for each attribute that rules the config out. */
static uint64_t objections(const ConfigVocabulary *vocabulary, const int32_t *request,
                           const ConfigFacts *facts) {
    const bool has_windows =
        facts->values[FACT_HAS_VISUAL] &&
        attribute_list_value(request, vocabulary->end_of_list, vocabulary->surface_types,
                             vocabulary->window_bit) &
            vocabulary->window_bit;
    uint64_t all = 0;
    for (size_t i = 0; i < vocabulary->count; i++) {
        const ConfigAttribute *attribute = &vocabulary->attributes[i];
        const ConfigMatch match = attribute->match;
        const int32_t requested = requested_value(vocabulary, request, attribute);
        if (match == MATCH_IGNORED || (match == MATCH_FOR_WINDOWS && !has_windows) ||
            (match != MATCH_LEVEL && requested == CONFIG_DONT_CARE)) {
            continue;
        }
        const uint64_t objection =
            satisfies(match, attribute_value(attribute, facts), requested) ? 0 : UINT64_C(1) << i;
        if (match == MATCH_ALONE) {
            return objection;
        }
        all |= objection;
    }
    return all;
}

/* Configs come in every combination, so where none matches, one attribute rules them all out. */
int32_t config_choose(const ConfigVocabulary *vocabulary, const int32_t *request,
                      ConfigFacts *candidates, int32_t count) {
    uint64_t common = UINT64_MAX;
    int32_t chosen = 0;
    for (int32_t i = 0; i < count; i++) {
        const uint64_t found = objections(vocabulary, request, &candidates[i]);
        common &= found;
        if (!found) {
            candidates[chosen++] = candidates[i];
        }
    }
    for (size_t i = 0; i < vocabulary->count; i++) {
        const ConfigAttribute *attribute = &vocabulary->attributes[i];
        if (common >> i & 1) {
            const int32_t value = requested_value(vocabulary, request, attribute);
            refuse("no config matches %s = %d (0x%X)", attribute->label, value, (unsigned)value);
        }
    }
    return chosen;
}
