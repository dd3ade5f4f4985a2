/* A right use of each call, for quizzes to spoil. */
#ifndef TOOLS_SCENES_ANSWERS_SAMPLES_H
#define TOOLS_SCENES_ANSWERS_SAMPLES_H

#include "tools/scenes/answers/phrase.h"

typedef struct CallSample {
    Phrase phrase;
    void (*stage)(const Phrase *phrase, bool is_raised); /* what it needs around it, or NULL */
} CallSample;

/* False for a call that takes enums and has no use that every driver accepts, as with compressed
 * images, or that only an extension defines. */
bool call_sample_find(CallId id, CallSample *sample);

#endif
