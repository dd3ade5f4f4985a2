#include "tools/golden/run/frame_scene.h"

#include <unistd.h>

#include "tools/common/picture/compare.h"
#include "tools/golden/run/log_scene.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/reduction/reductions.h"
#include "tools/scenes/text/data_file.h"
#include "tools/scenes/text/reader.h"
#include "tools/scenes/text/writer.h"

/* Takes over the scene, which is NULL after a failure. Returns it if it draws the frame. */
static Scene *proven(Scene *scene, const Picture *frame, Problem *problem) {
    Picture picture = {0};
    bool fine = scene && own_driver_render(scene, &picture, problem);
    if (fine) {
        const Difference difference = compare_pictures(frame, &picture, (Tolerance){0});
        fine =
            difference.pixels == 0 || FAIL(problem, "its scene draws another picture: %s",
                                           describe_difference(frame, &picture, difference).text);
    }
    picture_free(&picture);
    if (!fine) {
        scene_destroy(scene);
    }
    return fine ? scene : NULL;
}

/* Most frames clear their buffers or cover them, so those that keep the least are tried first. */
static Scene *leanest_scene(CallLog log, const Picture *frame, bool *copies_pixels,
                            Problem *problem) {
    const SceneTarget target = {frame->width, frame->height, false};
    Scene *scene = NULL;
    for (int count = 0; !scene && count <= __builtin_popcount(RESTORES_ALL); count++) {
        for (uint32_t kept = 0; !scene && kept <= RESTORES_ALL; kept++) {
            if (__builtin_popcount(kept) == count) {
                scene = proven(scene_from_log(log, target, ~kept, problem), frame, problem);
                *copies_pixels = kept & RESTORES_COLOR;
            }
        }
    }
    Scene *used = scene ? proven(scene_without_unused(scene, problem), frame, problem) : NULL;
    scene_destroy(used ? scene : NULL);
    return used ? used : scene;
}

static void remove_scene(const char *path) {
    Path data;
    if (data_file_path(path, &data, &(Problem){0}) && file_is_of_kind(data.text, &data_file)) {
        unlink(data.text);
    }
    unlink(path);
}

bool frame_scene_save(CallLog log, const Picture *frame, const char *path, bool *copies_pixels,
                      Problem *problem) {
    Scene *scene = leanest_scene(log, frame, copies_pixels, problem);
    const bool is_saved = scene && scene_save_with_data(scene, path, problem);
    scene_destroy(scene);
    Scene *read = is_saved ? proven(scene_read(path, problem), frame, problem) : NULL;
    const bool fine = read;
    if (is_saved && !fine) {
        remove_scene(path);
    }
    scene_destroy(read);
    return fine;
}
