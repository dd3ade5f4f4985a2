/* A back end that draws as the model does, and says in words what happens at one pixel. */
#ifndef ORACLE_NARRATOR_NARRATOR_H
#define ORACLE_NARRATOR_NARRATOR_H

#include <stdio.h>

#include "backend/backend.h"

typedef struct Narration {
    int32_t x, y;
    FILE *stream;
    /* Called before the lines about each fragment or clear, to say where it came from. */
    void (*introduce)(void *user);
    void *user;
    bool draws_all; /* and not that pixel alone, because others may come to decide it */
} Narration;

/* Returns NULL when memory runs out. */
Backend *narrator_create(Narration narration);

#endif
