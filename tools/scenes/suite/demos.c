#include "tools/scenes/suite/demos.h"

#include "tools/scenes/demos/demo.h"
#include "tools/scenes/recorder/record.h"

/* The bands' edges cut through what the keys change. */
const DemoScene demo_scenes[DEMO_SCENE_COUNT] = {
    {"demo/sprites",
     "sprites",
     {{0, "", "blended"},
      {200, "3", "blended-front_first"},
      {300, "23", "blended-alpha_test-front_first"},
      {400, "1", "opaque"},
      {500, "12", "alpha_test"}}},
    {"demo/text", "text", {{0, "", "alpha_sheet"}, {240, "k", "keyed_sheet"}}},
    {"demo/texenv", "texenv", {{0, "", "night_tint"}, {380, "n", "no_tint"}}},
    {"demo/masking", "masking", {{0, "", "masked"}, {360, "m", "unmasked"}}},
    {"demo/blending",
     "blending",
     {{0, "", "translucent"},
      {130, "ssssssssddddd", "dst_color-src_color"},
      {160, "^^^^^>>>", "other_alphas"}}},
};

static void draw_bands(const void *user) {
    const DemoScene *scene = user;
    const Demo *demo = demo_find(scene->demo);
    demo->set_up();
    glEnable(GL_SCISSOR_TEST);
    for (const DemoBand *band = scene->bands; band->pressed; band++) {
        const int32_t top = band[1].pressed ? band[1].bottom : demo->height;
        record_case(band->name, (Box){0, band->bottom, demo->width, top});
        glScissor(0, band->bottom, demo->width, top - band->bottom);
        demo->draw(0, band->pressed);
    }
}

Scene *demo_scene_record(const DemoScene *scene, Problem *problem) {
    const Demo *demo = demo_find(scene->demo);
    const SceneTarget target = {demo->width, demo->height, !demo->needs_depth};
    return scene_record(target, draw_bands, scene, problem);
}
