/* Legal things that programs seldom do, and that drivers often get wrong. Cutting calls out of a
 * scene makes them by accident, and so finds bugs other than the one that was being kept. */
#ifndef TOOLS_SCENES_REDUCTION_ODDITIES_H
#define TOOLS_SCENES_REDUCTION_ODDITIES_H

#include "tools/scenes/scene/scene.h"

enum {
    ODD_SPARE_VERTICES = 1 << 0,        /* that make no whole primitive */
    ODD_STRAY_VERTEX = 1 << 1,          /* outside glBegin and glEnd */
    ODD_MODELVIEW_PERSPECTIVE = 1 << 2, /* a draw under a modelview matrix with perspective */
};

/* The thread must have no current context. */
uint32_t scene_oddities(const Scene *scene);

bool call_makes_vertex(CallId id);

/* How many vertices can go from such a primitive and leave the rest as it was. */
uint32_t primitive_step(GLenum mode);

#endif
