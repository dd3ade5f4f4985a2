/* A folder of pictures that release 0.1.0 made has none of the scenes that came after it. */
#ifndef TOOLS_CONFORM_RUN_OLDER_FOLDER_H
#define TOOLS_CONFORM_RUN_OLDER_FOLDER_H

#include "tools/conform/run/selection.h"

/* For a choice from the whole suite: if the folder is such a one, takes those scenes out of the
 * selection and says so. A selection that has no others stays, so that their absence is an error.
 */
void older_folder_narrow(const char *folder, SceneSelection *selection);

#endif
