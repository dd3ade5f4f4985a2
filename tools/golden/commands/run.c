#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gl_subset/winsys/run_protocol.h"
#include "tools/common/file/path.h"
#include "tools/golden/commands/commands.h"
#include "tools/golden/run/frame_files.h"
#include "tools/golden/run/supervisor.h"
#include "tools/scenes/player/own.h"

enum {
    OPTION_FRAMES,
    OPTION_OUTPUT,
    OPTION_STOP,
    OPTION_SCENES,
    OPTION_DROPPED_CALLS,
    OPTION_ANY_DRIVER
};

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

/* A mistake in spangl's variables stops the run before the program starts. */
static bool select_drivers(Problem *problem) {
    Path folder, vendor_file;
    if (!own_driver_options(&(RasterOptions){0}, problem) ||
        !path_of_own_folder(&folder, problem) ||
        !path_join(&vendor_file, folder.text, "spangl_egl_run", ".json", problem)) {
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

static bool prepare_recording(const Invocation *invocation, Recording *recording,
                              Problem *problem) {
    const char *const *values = invocation->values;
    if (!values[OPTION_FRAMES] && values[OPTION_SCENES]) {
        return FAIL(problem, "--scenes needs --frames");
    }
    if (!values[OPTION_FRAMES]) {
        return (!values[OPTION_OUTPUT] && !values[OPTION_STOP]) ||
               FAIL(problem, "--output and --stop need --frames");
    }
    recording->folder = values[OPTION_OUTPUT] ? values[OPTION_OUTPUT] : "frames";
    recording->stop = values[OPTION_STOP];
    recording->wants_scenes = values[OPTION_SCENES];
    if (setenv(SCENES_VARIABLE, recording->wants_scenes ? "1" : "0", 1) != 0) {
        return fail_out_of_memory(problem);
    }
    if (!frame_list_parse(values[OPTION_FRAMES], &recording->frames, problem)) {
        return false;
    }
    if (recording->stop && recording->frames.last == FRAME_NO_END) {
        return FAIL(problem, "--stop needs a list of frames that has a last one");
    }
    return frame_files_prepare(recording->folder, &recording->frames, recording->wants_scenes,
                               problem);
}

static bool has_every_frame(const Recording *recording, const char *program) {
    if (recording->frames_seen >= recording->frames.required) {
        return true;
    }
    fprintf(stderr, "%s ended before frame %" PRId64 ": it drew %" PRId64 " with spangl\n", program,
            recording->frames.required, recording->frames_seen);
    return false;
}

/* A program's own failure stands. Its success counts only if spangl drew all that was asked for. */
static int conclude(const Supervision *run, const char *program, Allowances allowances) {
    const Recording *recording = run->recording;
    const int status = child_exit_status(&run->child);
    if (recording) {
        testimony_warn_of_errors(&run->testimony);
    }
    const bool counts = testimony_weigh(&run->testimony, program, allowances);
    if (recording && recording->has_failed) {
        return command_could_not_run(&recording->problem);
    }
    if (status != STATUS_FINE) {
        return status;
    }
    const bool is_whole =
        !recording || (has_every_frame(recording, program) && recording->missing_scenes == 0);
    return counts && is_whole ? STATUS_FINE : STATUS_COULD_NOT_RUN;
}

static int run_run(const Invocation *invocation) {
    const char *const *values = invocation->values;
    const Allowances allowances = {.any_driver = values[OPTION_ANY_DRIVER],
                                   .dropped_calls = values[OPTION_DROPPED_CALLS]};
    Recording recording = {0};
    Supervision run = {.recording = values[OPTION_FRAMES] ? &recording : NULL,
                       .seeks_other_drivers = !allowances.any_driver};
    Problem problem;
    if (!prepare_recording(invocation, &recording, &problem) || !select_drivers(&problem) ||
        !supervise(invocation->operands, &run, &problem)) {
        return command_could_not_run(&problem);
    }
    const int status = conclude(&run, invocation->operands[0], allowances);
    testimony_free(&run.testimony);
    if (!run.recording) {
        child_share_fate(&run.child);
    }
    return status;
}

const Command run_command = {
    .name = "run",
    .operands = "-- PROGRAM [ARGUMENT]...",
    .summary = "Run an EGL, GLX or OSMesa program on spangl, and return its status.",
    .description = "A frame ends at a buffer swap. On a single buffer that is never swapped, it\n"
                   "ends at a glFlush or glFinish that follows drawing. The first frame is 1.\n"
                   "The status is 2 if the program succeeds without spangl, with another driver,\n"
                   "or after calls that spangl does not have.\n",
    .example = "spangl run --frames 1,60 --stop -o shots -- glxgears",
    .options =
        {
            [OPTION_FRAMES] = {"frames", "LIST", "save these frames: 1,10-12,100- or all", 'f'},
            [OPTION_OUTPUT] = {"output", "DIR", "as DIR/frame-000001.png (default: frames)", 'o'},
            [OPTION_STOP] = {"stop", NULL, "end the program, with status 0, after the last"},
            [OPTION_SCENES] = {"scenes", NULL, "also save each as a scene that draws the same"},
            [OPTION_DROPPED_CALLS] = {"allow-dropped-calls", NULL,
                                      "accept calls that spangl does not have"},
            [OPTION_ANY_DRIVER] = {"allow-any-driver", NULL, "accept another driver, or none"},
        },
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .runs_a_program = true,
    .run = run_run,
};
