/* The last pass of a random scene, and its parts. It starts from the state of the other passes,
 * and adds the ways of giving state and vertices that they leave out. */
#ifndef TOOLS_SCENES_RANDOM_WIDE_PASS_H
#define TOOLS_SCENES_RANDOM_WIDE_PASS_H

#include "tools/scenes/random/shapes.h"

void roll_wide_pass(Dice *dice);

/* Draws into a texture through a framebuffer object, and returns the texture. */
GLuint roll_drawn_texture(Dice *dice);

/* Changes the active unit's texture, or puts another in its place. `drawn` may be 0. */
void roll_texture_change(Dice *dice, GLuint drawn);

/* These four work under the current modelview matrix. The first is for the active unit. */
void roll_coordinate_source(Dice *dice, Pass *pass);
void roll_more_lighting(Dice *dice);
void roll_motion(const Shapes *shapes);
void roll_pixel_rectangle(Shapes *shapes);

/* Changes some state in a way that must leave no trace: between a push and a pop, or in a list. */
void roll_detour(Dice *dice);

enum { MAX_DELIVERED = 12 };

/* Draws the vertices by immediate calls of any types, or from arrays in any way. */
void deliver_vertices(Dice *dice, const Pass *pass, GLenum mode, const RolledVertex *vertices,
                      int32_t count);

#endif
