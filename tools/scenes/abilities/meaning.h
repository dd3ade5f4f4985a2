/* What a call says, apart from the type variant that says it. */
#ifndef TOOLS_SCENES_ABILITIES_MEANING_H
#define TOOLS_SCENES_ABILITIES_MEANING_H

#include "tools/scenes/abilities/abilities.h"
#include "tools/scenes/scene/contents.h"

enum { MEANING_MAX_NUMBERS = 16 };

typedef struct Call {
    CallId id;
    SceneArgument arguments[CALL_MAX_PARAMETERS];
} Call;

Call scene_call(const Scene *scene, size_t index);

/* An internal format is sometimes declared as an integer. */
bool parameter_takes_enum(const Parameter *parameter);

/* The arguments of the family's own call, in order, with its arrays written out. Enums are numbers
 * too. A call that is a special case of another, as glBlendFunc is, has the other's meaning. */
typedef struct Meaning {
    CallId family;
    int count;
    double numbers[MEANING_MAX_NUMBERS];
    int unsaid; /* how many of the last are defaults that are best left out */
} Meaning;

/* False for a call whose data is more than a few numbers, or comes from the driver. */
bool meaning_of(const Call *call, Meaning *meaning);

/* The special case's, where one applies. */
CallId meaning_plainest_family(const Meaning *meaning);

bool meanings_equal(const Meaning *a, const Meaning *b);

/* A variant, and its values in the same order. */
typedef struct Wording {
    CallId id;
    int count;
    Argument values[MEANING_MAX_NUMBERS];
} Wording;

/* Finds the plainest call of the driver's that loses nothing that a picture could show. */
bool meaning_word(const Meaning *meaning, const Abilities *abilities, Wording *wording);

/* How many of a wording's values a parameter takes, when `left` of them are left. */
int wording_share(const Parameter *parameter, int left);

#endif
