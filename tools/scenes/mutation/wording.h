/* A mutation in a user's words. */
#ifndef TOOLS_SCENES_MUTATION_WORDING_H
#define TOOLS_SCENES_MUTATION_WORDING_H

#include "tools/scenes/mutation/mutation.h"

typedef struct Phrase {
    char text[200];
} Phrase;

/* What follows "as if": "GL_CLIP_PLANE0 were off". */
Phrase mutation_words(const Mutation *mutation);

/* For one that matches an enum in a slot, what follows "where": "the depth function is LESS". */
Phrase mutation_condition(const Mutation *mutation);

#endif
