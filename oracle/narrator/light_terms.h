/* Says how lighting colours a primitive's vertices, term by term. */
#ifndef ORACLE_NARRATOR_LIGHT_TERMS_H
#define ORACLE_NARRATOR_LIGHT_TERMS_H

#include <stdio.h>

#include "oracle/judge/vertex/stage.h"

/* For the primitive of which the stage is handing over a lit figure. */
void say_light_terms(FILE *stream, VertexStage *stage);

#endif
