/* A blend loop that the laboratory times and checks. */
#ifndef TOOLS_BLEND_CONTENDER_H
#define TOOLS_BLEND_CONTENDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "backend/blend_state.h"

/* What to compute. Colour and alpha have the same rule. */
typedef struct Task {
    BlendRule rule;
    uint32_t constant;
} Task;

/* Two images of one size, with unpadded rows. */
typedef struct ImagePair {
    uint32_t *destination, *source;
    int32_t width, height;
} ImagePair;

/* Part of one row, or some whole rows. */
typedef struct Area {
    int32_t x, y, width, height;
} Area;

typedef struct Contender Contender;

struct Contender {
    char name[32];
    bool blends;     /* false for memcpy */
    bool color_only; /* it has its own rule for alpha */
    int operation;
    Task task;
    ImagePair images;
    /* Either a loop over a span, or a library that first wraps the images. */
    void (*span)(const Contender *self, uint32_t *destination, const uint32_t *source,
                 size_t count);
    void (*wrap)(Contender *self);
    void (*area)(const Contender *self, Area area);
    void *state[2];
};

/* Those that return bool give false when the library lacks the task's operation. */
void contender_memcpy(Contender *contender);
void contender_spangl(Contender *contender, Task task, const char *instruction_set);
void contender_model(Contender *contender, Task task);
bool contender_pixman(Contender *contender, Task task);
bool contender_sdl(Contender *contender, Task task);
/* Ends the program unless the file exports `blend`. */
void contender_user(Contender *contender, Task task, const char *path);

static inline void contender_use(Contender *contender, ImagePair images) {
    contender->images = images;
    if (contender->wrap) {
        contender->wrap(contender);
    }
}

static inline void contender_run(const Contender *contender, Area area) {
    const ImagePair *images = &contender->images;
    const ptrdiff_t first = (ptrdiff_t)area.y * images->width + area.x;
    if (contender->span) {
        contender->span(contender, images->destination + first, images->source + first,
                        (size_t)area.width * (size_t)area.height);
    } else {
        contender->area(contender, area);
    }
}

#endif
