/* The parts of one pass of a random scene, in the order that they are rolled. */
#ifndef TOOLS_SCENES_RANDOM_PASS_H
#define TOOLS_SCENES_RANDOM_PASS_H

#include "tools/scenes/random/dice.h"

/* What the vertices of one pass must supply. */
typedef struct Pass {
    int32_t texture_units;
    bool projective, lit, color_sum, fog_coordinates;
    bool has_normals; /* for generated coordinates */
} Pass;

void roll_textures(Dice *dice, Pass *pass);
void roll_vertex_state(Dice *dice, Pass *pass);
void roll_fragment_state(Dice *dice);
void roll_primitives(Dice *dice, const Pass *pass);

/* Of roll_vertex_state(): sets a light at random, and enables it. */
void roll_light(Dice *dice, GLenum light);

#endif
