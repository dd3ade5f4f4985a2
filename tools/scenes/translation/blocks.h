/* The calls from glBegin to glEnd, current values, and rectangles. A block passes to the driver
 * call by call where it can. Otherwise its vertices are gathered, and drawn at its end. */
#ifndef TOOLS_SCENES_TRANSLATION_BLOCKS_H
#define TOOLS_SCENES_TRANSLATION_BLOCKS_H

#include "tools/scenes/translation/translator.h"

Rule tell_begin, tell_end, tell_array_element, tell_rectangle;

/* For glVertex, glColor and their like. */
Rule tell_vertex_value;

/* For the other calls that a block may hold, such as glMaterial. */
Rule tell_within_block;

#endif
