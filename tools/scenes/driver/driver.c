#include "tools/scenes/driver/driver.h"

#include <string.h>

#include "tools/scenes/driver/framebuffer_watch.h"
#include "tools/scenes/driver/read_pixels.h"
#include "tools/scenes/driver/texture_names.h"
#include "tools/scenes/player/answer_sheet.h"
#include "tools/scenes/player/play.h"

/* A device may have few sizes, so one that it refuses is not the end. */
static bool open_any_target(Driver *driver, Problem *problem) {
    static const SceneTarget targets[] = {{64, 64}, {256, 256}, {16, 16}, {640, 480}, {4, 4}};
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        Problem later;
        driver->sure_target = targets[i];
        if (driver->platform->open(driver->platform, targets[i], i == 0 ? problem : &later)) {
            return true;
        }
    }
    problem_locate(problem, "the driver makes no target, of any size that was tried");
    return false;
}

bool driver_open(Driver *driver, const DriverChoice *choice, Problem *problem) {
    driver->platform = choice->adapter ? adapter_platform_create(choice->adapter, problem)
                                       : egl_platform_create(choice->config, problem);
    return driver->platform && open_any_target(driver, problem);
}

static GlFunction fetch(const Driver *driver, const Abilities *abilities, CallId id) {
    const char *name = abilities_call_name(abilities, id);
    return name ? driver->platform->find(driver->platform, name) : NULL;
}

/* Returns the format that it came in, or NULL with nothing to free. */
static const ReadFormat *take_picture(const Driver *driver, const Abilities *abilities,
                                      SceneTarget target, Picture *picture, Problem *problem) {
    void (*const read)(uint8_t *) = driver->platform->read;
    const GlFunction function = read ? NULL : fetch(driver, abilities, CALL_READ_PIXELS);
    if (!read && !function) {
        problem_set(problem, "the driver has neither glReadPixels nor spangl_driver_read");
        return NULL;
    }
    if (!picture_create(picture, target.width, target.height, problem)) {
        return NULL;
    }
    if (read) {
        memset(picture->pixels, UINT8_MAX, picture_bytes(picture)); /* it may skip alpha */
        read(picture->pixels);
    }
    const ReadFormat *format = read ? whole_bytes : read_pixels(function, picture, problem);
    (format ? picture_flip : picture_free)(picture);
    return format;
}

/* Pictures have no more bits than the format in which they are read. */
static bool learn_reading(const Driver *driver, DriverFacts *facts, Problem *problem) {
    Picture picture;
    const ReadFormat *format =
        take_picture(driver, &facts->abilities, driver->sure_target, &picture, problem);
    if (!format) {
        return false;
    }
    picture_free(&picture);
    DriverConfig config = config_of_driver(&facts->description);
    for (int c = BUFFER_RED; c <= BUFFER_ALPHA; c++) {
        if (format->bits[c] > 0 && config.bits[c] > format->bits[c]) {
            config.bits[c] = format->bits[c];
        }
    }
    config_give_to_driver(config, &facts->description);
    facts->description.hides_alpha = !format->bits[BUFFER_ALPHA] && config.bits[BUFFER_ALPHA] != 0;
    return true;
}

bool driver_learn(Driver *driver, Questioning questioning, const char *without, DriverFacts *facts,
                  Problem *problem) {
    questioning.stated = config_filled(questioning.stated, driver->platform->config);
    driver_question(driver->platform, questioning, facts);
    return (!without || abilities_remove(&facts->abilities, without, problem)) &&
           (driver->platform->read || learn_reading(driver, facts, problem));
}

