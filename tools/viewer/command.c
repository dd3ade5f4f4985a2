#include "tools/viewer/command.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "tools/common/file/path.h"
#include "tools/conform/run/source_options.h"

static int run_view(const Invocation *invocation) {
    Path folder, viewer;
    Problem problem;
    if (path_of_own_folder(&folder, &problem) &&
        path_join(&viewer, folder.text, "spangl-view", "", &problem)) {
        execv(viewer.text, invocation->words);
        problem_set(&problem, "%s: %s; it is built only where SDL2 is installed (libsdl2-dev)",
                    viewer.text, strerror(errno));
    }
    return command_could_not_run(&problem);
}

const Command view_command = {
    .name = "view",
    .operands = "[SCENE | FOLDER | DEMO]...",
    .summary = "Show scenes and demos in a window, with zoom and a pixel inspector.",
    .description = "With no operand it shows the five demos. A scene file is read again whenever\n"
                   "it is saved. The window lists its keys.\n",
    .example = "spangl view glow.scene --capture from-the-fpga.png",
    .options =
        {
            [VIEW_CAPTURE] = {"capture", "PNG",
                              "what Tab flips to (default: the driver's picture)"},
            [VIEW_FRAME] = {"frame", "N", "start the demos paused at this frame"},
            [VIEW_KEYS] = {"keys", "KEYS",
                           "keys to press in the first demo; the arrows are < > ^ v"},
            DRIVER_OPTIONS(VIEW_DRIVER),
        },
    .max_operands = ANY_NUMBER,
    .run = run_view,
};
