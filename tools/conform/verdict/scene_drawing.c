#include "tools/conform/verdict/scene_drawing.h"

#include <stdlib.h>
#include <string.h>

#include "tools/scenes/player/own.h"
#include <math.h>

/* Whether a back end's watcher hears of what a call does with this pointer. */
static bool is_watched(const Parameter *parameter) {
    const DataKind kind = parameter->data;
    return kind == DATA_PIXELS || kind == DATA_TEXTURE || kind == DATA_BITMAP ||
           kind == DATA_STIPPLE || kind == DATA_ARRAY;
}

/* With `all` unset, only by a parameter that is not watched. */
static bool is_taken_in(const Scene *scene, const SceneData *data, bool all) {
    for (size_t call = 0; call < scene->call_count; call++) {
        const Signature *signature = &call_signatures[scene->calls[call].id];
        for (int i = 0; i < signature->parameter_count; i++) {
            const Parameter *parameter = &signature->parameters[i];
            if (scene_arguments(scene, call)[i].data == data && !parameter->is_output &&
                (all || !is_watched(parameter))) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the call writes an array that then reaches the state unseen. */
static bool feeds_back_unseen(const Scene *scene, size_t call) {
    const Signature *signature = &call_signatures[scene->calls[call].id];
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        const SceneData *data = scene_arguments(scene, call)[i].data;
        if (data && data->is_written && parameter->is_output &&
            is_taken_in(scene, data, !is_watched(parameter))) {
            return true;
        }
    }
    return false;
}

/* In degrees. Up to this, a driver's error in radians is like that of any other transformation. */
#define MODEST_ANGLE 1024

/* 0 for a call that is not a rotation. */
static double angle_of(const Scene *scene, size_t call) {
    const CallId id = scene->calls[call].id;
    const Argument angle = id == CALL_ROTATEF || id == CALL_ROTATED
                               ? scene_arguments(scene, call)->value
                               : (Argument){0};
    return id == CALL_ROTATEF ? angle.f : angle.d;
}

/* The angle by which a driver with this habit turns in effect. */
static double effective_angle(double degrees, int32_t turning) {
    const float angle = (float)degrees;
    const float radians = turning == TURNS_ROUNDED      ? (float)(angle * M_PI / 180)
                          : turning == TURNS_BY_PRODUCT ? angle * (float)(M_PI / 180)
                                                        : angle * (float)M_PI / 180;
    return fmod(radians, 2 * M_PI) * (180 / M_PI);
}

/* By far the most calls are a vertex's, and those are of no interest. */
static void inspect_call(const Scene *scene, size_t call, Drawing *drawing) {
    if (call_signatures[scene->calls[call].id].flags & CALL_INSIDE_BEGIN) {
        return;
    }
    if (!drawing->unjudged && feeds_back_unseen(scene, call)) {
        drawing->unjudged = "an array that the driver wrote, passed back other than as pixels";
    }
    drawing->turns_far |= fabs(angle_of(scene, call)) > MODEST_ANGLE;
}

static bool play(void *data, int32_t turning, Backend *backend) {
    Problem problem;
    Scene scene = *(const Scene *)data;
    if (turning == TURNS_EXACTLY) {
        return own_driver_draw(&scene, backend, NULL, NULL, &problem);
    }
    const size_t size = scene.argument_count * sizeof *scene.arguments;
    SceneArgument *arguments = malloc(size);
    if (!arguments) {
        backend->destroy(backend);
        return false;
    }
    scene.arguments = memcpy(arguments, scene.arguments, size);
    for (size_t call = 0; call < scene.call_count; call++) {
        if (fabs(angle_of(&scene, call)) > MODEST_ANGLE) {
            const double angle = effective_angle(angle_of(&scene, call), turning);
            arguments[scene.calls[call].first_argument].value = scene.calls[call].id == CALL_ROTATEF
                                                                    ? (Argument){.f = (float)angle}
                                                                    : (Argument){.d = angle};
        }
    }
    const bool fine = own_driver_draw(&scene, backend, NULL, NULL, &problem);
    free(arguments);
    return fine;
}

Drawing scene_drawing(const Scene *scene) {
    Drawing drawing = {play, (void *)scene, .width = scene->target.width,
                       .height = scene->target.height};
    RasterOptions options;
    Problem problem; /* the commands report a mistake in the environment */
    drawing.threads = own_driver_options(&options, &problem) ? options.threads : 1;
    for (size_t call = 0; call < scene->call_count; call++) {
        inspect_call(scene, call, &drawing);
    }
    return drawing;
}

uint32_t *pixels_from_bottom(const Picture *picture) {
    uint32_t *pixels = malloc(picture_bytes(picture));
    const size_t width = (size_t)picture->width;
    for (int32_t y = 0; pixels && y < picture->height; y++) {
        memcpy(pixels + (size_t)y * width, picture_window_pixel(picture, 0, y),
               width * sizeof *pixels);
    }
    return pixels;
}

bool judge_scene_picture(const Judge *judge, const Picture *picture, Plea plea, Verdict *verdict,
                         Problem *problem) {
    uint32_t *pixels = pixels_from_bottom(picture);
    const bool judged = pixels && judge_picture(judge, pixels, plea, verdict);
    free(pixels);
    return judged || fail_out_of_memory(problem);
}
