/* The camera and the vertices of one pass of a random scene. */
#ifndef TOOLS_SCENES_RANDOM_SHAPES_H
#define TOOLS_SCENES_RANDOM_SHAPES_H

#include "tools/scenes/random/pass.h"

/* Eye coordinates have z from -1 to -7. An orthographic camera has x and y in pixels. */
typedef enum { CAMERA_PIXELS, CAMERA_ROTATED, CAMERA_PERSPECTIVE } Camera;

typedef struct RolledVertex {
    GLfloat position[3], normal[3], color[4], secondary[4], strq[4], fog;
} RolledVertex;

typedef struct Shapes {
    Dice *dice;
    const Pass *pass;
    Camera camera;
    float grid;          /* positions are multiples of it, unless it is 0 */
    float texture_reach; /* of s and t */
    bool one_color, one_depth;
    bool clips; /* against more than the viewport's sides */
    RolledVertex last;
} Shapes;

/* Also loads the camera's matrices, and may enable a clip plane. */
Shapes roll_shapes(Dice *dice, const Pass *pass);

/* Through the middle of the view, under the current modelview matrix. */
void roll_clip_plane(const Shapes *shapes, GLenum plane);

RolledVertex roll_vertex(Shapes *shapes, bool is_first);

/* Of a point or a line. Sometimes one that needs rounding, but never a tie. */
float roll_size(Random *values, int32_t greatest);

#endif
