/* A few ranges of colours, of which any one may hold, but not what lies between them. */
#ifndef ORACLE_JUDGE_RANGE_COLOR_CHOICES_H
#define ORACLE_JUDGE_RANGE_COLOR_CHOICES_H

#include "oracle/judge/range/color_range.h"

enum { MAX_CHOICES = 12 };

typedef struct ColorChoices {
    ColorRange color[MAX_CHOICES];
    int32_t count;
} ColorChoices;

/* When there is no room, the last choice grows to hold the new one. */
static inline void choices_add(ColorChoices *choices, ColorRange color) {
    for (int32_t i = 0; i < choices->count; i++) {
        if (color_contains(choices->color[i], color)) {
            return;
        }
    }
    if (choices->count == MAX_CHOICES) {
        color = color_hull(color, choices->color[--choices->count]);
    }
    choices->color[choices->count++] = color;
}

/* There is at least one choice. */
static inline ColorRange choices_hull(const ColorChoices *choices) {
    ColorRange hull = choices->color[0];
    for (int32_t i = 1; i < choices->count; i++) {
        hull = color_hull(hull, choices->color[i]);
    }
    return hull;
}

#endif
