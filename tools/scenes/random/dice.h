/* The numbers that a random scene is made from. */
#ifndef TOOLS_SCENES_RANDOM_DICE_H
#define TOOLS_SCENES_RANDOM_DICE_H

#include "tools/common/basics/random.h"
#include "tools/scenes/recorder/record.h"

/* A driver that compiles its pipeline spends far longer on a new state than on a small picture. So
 * a run of scenes shares the numbers that choose modes, and no use of those may depend on a number
 * that is a scene's own. */
typedef struct Dice {
    Random modes;  /* enables, functions, formats, filters */
    Random values; /* colours, coordinates, texels */
    int32_t width, height;
} Dice;

#define PICK(random, array) ((array)[random_below(random, sizeof(array) / sizeof *(array))])

/* Mostly 8-bit values, among which 0 and 1 are common. */
void roll_color(Dice *dice, GLfloat color[4]);

/* Each of `count` values lies from -reach to reach. */
void roll_vector(Dice *dice, GLfloat *vector, int count, float reach);

/* By the dice of modes. Returns whether it did. */
bool maybe_enable(Dice *dice, GLenum capability, uint32_t one_in);

/* Each of `count` bytes is any. */
void roll_bytes(Dice *dice, GLubyte *bytes, size_t count);

#endif
