/* The framebuffer configurations that EGL and GLX offer, and the rules for choosing among them. */
#ifndef GL_SUBSET_WINSYS_CONFIG_H
#define GL_SUBSET_WINSYS_CONFIG_H

#include "gl_subset/surface.h"

/* A config is a set of these. The bits are in the order of significance of both sorting rules (EGL
 * 1.4 section 3.4.1.2, GLX 1.4 section 3.3.3), so ascending configs are already sorted. */
typedef uint32_t Config;
enum {
    CONFIG_ACCUM = 1 << 0,
    CONFIG_STENCIL = 1 << 1,
    CONFIG_DEPTH = 1 << 2,
    CONFIG_DOUBLE_BUFFER = 1 << 3,
    CONFIG_ALPHA = 1 << 4,
    CONFIG_COUNT = 1 << 5,
};

enum {
    CONFIG_DONT_CARE = -1, /* EGL_DONT_CARE and GLX_DONT_CARE */
    CONFIG_MAX_PIXELS = IMAGE_MAX_SIZE * IMAGE_MAX_SIZE,
};

/* What an attribute's value is a multiple of. */
typedef enum {
    FACT_ONE,
    FACT_ALPHA, /* this and the next four are 0 or 1 */
    FACT_DOUBLE_BUFFER,
    FACT_DEPTH,
    FACT_STENCIL,
    FACT_ACCUM,
    FACT_COLOR_COMPONENTS,
    FACT_ID,
    FACT_HAS_VISUAL,
    FACT_VISUAL_ID,
    FACT_VISUAL_TYPE,
    FACT_SURFACE_TYPES,
    FACT_SCREEN,
    FACT_COUNT,
} ConfigFact;

typedef struct ConfigFacts {
    int32_t values[FACT_COUNT];
} ConfigFacts;

typedef enum {
    MATCH_IGNORED,
    MATCH_AT_LEAST,
    MATCH_EXACT,
    MATCH_MASK,
    MATCH_ALONE, /* exact, and when it is asked for nothing else counts */
} ConfigMatch;

typedef struct ConfigAttribute {
    int32_t name;
    int32_t multiple;
    ConfigFact fact;
    ConfigMatch match;
    int32_t default_request;
} ConfigAttribute;

/* One window system's names for the facts. */
typedef struct ConfigVocabulary {
    const ConfigAttribute *attributes;
    size_t count;
    int32_t end_of_list;
} ConfigVocabulary;

SurfaceFormat config_format(Config config);

static inline int32_t config_id(Config config) {
    return (int32_t)config + 1;
}

/* The facts that hold on every display. The caller adds FACT_HAS_VISUAL and those after it. */
ConfigFacts config_facts(Config config);

/* False for a name that the vocabulary lacks. */
bool config_value(const ConfigVocabulary *vocabulary, const ConfigFacts *facts, int32_t name,
                  int32_t *value);

/* A list holds names and values, and may be NULL. The last mention of a name counts. */
int32_t attribute_list_value(const int32_t *list, int32_t end_of_list, int32_t name,
                             int32_t otherwise);

/* A request is such a list. */
bool config_request_is_valid(const ConfigVocabulary *vocabulary, const int32_t *request);
bool config_matches(const ConfigVocabulary *vocabulary, const ConfigFacts *facts,
                    const int32_t *request);

#endif