/* A function may belong to its context, so each script fetches those that it needs. */
static bool fetch_calls(const Driver *driver, const Abilities *abilities, const Scene *scene,
                        GlFunction *functions, Problem *problem) {
    for (size_t call = 0; call < scene->call_count; call++) {
        const CallId id = scene->calls[call].id;
        functions[id] = functions[id] ? functions[id] : fetch(driver, abilities, id);
        if (!functions[id]) {
            return FAIL(problem, "the driver lacks %s", scene_call_name(scene, call));
        }
    }
    for (size_t i = 0; i < scene->question_count; i++) {
        const CallId id =
            scene->questions[i].id; /* lowering has left only an opening without one */
        functions[id] = functions[id] ? functions[id] : fetch(driver, abilities, id);
        if (id == CALL_MAP_BUFFER) {
            functions[CALL_UNMAP_BUFFER] = fetch(driver, abilities, CALL_UNMAP_BUFFER);
        }
    }
    return true;
}

/* What stands between a script and the driver. */
typedef struct Interpreter {
    TextureNames names;
    FramebufferWatch watch;
} Interpreter;

static void interpret(void *user, CallId id, Argument *arguments) {
    Interpreter *self = user;
    framebuffer_watch_call(&self->watch, id, arguments);
    if (self->names.generate) {
        texture_names_rewrite(&self->names, id, arguments);
    }
}

static Interpreter interpreter_for(const Driver *driver, const Abilities *abilities) {
    Interpreter self = {0};
    self.watch.check =
        (__typeof__(self.watch.check))fetch(driver, abilities, CALL_CHECK_FRAMEBUFFER_STATUS);
    if (abilities->version.api == GL_API_UNKNOWN) {
        self.names.generate =
            (__typeof__(self.names.generate))fetch(driver, abilities, CALL_GEN_TEXTURES);
    }
    return self;
}

static DrawStatus play_script(const Driver *driver, const Abilities *abilities,
                              const Script *script, FILE *answers, Problem *problem) {
    GlFunction functions[CALL_COUNT] = {0};
    Interpreter interpreter = interpreter_for(driver, abilities);
    const PlayObserver observer = {.user = &interpreter,
                                   .rewrite = interpret,
                                   .answers = answers,
                                   .may_not_know = abilities->version.api == GL_API_UNKNOWN};
    bool fine = true;
    for (int part = 0; fine && part < SCRIPT_PART_COUNT; part++) {
        fine = fetch_calls(driver, abilities, script->parts[part], functions, problem) &&
               scene_play(script->parts[part], functions, &observer, problem);
    }
    texture_names_free(&interpreter.names);
    fine = fine && (!interpreter.names.is_out_of_memory || fail_out_of_memory(problem));
    if (fine && interpreter.watch.was_refused) {
        problem_set(problem, "the driver does not support the formats of a framebuffer object");
        return DRAW_LACKS_FORMATS;
    }
    return fine ? DRAWN : DRAW_REFUSED;
}

DrawStatus driver_draw(Driver *driver, const Abilities *abilities, const Script *script,
                       Picture *picture, Problem *problem) {
    Platform *platform = driver->platform;
    const SceneTarget target = script->parts[SCRIPT_SCENE]->target;
    if (!platform->open(platform, target, problem)) {
        const bool is_sure = target.width == driver->sure_target.width &&
                             target.height == driver->sure_target.height;
        Problem again;
        return !is_sure && platform->open(platform, driver->sure_target, &again) ? DRAW_LACKS_SIZE
                                                                                 : DRAW_REFUSED;
    }
    AnswerSheet sheet;
    DrawStatus status = answer_sheet_open(&sheet, script->parts[SCRIPT_SCENE], problem)
                            ? play_script(driver, abilities, script, sheet.stream, problem)
                            : DRAW_REFUSED;
    if (status == DRAWN && !take_picture(driver, abilities, target, picture, problem)) {
        status = DRAW_REFUSED;
    }
    return answer_sheet_close(&sheet, status == DRAWN ? picture : NULL, problem) ? status
                                                                                 : DRAW_REFUSED;
}

void driver_close(Driver *driver) {
    if (driver->platform) {
        driver->platform->destroy(driver->platform);
    }
}
