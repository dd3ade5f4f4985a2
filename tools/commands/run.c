#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "raster/raster.h"
#include "tools/commands/commands.h"
#include "tools/file/output.h"
#include "tools/file/path.h"
#include "tools/run/recorder.h"

enum { OPTION_FRAMES, OPTION_OUTPUT, OPTION_STOP };

static bool prepend_library_folder(const char *folder, Problem *problem) {
    if (strpbrk(folder, ":;")) {
        return FAIL(problem, "%s: a library path cannot hold ':' or ';'", folder);
    }
    const char *rest = getenv("LD_LIBRARY_PATH");
    const bool has_rest = rest && *rest;
    char *joined;
    if (asprintf(&joined, "%s%s%s", folder, has_rest ? ":" : "", has_rest ? rest : "") < 0) {
        return fail_out_of_memory(problem);
    }
    const bool done = setenv("LD_LIBRARY_PATH", joined, 1) == 0;
    free(joined);
    return done || fail_out_of_memory(problem);
}

/* glvnd uses another driver, without a word, when it cannot load the one that was asked for. */
static void warn_if_glx_is_missing(const char *folder) {
    Path vendor;
    if (getenv("DISPLAY") && path_format(&vendor, &(Problem){0}, "%s/libGLX_spangl.so.0", folder) &&
        access(vendor.text, R_OK) != 0) {
        fprintf(stderr, "spangl: built without Xlib, so GLX programs will use another driver\n");
    }
}

/* The drivers lie beside the command, in a build and in an installation. */
static bool select_drivers(Problem *problem) {
    const char *mistake = raster_options_from_environment(&(RasterOptions){0});
    if (mistake) {
        return FAIL(problem, "%s", mistake);
    }
    Path command, vendor_file;
    if (!realpath("/proc/self/exe", command.text)) {
        return FAIL(problem, "/proc/self/exe: %s", strerror(errno));
    }
    const Path folder = path_folder(command.text);
    if (!path_format(&vendor_file, problem, "%s/spangl_egl_run.json", folder.text)) {
        return false;
    }
    if (access(vendor_file.text, R_OK) != 0) {
        return FAIL(problem, "the drivers are missing: %s: %s", vendor_file.text, strerror(errno));
    }
    warn_if_glx_is_missing(folder.text);
    if (setenv("__EGL_VENDOR_LIBRARY_FILENAMES", vendor_file.text, 1) != 0 ||
        setenv("__GLX_VENDOR_LIBRARY_NAME", "spangl", 1) != 0) {
        return fail_out_of_memory(problem);
    }
    return prepend_library_folder(folder.text, problem);
}

static bool record(const Invocation *invocation, Recording *recording, Problem *problem) {
    const char *folder = invocation->values[OPTION_OUTPUT];
    recording->folder = folder ? folder : "frames";
    recording->stop = invocation->values[OPTION_STOP];
    if (!frame_list_parse(invocation->values[OPTION_FRAMES], &recording->frames, problem)) {
        return false;
    }
    if (recording->stop && recording->frames.last == FRAME_NO_END) {
        return FAIL(problem, "--stop needs a list of frames that has a last one");
    }
    if (!make_folders(recording->folder, problem) ||
        !record_program(invocation->operands, recording, problem)) {
        return false;
    }
    /* Success would let a check of the frames pass on old files, or on none. */
    if (recording->status == 0 && recording->frames_seen < recording->frames.required) {
        return FAIL(problem, "%s ended before frame %" PRId64 ": it drew %" PRId64 " with spangl",
                    invocation->operands[0], recording->frames.required, recording->frames_seen);
    }
    return true;
}

static int run_run(const Invocation *invocation) {
    Problem problem;
    if (!select_drivers(&problem)) {
        return command_could_not_run(&problem);
    }
    if (invocation->values[OPTION_FRAMES]) {
        Recording recording = {0};
        return record(invocation, &recording, &problem) ? recording.status
                                                        : command_could_not_run(&problem);
    }
    if (invocation->values[OPTION_OUTPUT] || invocation->values[OPTION_STOP]) {
        problem_set(&problem, "--output and --stop need --frames");
    } else {
        execvp(invocation->operands[0], invocation->operands);
        problem_set(&problem, "spangl cannot run %s: %s", invocation->operands[0], strerror(errno));
    }
    return command_could_not_run(&problem);
}

const Command run_command = {
    .name = "run",
    .operands = "-- PROGRAM [ARGUMENT]...",
    .summary = "Run an EGL, GLX or OSMesa program on spangl, and return its status.",
    .description = "A frame ends at a buffer swap. On a single buffer that is never swapped, it\n"
                   "ends at a glFlush or glFinish that follows drawing. The first frame is 1.\n",
    .example = "spangl run --frames 1,60 --stop -o shots -- glxgears",
    .options =
        {
            [OPTION_FRAMES] = {"frames", "LIST", "save these frames: 1,10-12,100- or all", 'f'},
            [OPTION_OUTPUT] = {"output", "DIR", "as DIR/frame-000001.png (default: frames)", 'o'},
            [OPTION_STOP] = {"stop", NULL, "end the program, with status 0, after the last"},
        },
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .runs_a_program = true,
    .run = run_run,
};
