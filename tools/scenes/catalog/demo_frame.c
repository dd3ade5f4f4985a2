#include "tools/scenes/catalog/demo_frame.h"

#include "tools/scenes/recorder/recorder.h"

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
