/* The framebuffer configurations that EGL and GLX offer, and the rules for choosing among them. */
#ifndef GL_SUBSET_WINSYS_CONFIG_H
#define GL_SUBSET_WINSYS_CONFIG_H

#include "gl_subset/object/surface.h"

/* A config is a set of these. The bits are in the order of significance of both sorting rules (EGL
 * 1.4 section 3.4.1.2, GLX 1.4 section 3.3.3). */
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
    Config config;
    int32_t values[FACT_COUNT];
} ConfigFacts;

typedef enum {
    MATCH_IGNORED,
    MATCH_AT_LEAST,
    MATCH_EXACT,
    MATCH_LEVEL,       /* exact, and -1 is an underlay, not "don't care" */
    MATCH_FOR_WINDOWS, /* exact, if the request is for windows and there are visuals */
    MATCH_MASK,
    MATCH_ALONE, /* exact, and when it is asked for nothing else counts */
} ConfigMatch;

/* The first two members of a ConfigAttribute. */
#define NAMED(name) name, #name

typedef struct ConfigAttribute {
    int32_t name;
    const char *label;
    int32_t multiple;
    ConfigFact fact;
    ConfigMatch match;
    int32_t default_request;
} ConfigAttribute;

/* One window system's names for the facts. */
typedef struct ConfigVocabulary {
    const ConfigAttribute *attributes;
    size_t count; /* at most 64 */
    int32_t end_of_list;
    int32_t surface_types, window_bit; /* an attribute, and its default */
} ConfigVocabulary;

SurfaceFormat config_format(Config config);

/* EGL 1.4 section 2.2, GLX 1.4 section 2.1: whether a context may draw to a surface. */
static inline bool configs_are_compatible(Config a, Config b) {
    return !((a ^ b) & ~(Config)CONFIG_DOUBLE_BUFFER);
}

/* The facts that hold in every window system. The caller adds FACT_ID and those after it. */
ConfigFacts config_facts(Config config);

/* False for a name that the vocabulary lacks. */
bool config_value(const ConfigVocabulary *vocabulary, const ConfigFacts *facts, int32_t name,
                  int32_t *value);

/* A list holds names and values, and may be NULL. The last mention of a name counts. */
int32_t attribute_list_value(const int32_t *list, int32_t end_of_list, int32_t name,
                             int32_t otherwise);

/* A request is such a list. Returns its first name that the vocabulary lacks, or the end's. */
int32_t config_unknown_name(const ConfigVocabulary *vocabulary, const int32_t *request);

/* NULL for a name that the vocabulary lacks. */
const ConfigAttribute *config_attribute(const ConfigVocabulary *vocabulary, int32_t name);

/* Moves the candidates that match to the front, in order, and returns how many. With none, it tells
 * the cause. */
int32_t config_choose(const ConfigVocabulary *vocabulary, const int32_t *request,
                      ConfigFacts *candidates, int32_t count);

#endif
