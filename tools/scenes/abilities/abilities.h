/* What a driver has. docs/reference/lowering.md gives the rules. */
#ifndef TOOLS_SCENES_ABILITIES_ABILITIES_H
#define TOOLS_SCENES_ABILITIES_ABILITIES_H

#include "tools/common/basics/problem.h"
#include "tools/scenes/abilities/enum_set.h"
#include "tools/scenes/abilities/feature.h"
#include "tools/scenes/abilities/limit.h"
#include "tools/scenes/abilities/version.h"

/* Plain data, with no pointers. A claim is a promise of the version or of an extension. */
typedef struct Abilities {
    GlVersion version;
    bool has_call[CALL_COUNT], claims_call[CALL_COUNT];
    uint16_t fetched_as[CALL_COUNT]; /* for a call that it has: a row of call_names[] */
    bool has_feature[FEATURE_COUNT], claims_feature[FEATURE_COUNT];
    EnumSet unsupplied; /* by its version and extensions; a feature of the enum's overrides this */
    EnumSet removed;    /* by name */
    int32_t limits[LIMIT_COUNT];
    /* What the driver did not say, until abilities_measure() has tried it. */
    bool is_feature_open[FEATURE_COUNT], is_limit_open[LIMIT_COUNT];
    /* It may be assigned: the target has depth and stencil even for a scene that asks for none. */
    bool keeps_buffers;
    bool lacks_alpha;      /* it may be assigned: its target is known to have none */
    bool gives_no_answers; /* it may be assigned: quizzes cannot be put to it */
} Abilities;

/* What a driver says of itself. */
typedef struct DriverAnswers {
    const char *version, *extensions; /* GL_VERSION and GL_EXTENSIONS; each may be NULL */
    /* Whether asking for the name gives a function. The names are those of call_names[]. */
    bool (*has_function)(void *user, const char *name);
    void *user;
    int32_t limits[LIMIT_COUNT];      /* to limit_sources[].query; 0 or less is no answer */
    int32_t depth_bits, stencil_bits; /* less than 0 is no answer */
    bool lacks_accumulation;          /* its accumulation buffer has 0 bits */
} DriverAnswers;

void abilities_from_answers(Abilities *abilities, const DriverAnswers *answers);

/* Of a driver that cannot be asked. The description is a version, such as "1.5" or "es1.1", and
 * then any extensions and limits (LIMIT=N), each after a '+', a comma or a blank. */
bool abilities_from_description(Abilities *abilities, const char *description, Problem *problem);

/* Takes out what the names say, between commas or blanks: features, limits, calls, families of
 * calls such as glTexEnv, and enums. LIMIT=N lowers a limit. What is taken out is not claimed. */
bool abilities_remove(Abilities *abilities, const char *names, Problem *problem);

/* The name under which to fetch a call: its own or an extension's. NULL when it is lacking. */
const char *abilities_call_name(const Abilities *abilities, CallId id);

/* Whether the driver has the call in any of its type variants. */
bool abilities_have_family(const Abilities *abilities, CallId id);

/* The same for a call that takes an array, in a variant that can say any floats. */
bool abilities_have_real_variant(const Abilities *abilities, CallId id);

/* Whether it has the calls that the feature is no use without. */
bool abilities_have_calls_of(const Abilities *abilities, Feature feature);

#endif
