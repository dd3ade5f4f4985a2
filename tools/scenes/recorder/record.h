/* Records plain GL code as a scene. In a file that includes this header, every gl* name stands for
 * a function that records the call.
 *
 * The calls also run on a context that draws nothing, so queries and glGen* answer as usual, and
 * are left out of the scene. Data is copied when GL would read it: client arrays may change between
 * draws. What glReadPixels gives is unknown while recording, but when the code passes that memory
 * on unchanged, the scene passes on what the driver gave. */
#ifndef TOOLS_SCENES_RECORDER_RECORD_H
#define TOOLS_SCENES_RECORDER_RECORD_H

#include "tools/scenes/recorder/recorder.h"

#include "gl_record.h"

#endif
