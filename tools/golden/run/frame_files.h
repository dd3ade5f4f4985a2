/* The files of a run's frames, in their folder. */
#ifndef TOOLS_GOLDEN_RUN_FRAME_FILES_H
#define TOOLS_GOLDEN_RUN_FRAME_FILES_H

#include "tools/common/file/path.h"
#include "tools/golden/run/frame_list.h"

bool frame_file_path(const char *folder, int64_t frame, const char *extension, Path *path,
                     Problem *problem);

/* Makes the folder, and removes from it the old frames that the list covers, with their scenes. It
 * removes nothing if it finds a file that the run would have to replace and may not, or data
 * that another scene there needs. */
bool frame_files_prepare(const char *folder, const FrameList *frames, bool wants_scenes,
                         Problem *problem);

#endif
