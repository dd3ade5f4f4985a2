#include "tools/golden/run/recording.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "gl_subset/winsys/run_protocol.h"
#include "tools/common/file/output.h"
#include "tools/common/file/path.h"
#include "tools/common/picture/png_file.h"

#define FRAME_PREFIX "frame-"

static bool locate_frame(const Recording *recording, int64_t frame, Path *path, Problem *problem) {
    return path_format(path, problem, "%s/" FRAME_PREFIX "%06" PRId64 ".png", recording->folder,
                       frame);
}

static bool remove_if_covered(const Recording *recording, const char *name, Problem *problem) {
    const size_t prefix = strlen(FRAME_PREFIX);
    const int64_t frame =
        strncmp(name, FRAME_PREFIX, prefix) == 0 ? strtoll(name + prefix, NULL, 10) : 0;
    Path path;
    if (!frame_list_has(&recording->frames, frame)) {
        return true;
    }
    /* A link goes, and not the file that it leads to, which may well be the golden. */
    return locate_frame(recording, frame, &path, problem) &&
           output_check(path.text, &picture_file, problem) &&
           (unlink(path.text) == 0 || errno == ENOENT ||
            FAIL(problem, "%s: cannot remove the old frame: %s", path.text, strerror(errno)));
}

bool recording_prepare(const Recording *recording, Problem *problem) {
    if (!make_folders(recording->folder, problem)) {
        return false;
    }
    DIR *folder = opendir(recording->folder);
    if (!folder) {
        return FAIL(problem, "%s: %s", recording->folder, strerror(errno));
    }
    bool fine = true;
    for (const struct dirent *entry; fine && (entry = readdir(folder));) {
        fine = remove_if_covered(recording, entry->d_name, problem);
    }
    closedir(folder);
    return fine;
}

static bool save_frame(const Recording *recording, FILE *channel, FrameHeader header,
                       Problem *problem) {
    Picture picture;
    Path path;
    if (!locate_frame(recording, recording->frames_seen, &path, problem) ||
        !picture_create(&picture, header.width, header.height, problem)) {
        return false;
    }
    bool saved = fread(picture.pixels, picture_bytes(&picture), 1, channel) == 1 ||
                 FAIL(problem, "%s: the program ended while it sent the frame", path.text);
    picture_flip(&picture);
    saved = saved && png_save(path.text, &picture, PNG_FAST, problem);
    picture_free(&picture);
    return saved;
}

static void serve_frame(Recording *recording, FILE *channel) {
    FrameHeader header;
    if (fread(&header, sizeof header, 1, channel) != 1) {
        return;
    }
    const int64_t frame = ++recording->frames_seen;
    const bool wanted = !recording->has_failed && frame_list_has(&recording->frames, frame);
    const bool is_last =
        recording->has_failed || (recording->stop && frame >= recording->frames.last);
    const uint8_t order = (uint8_t)((wanted ? FRAME_SEND : 0) | (is_last ? FRAME_EXIT : 0));
    send(fileno(channel), &order, sizeof order, MSG_NOSIGNAL);
    if (wanted && !save_frame(recording, channel, header, &recording->problem)) {
        recording->has_failed = true;
    }
}

void recording_accept_frame(Recording *recording, int listener) {
    const int descriptor = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    FILE *channel = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    if (channel) {
        serve_frame(recording, channel);
        fclose(channel);
    } else if (descriptor >= 0) {
        close(descriptor);
    }
}
