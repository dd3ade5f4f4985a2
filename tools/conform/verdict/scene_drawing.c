#include "tools/conform/verdict/scene_drawing.h"

#include <stdlib.h>
#include <string.h>

#include "tools/scenes/player/own.h"
#include <math.h>

/* Calls whose result is the driver's own affair, by how their names begin. */
static const struct {
    const char *prefix, *feature;
} UNJUDGED_CALLS[] = {
    {"glAccum", "the accumulation buffer"},      {"glBlitFramebuffer", "a framebuffer blit"},
    {"glCompressedTex", "a compressed texture"}, {"glEval", "an evaluator"},
    {"glGenerateMipmap", "a generated mipmap"},
};

static bool name_begins(const Scene *scene, size_t call, const char *prefix) {
    return strncmp(scene_call_name(scene, call), prefix, strlen(prefix)) == 0;
}

/* 0 when the call has no such parameter. */
static int64_t integer_argument(const Scene *scene, size_t call, const char *name) {
    const int index = call_parameter_index(scene->calls[call].id, name);
    return index < 0 ? 0 : scene_arguments(scene, call)[index].value.i;
}

static const char *unjudged_in_call(const Scene *scene, size_t call) {
    for (size_t i = 0; i < sizeof UNJUDGED_CALLS / sizeof *UNJUDGED_CALLS; i++) {
        if (name_begins(scene, call, UNJUDGED_CALLS[i].prefix)) {
            return UNJUDGED_CALLS[i].feature;
        }
    }
    if (name_begins(scene, call, "glBindFramebuffer") &&
        integer_argument(scene, call, "framebuffer")) {
        return "a framebuffer object";
    }
    if (integer_argument(scene, call, "pname") == GL_GENERATE_MIPMAP) {
        return "a generated mipmap";
    }
    const int64_t format = integer_argument(scene, call, "format");
    if (format == GL_DEPTH_COMPONENT || format == GL_STENCIL_INDEX || format == GL_DEPTH_STENCIL ||
        (name_begins(scene, call, "glCopyPixels") &&
         integer_argument(scene, call, "type") != GL_COLOR)) {
        return "a transfer of depth or stencil values";
    }
    return NULL;
}

static bool makes_inexact_texels(const Scene *scene, size_t call) {
    if (name_begins(scene, call, "glTexImage") || name_begins(scene, call, "glTexSubImage") ||
        name_begins(scene, call, "glDrawPixels")) {
        const int64_t type = integer_argument(scene, call, "type");
        return type != GL_UNSIGNED_BYTE && type != GL_UNSIGNED_INT_8_8_8_8 &&
               type != GL_UNSIGNED_INT_8_8_8_8_REV;
    }
    return name_begins(scene, call, "glPixelTransfer");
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
    const bool evaluates = name_begins(scene, call, "glEval");
    if (call_signatures[scene->calls[call].id].flags & CALL_INSIDE_BEGIN && !evaluates) {
        return;
    }
    drawing->unjudged = drawing->unjudged ? drawing->unjudged : unjudged_in_call(scene, call);
    drawing->turns_far |= fabs(angle_of(scene, call)) > MODEST_ANGLE;
    drawing->inexact_texels |= makes_inexact_texels(scene, call);
    drawing->reads_back |=
        name_begins(scene, call, "glCopy") || name_begins(scene, call, "glReadPixels");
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
