#include "tools/conform/verdict/scene_drawing.h"

#include <stdlib.h>
#include <string.h>

#include "tools/scenes/player/own.h"

/* Calls whose result is the driver's own affair, by how their names begin. */
static const struct {
    const char *prefix, *feature;
} UNJUDGED_CALLS[] = {
    {"glAccum", "the accumulation buffer"},
    {"glBindFramebuffer", "a framebuffer object"},
    {"glBlitFramebuffer", "a framebuffer blit"},
    {"glCompressedTex", "a compressed texture"},
    {"glEval", "an evaluator"},
    {"glGenerateMipmap", "a generated mipmap"},
};

/* A driver may store these in fewer than 8 bits a component. */
static const GLenum COARSE_FORMATS[] = {
    GL_ALPHA4,
    GL_LUMINANCE4,
    GL_LUMINANCE4_ALPHA4,
    GL_LUMINANCE6_ALPHA2,
    GL_LUMINANCE12_ALPHA4,
    GL_INTENSITY4,
    GL_R3_G3_B2,
    GL_RGB4,
    GL_RGB5,
    GL_RGBA2,
    GL_RGBA4,
    GL_RGB5_A1,
    GL_RGB10_A2,
    GL_COMPRESSED_ALPHA,
    GL_COMPRESSED_LUMINANCE,
    GL_COMPRESSED_LUMINANCE_ALPHA,
    GL_COMPRESSED_INTENSITY,
    GL_COMPRESSED_RGB,
    GL_COMPRESSED_RGBA,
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
    if (integer_argument(scene, call, "pname") == GL_GENERATE_MIPMAP) {
        return "a generated mipmap";
    }
    const int64_t internal_format = integer_argument(scene, call, "internalformat");
    for (size_t i = 0; i < sizeof COARSE_FORMATS / sizeof *COARSE_FORMATS; i++) {
        if (internal_format == COARSE_FORMATS[i]) {
            return "a texture format of fewer than 8 bits";
        }
    }
    const int64_t format = integer_argument(scene, call, "format");
    if (format == GL_DEPTH_COMPONENT || format == GL_STENCIL_INDEX || format == GL_DEPTH_STENCIL) {
        return "a transfer of depth or stencil values";
    }
    return NULL;
}

static bool makes_inexact_texels(const Scene *scene, size_t call) {
    if (name_begins(scene, call, "glTexImage") || name_begins(scene, call, "glTexSubImage")) {
        const int64_t type = integer_argument(scene, call, "type");
        return type != GL_UNSIGNED_BYTE && type != GL_UNSIGNED_INT_8_8_8_8 &&
               type != GL_UNSIGNED_INT_8_8_8_8_REV;
    }
    return name_begins(scene, call, "glPixelTransfer");
}

/* By far the most calls are a vertex's, and those are of no interest. */
static void inspect_call(const Scene *scene, size_t call, Drawing *drawing) {
    const bool evaluates = name_begins(scene, call, "glEval");
    if (call_signatures[scene->calls[call].id].flags & CALL_INSIDE_BEGIN && !evaluates) {
        return;
    }
    drawing->unjudged = drawing->unjudged ? drawing->unjudged : unjudged_in_call(scene, call);
    drawing->inexact_texels |= makes_inexact_texels(scene, call);
    drawing->reads_back |=
        name_begins(scene, call, "glCopyTex") || name_begins(scene, call, "glReadPixels");
}

static bool play(void *scene, Backend *backend) {
    Problem problem;
    return own_driver_draw(scene, backend, NULL, NULL, &problem);
}

Drawing scene_drawing(const Scene *scene) {
    Drawing drawing = {play, (void *)scene, .width = scene->target.width,
                       .height = scene->target.height};
    for (size_t call = 0; call < scene->call_count; call++) {
        inspect_call(scene, call, &drawing);
    }
    return drawing;
}

bool judge_scene_picture(const Judge *judge, const Picture *picture, DeviationSet excuses,
                         Verdict *verdict, Problem *problem) {
    uint32_t *pixels = malloc(picture_bytes(picture));
    if (!pixels) {
        return fail_out_of_memory(problem);
    }
    const size_t width = (size_t)picture->width;
    for (int32_t y = 0; y < picture->height; y++) {
        memcpy(pixels + (size_t)y * width, picture_window_pixel(picture, 0, y),
               width * sizeof *pixels);
    }
    const bool judged = judge_picture(judge, pixels, excuses, verdict);
    free(pixels);
    return judged || fail_out_of_memory(problem);
}
