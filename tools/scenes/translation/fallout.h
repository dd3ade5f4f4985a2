/* The calls that are withheld because an earlier one was: they would act on the wrong unit, run
 * outside their list, or read past their data. */
#ifndef TOOLS_SCENES_TRANSLATION_FALLOUT_H
#define TOOLS_SCENES_TRANSLATION_FALLOUT_H

#include "tools/scenes/translation/translator.h"

/* Each Lack is why a withheld call still matters, or all zeros. All zeros is the start. */
typedef struct Fallout {
    Lack unit;         /* the scene has selected one that the driver lacks */
    Lack list;         /* it is compiling one */
    Lack client;       /* it has set a buffer, an array or a storage mode */
    Lack pixel_buffer; /* it has bound one */
    struct {
        bool saves_unit;
        Lack unit;
    } pushed[MAX_ATTRIB_DEPTH];
    int32_t depth;
} Fallout;

bool fallout_check(const Fallout *fallout, Translator *translator, const Call *call);

/* Follows every call of the scene. `lack` is NULL for one that is kept. */
void fallout_follow(Fallout *fallout, const Call *call, const Lack *lack);

#endif
