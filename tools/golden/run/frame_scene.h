/* Saves a frame as a scene, and proves it. */
#ifndef TOOLS_GOLDEN_RUN_FRAME_SCENE_H
#define TOOLS_GOLDEN_RUN_FRAME_SCENE_H

#include "gl_subset/trace/log.h"
#include "tools/common/picture/picture.h"

/* Succeeds only if the file, read back, draws the frame's bytes. Otherwise no scene is left.
 * `copies_pixels` says that it needs colours which the frame's calls did not draw. */
bool frame_scene_save(CallLog log, const Picture *frame, const char *path, bool *copies_pixels,
                      Problem *problem);

#endif
