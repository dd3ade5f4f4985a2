/* A back end that draws as the model does, and says in words what happens at one pixel. */
#ifndef ORACLE_NARRATOR_NARRATOR_H
#define ORACLE_NARRATOR_NARRATOR_H

#include <stdio.h>

#include "backend/backend.h"

typedef struct Narration {
    int32_t x, y;
    FILE *stream; /* or NULL to draw nothing, and only introduce each fragment */
    /* Called before the lines about each fragment or clear, to say where it came from. */
    void (*introduce)(void *user);
    void *user;
} Narration;

/* Returns NULL when memory runs out. */
Backend *narrator_create(Narration narration);

#endif
