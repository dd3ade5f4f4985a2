#include "tools/golden/run/frame_files.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tools/common/file/input.h"
#include "tools/common/file/output.h"
#include "tools/common/picture/png_file.h"
#include "tools/scenes/text/data_file.h"
#include "tools/scenes/text/reader.h"
#include "tools/scenes/text/writer.h"

#define FRAME_PREFIX "frame-"

/* In this order, so that a scene that stays keeps its data. */
static const struct {
    const char *extension;
    const FileKind *kind;
} parts[] = {{".png", &picture_file}, {SCENE_EXTENSION, &scene_file}, {DATA_EXTENSION, &data_file}};

typedef struct FrameSweep {
    const char *folder;
    const FrameList *frames;
    bool wants_scenes;
    bool removes; /* or else it only checks */
} FrameSweep;

bool frame_file_path(const char *folder, int64_t frame, const char *extension, Path *path,
                     Problem *problem) {
    return path_format(path, problem, "%s/" FRAME_PREFIX "%06" PRId64 "%s", folder, frame,
                       extension);
}

/* A link goes, and not the file that it leads to, which may well be the golden. */
static bool sweep_frame(const FrameSweep *sweep, int64_t frame, Problem *problem) {
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        Path path;
        if (!frame_file_path(sweep->folder, frame, parts[i].extension, &path, problem)) {
            return false;
        }
        if (!output_check(path.text, parts[i].kind, problem)) {
            return parts[i].kind != &picture_file && !sweep->wants_scenes;
        }
        if (sweep->removes && unlink(path.text) != 0 && errno != ENOENT) {
            return FAIL(problem, "%s: cannot remove the old frame: %s", path.text, strerror(errno));
        }
    }
    return true;
}

/* 0 for any other name. */
static int64_t frame_named(const char *name) {
    const size_t prefix = strlen(FRAME_PREFIX);
    char *end = NULL;
    const int64_t frame =
        strncmp(name, FRAME_PREFIX, prefix) == 0 ? strtoll(name + prefix, &end, 10) : 0;
    return end && *end == '.' ? frame : 0;
}

/* A frame's scene that was renamed or copied still names the frame's data file. */
static bool check_other_scene(const FrameSweep *sweep, const char *name, Problem *problem) {
    static const char call[] = DATA_FUNCTION "(\"";
    Path path, data;
    size_t size;
    char *text = path_join(&path, sweep->folder, name, "", problem) && path_is_regular(path.text)
                     ? read_whole_file(path.text, SCENE_MAX_FILE_MIB, &size, problem)
                     : NULL;
    const char *mention = text ? strstr(text, call) : NULL;
    const int64_t frame = mention ? frame_named(mention + strlen(call)) : 0;
    free(text);
    return !frame_list_has(sweep->frames, frame) ||
           !frame_file_path(sweep->folder, frame, DATA_EXTENSION, &data, problem) ||
           !file_is_of_kind(data.text, &data_file) ||
           FAIL(problem, "%s needs %s, which this run would remove; move both to another folder",
                path.text, data.text);
}

static bool sweep_file(const FrameSweep *sweep, const char *name, Problem *problem) {
    const int64_t frame = frame_named(name);
    if (frame == 0 && !sweep->removes && path_has_extension(name, SCENE_EXTENSION)) {
        return check_other_scene(sweep, name, problem);
    }
    return !frame_list_has(sweep->frames, frame) || sweep_frame(sweep, frame, problem);
}

static bool sweep_folder(const FrameSweep *sweep, Problem *problem) {
    DIR *folder = opendir(sweep->folder);
    if (!folder) {
        return FAIL(problem, "%s: %s", sweep->folder, strerror(errno));
    }
    bool fine = true;
    for (const struct dirent *entry; fine && (entry = readdir(folder));) {
        fine = sweep_file(sweep, entry->d_name, problem);
    }
    closedir(folder);
    return fine;
}

bool frame_files_prepare(const char *folder, const FrameList *frames, bool wants_scenes,
                         Problem *problem) {
    return make_folders(folder, problem) &&
           sweep_folder(&(FrameSweep){folder, frames, wants_scenes, .removes = false}, problem) &&
           sweep_folder(&(FrameSweep){folder, frames, wants_scenes, .removes = true}, problem);
}
