#include "tools/scene/source.h"

#include <unistd.h>

#include "tools/file/path.h"
#include "tools/scene/reader.h"
#include "tools/scene/recorder.h"
#include "tools/suite/suite.h"

typedef struct DemoFrame {
    const Demo *demo;
    int32_t frame;
    const char *pressed;
} DemoFrame;

static void draw_demo(const void *user) {
    const DemoFrame *wanted = user;
    wanted->demo->set_up();
    wanted->demo->draw(wanted->frame, wanted->pressed);
}

Scene *scene_from_demo(const Demo *demo, int32_t frame, const char *pressed, Problem *problem) {
    const SceneTarget target = {demo->width, demo->height, !demo->needs_depth};
    return scene_record(target, draw_demo, &(DemoFrame){demo, frame, pressed}, problem);
}

const Demo *scene_names_demo(const char *name) {
    return access(name, F_OK) != 0 || path_is_folder(name) ? demo_find(name) : NULL;
}

Scene *scene_open(const char *name, Problem *problem) {
    const Demo *demo = scene_names_demo(name);
    if (demo) {
        return scene_from_demo(demo, 0, "", problem);
    }
    const size_t built_in = access(name, F_OK) != 0 ? suite_find(name) : suite_count();
    return built_in < suite_count() ? suite_record(built_in, problem) : scene_read(name, problem);
}
