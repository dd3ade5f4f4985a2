/* Finds the draw at which a scene goes wrong. */
#ifndef TOOLS_CONFORM_CULPRIT_CULPRIT_H
#define TOOLS_CONFORM_CULPRIT_CULPRIT_H

#include "tools/conform/culprit/sighting.h"

typedef struct Culprit {
    /* The calls up to the end of the draw, for the caller to destroy. Lists are unrolled if the
     * draw is in one. NULL when no draw was found. */
    Scene *prefix;
    Sighting sighting; /* in that */
    char text[320];    /* "the first wrong draw is at line 7: glRectf(...)" */
} Culprit;

/* Whether the scene has lines by which a draw can be named. */
bool scene_is_from_file(const Scene *scene);

/* Draws ever longer parts of a scene, whose whole gave `last`: a wrong pixel, a crash or a hang. */
Culprit culprit_on_driver(const Lookout *lookout, const Scene *scene, Sighting last);

/* For a picture that cannot be drawn again: the likeliest of the draws that reach a wrong pixel.
 * The verdict has its pixels. */
Culprit culprit_in_picture(const Scene *scene, const Verdict *verdict, int32_t x, int32_t y);

#endif
