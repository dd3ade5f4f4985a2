#include "tools/conform/shrink/reproducer.h"

#include "tools/common/report/escape.h"
#include "tools/scenes/scene/element.h"
#include "tools/scenes/text/writer.h"

#define FIRST_LINE "/* Build and run: cc bug.c -lEGL -lGL && ./a.out"

const FileKind reproducer_file = {"a program that shrink wrote", .mark = FIRST_LINE};

static const char opening[] =
    FIRST_LINE "\n"
               " * The exit status is 0 if the driver is right, 1 if it is wrong, 2 "
               "if it would not start. */\n"
               "#define GL_GLEXT_PROTOTYPES\n"
               "#include <EGL/egl.h>\n"
               "#include <EGL/eglext.h>\n"
               "#include <GL/gl.h>\n"
               "#include <math.h>\n"
               "#include <stdio.h>\n"
               "#include <string.h>\n\n";

static const char start[] =
    "static EGLDisplay display;\n"
    "static EGLSurface surface;\n"
    "static EGLContext reader; /* whose state draw() cannot change */\n\n"
    "static int start(void) {\n"
    "    const EGLint wanted[] = {\n"
    "        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,\n"
    "        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8,\n"
    "        EGL_DEPTH_SIZE, DEPTH_BITS, EGL_STENCIL_SIZE, STENCIL_BITS, EGL_NONE};\n"
    "    const EGLint size[] = {EGL_WIDTH, WIDTH, EGL_HEIGHT, HEIGHT, EGL_NONE};\n"
    "    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);\n"
    "    if (!eglInitialize(display, NULL, NULL)) {\n"
    "        display = eglGetDisplay(EGL_DEFAULT_DISPLAY);\n"
    "        eglInitialize(display, NULL, NULL);\n"
    "    }\n"
    "    EGLConfig configs[256];\n"
    "    EGLint count = 0, bits = 0;\n"
    "    eglBindAPI(EGL_OPENGL_API);\n"
    "    eglChooseConfig(display, wanted, configs, 256, &count);\n"
    "    for (int i = 0; i < count; i++) {\n"
    "        if (eglGetConfigAttrib(display, configs[i], EGL_BUFFER_SIZE, &bits) && bits == 32) {\n"
    "            surface = eglCreatePbufferSurface(display, configs[i], size);\n"
    "            reader = eglCreateContext(display, configs[i], NULL, NULL);\n"
    "            EGLContext context = eglCreateContext(display, configs[i], NULL, NULL);\n"
    "            return context && eglMakeCurrent(display, surface, surface, context);\n"
    "        }\n"
    "    }\n"
    "    return 0;\n"
    "}\n\n"
    "int main(void) {\n"
    "    if (!start()) {\n"
    "        puts(\"cannot make an RGBA8 pbuffer current\");\n"
    "        return 2;\n"
    "    }\n"
    "    printf(\"first seen on %s:\\n  %s\\n\", seen_on, failure);\n"
    "    printf(\"now on %s, %s:\\n\", glGetString(GL_RENDERER), glGetString(GL_VERSION));\n"
    "    fflush(stdout);\n"
    "    glClearDepth(0);\n"
    "    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);\n"
    "    glClearDepth(1);\n"
    "    draw();\n"
    "    glFinish();\n";

static const char pixel_check[] =
    "    GLubyte pixel[4];\n"
    "    eglMakeCurrent(display, surface, surface, reader);\n"
    "    glReadPixels(X, Y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);\n"
    "    int is_wrong = memcmp(pixel, wrong, 4) == 0;\n"
    "    for (int c = 0; c < 4; c++) {\n"
    "        is_wrong |= pixel[c] < lowest[c] || pixel[c] > highest[c];\n"
    "    }\n"
    "    printf(\"  (%d, %d) is %d %d %d %d, which is %s\\n\", X, Y, pixel[0], pixel[1], "
    "pixel[2],\n"
    "           pixel[3], is_wrong ? \"wrong\" : \"in range\");\n"
    "    return is_wrong;\n"
    "}\n";

static void write_text(FILE *stream, const char *name, const char *text) {
    fprintf(stream, "static const char %s[] = ", name);
    write_c_string(stream, text);
    fputs(";\n", stream);
}

static void write_color(FILE *stream, const char *name, const uint8_t color[4]) {
    fprintf(stream, "static const GLubyte %s[4] = {%d, %d, %d, %d};\n", name, color[0], color[1],
            color[2], color[3]);
}

/* OpenGL ES 1 alone has these forms, so <GL/gl.h> does not declare them. */
static bool needs_prototype(CallId id) {
    bool found = id == CALL_ORTHOF || id == CALL_FRUSTUMF || id == CALL_CLIP_PLANEF;
    for (int i = 0; i < call_signatures[id].parameter_count; i++) {
        found |= call_signatures[id].parameters[i].type == VALUE_FIXED;
    }
    return found;
}

static void write_prototypes(const Scene *scene, FILE *stream) {
    bool is_declared[CALL_COUNT] = {0};
    for (size_t call = 0; call < scene->call_count; call++) {
        const CallId id = scene->calls[call].id;
        const Signature *signature = &call_signatures[id];
        if (is_declared[id] || !needs_prototype(id)) {
            continue;
        }
        is_declared[id] = true;
        fprintf(stream, "void %s(", signature->name);
        for (int i = 0; i < signature->parameter_count; i++) {
            const Parameter *parameter = &signature->parameters[i];
            fprintf(stream, parameter->data ? "%sconst %s *" : "%s%s", i ? ", " : "",
                    element_type_name(parameter->type));
        }
        fputs(");\n", stream);
    }
}

void reproducer_write(const Scene *scene, const char *driver, const char *failure,
                      const Finding *finding, FILE *stream) {
    const SceneTarget target = scene->target;
    fputs(opening, stream);
    write_prototypes(scene, stream);
    write_text(stream, "seen_on", driver);
    write_text(stream, "failure", failure);
    fprintf(stream, "\nenum { WIDTH = %d, HEIGHT = %d, DEPTH_BITS = %d, STENCIL_BITS = %d };\n",
            target.width, target.height, target.no_depth_stencil ? 0 : 24,
            target.no_depth_stencil ? 0 : 8);
    if (finding) {
        fprintf(stream, "enum { X = %d, Y = %d };\n", finding->x, finding->y);
        write_color(stream, "wrong", finding->drawn);
        write_color(stream, "lowest", finding->low);
        write_color(stream, "highest", finding->high);
    }
    fputs("\nstatic void draw(void) {\n", stream);
    scene_write_statements(scene, "    ", stream);
    fputs("}\n\n", stream);
    fputs(start, stream);
    fputs(finding ? pixel_check : "    puts(\"  finished\");\n    return 0;\n}\n", stream);
}
