/* The state tables of OpenGL 1.5 and ES 1.1 (section 6.2 of each), with a way to set each variable.
 */
#ifndef TOOLS_SCENES_ANSWERS_VARIABLES_H
#define TOOLS_SCENES_ANSWERS_VARIABLES_H

#include "tools/scenes/answers/phrase.h"

typedef enum {
    HOLDS_SWITCH, /* glIsEnabled gives it too */
    HOLDS_BOOLEAN,
    HOLDS_ENUM,
    HOLDS_INTEGER,
    HOLDS_MASK,
    HOLDS_REAL,
    HOLDS_COLOR,  /* an integer's range stands for [-1, 1], as it does for normals and depths */
    HOLDS_STORED, /* the same, and it may have as few bits as a colour buffer */
} Holding;

/* Where a variable lives, which decides how it is asked for. */
typedef enum {
    HOME_CONTEXT,
    HOME_UNIT,
    HOME_CLIENT_UNIT,
    HOME_LIGHT,
    HOME_MATERIAL,
    HOME_PLANE,
    HOME_ES_PLANE,
    HOME_TEXTURE,
    HOME_ENVIRONMENT,
    HOME_GENERATOR,
    HOME_COUNT,
} Home;

/* These stand in a setter's numbers for the variable's own. */
enum { OWN_NAME = -1001, OWN_TARGET = -1002, OWN_VALUES = -1003 };

/* The client stack's groups follow the server's. */
enum { CLIENT_GROUP_SHIFT = 32 };

typedef struct StateVariable {
    const char *label;
    GLenum name;
    Holding holds;
    uint64_t groups;
    int32_t count;
    /* `other` stays legal, and unlike `initial`, when it is rounded. Of one enum, the second is 0
     * or the last of a run of legal ones that starts at the first. */
    double initial[4], other[4];
    Phrase setter; /* its other numbers set initial values */
    bool in_es;
    bool is_es_form;    /* it repeats an earlier row, with a setter that OpenGL 1.5 lacks */
    bool starts_freely; /* `initial` is only a legal value */
    bool is_entangled;  /* it changes with a variable near it in the table, or the reverse */
    bool has_more;      /* a query gives more than `count` values, on which the texts disagree */
    bool is_fraction;   /* the texts disagree on what an integer means for it */
    Home home;
    GLenum target, sibling; /* the getter's first argument, and another that starts the same */
    GLenum needs;           /* a capability that the driver must have, or 0 */
    double bad[2];          /* each is GL_INVALID_VALUE, unless it is 0 */
} StateVariable;

extern const StateVariable state_variables[];
extern const int state_variable_count;

#endif
