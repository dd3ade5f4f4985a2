#include "tools/scenes/suite/demos.h"

#include "tools/scenes/demos/demo.h"
#include "tools/scenes/recorder/record.h"

/* The bands' edges cut through what the keys change. */
const DemoScene demo_scenes[DEMO_SCENE_COUNT] = {
    {"demo/sprites", "sprites", {{0, ""}, {200, "3"}, {300, "23"}, {400, "1"}, {500, "12"}}},
    {"demo/text", "text", {{0, ""}, {240, "k"}}},
    {"demo/texenv", "texenv", {{0, ""}, {380, "n"}}},
    {"demo/masking", "masking", {{0, ""}, {360, "m"}}},
    {"demo/blending", "blending", {{0, ""}, {130, "ssssssssddddd"}, {160, "^^^^^>>>"}}},
};

static void draw_bands(const void *user) {
    const DemoScene *scene = user;
    const Demo *demo = demo_find(scene->demo);
    demo->set_up();
    glEnable(GL_SCISSOR_TEST);
    for (const DemoBand *band = scene->bands; band->pressed; band++) {
        const int32_t top = band[1].pressed ? band[1].bottom : demo->height;
        glScissor(0, band->bottom, demo->width, top - band->bottom);
        demo->draw(0, band->pressed);
    }
}

Scene *demo_scene_record(const DemoScene *scene, Problem *problem) {
    const Demo *demo = demo_find(scene->demo);
    const SceneTarget target = {demo->width, demo->height, !demo->needs_depth};
    return scene_record(target, draw_bands, scene, problem);
}
