/* A PNG file as the pixels of a call in a scene. */
#ifndef TOOLS_SCENES_TEXT_PNG_PIXELS_H
#define TOOLS_SCENES_TEXT_PNG_PIXELS_H

#include "gl_subset/pixel/addressing.h"
#include "tools/scenes/scene/scene.h"

/* Lays the picture out as the call will read it: in its format, with the bottom row first, and
 * with rows aligned as the scene's unpack modes say. Returns NULL with the problem. */
SceneData *scene_add_png(Scene *scene, const char *path, PixelRectangle rectangle,
                         Problem *problem);

#endif
