/* Finds the one setting that the failing cases depend on and the passing ones do not. That says
 * where to look, when no mutation says what went wrong. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_LOCUS_H
#define TOOLS_CONFORM_DIAGNOSIS_LOCUS_H

#include "tools/conform/diagnosis/inquiry.h"

/* An enum that is given to a call. */
typedef struct EnumArgument {
    CallId call; /* a Signature.implemented_as */
    GLenum pname;
    int32_t slot;
    GLenum value;
} EnumArgument;

/* All zeros is empty. Free `items`. */
typedef struct SettingSet {
    EnumArgument *items;
    size_t count, capacity;
} SettingSet;

/* Adds those that the scene makes. False when memory runs out. */
bool settings_add_scene(SettingSet *set, const Scene *scene);

/* Adds ", where ..." to the cause of the failing cases that have no explanation, if they share just
 * one such setting. Those on which passing cases depend join `cleared`. It gives up, and says
 * nothing, if Inquiry.work passes `limit`. */
bool locus_tell(Inquiry *inquiry, SettingSet *cleared, int64_t limit);

#endif
