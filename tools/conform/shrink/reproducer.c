#include "tools/conform/shrink/reproducer.h"

#include "tools/common/report/escape.h"
#include "tools/conform/export/c_writer.h"
#include "tools/scenes/driver/config.h"
#include "tools/scenes/player/play.h"

#define FIRST_LINE "/* Build and run: cc bug.c "

const FileKind reproducer_file = {"a program that shrink wrote", .mark = FIRST_LINE};

#define EGL_HEADERS "#include <EGL/egl.h>\n#include <EGL/eglext.h>\n"

/* For a driver whose header may not be at hand. */
#define GL_TYPES                                                                                   \
    "#include <stdint.h>\n\n"                                                                      \
    "typedef unsigned GLenum, GLbitfield, GLuint;\n"                                               \
    "typedef int GLint, GLfixed;\n"                                                                \
    "typedef unsigned char GLubyte, GLboolean;\n"                                                  \
    "typedef signed char GLbyte;\n"                                                                \
    "typedef short GLshort;\n"                                                                     \
    "typedef unsigned short GLushort;\n"                                                           \
    "typedef float GLfloat;\n"                                                                     \
    "typedef double GLdouble;\n"                                                                   \
    "typedef intptr_t GLintptr;\n\n"

/* The three ways to a driver. */
typedef struct Route {
    const char *libraries, *headers;
    const char *finder; /* what gives a call by its name, or NULL where calls are linked */
} Route;

static const Route desktop_route = {
    "-lEGL -lGL",
    "#define GL_GLEXT_PROTOTYPES\n" EGL_HEADERS "#include <GL/gl.h>\n\n"
    "#define API EGL_OPENGL_API\n#define API_BIT EGL_OPENGL_BIT\n",
    NULL,
};

static const Route es_route = {
    "-lEGL",
    EGL_HEADERS GL_TYPES "#define API EGL_OPENGL_ES_API\n#define API_BIT EGL_OPENGL_ES_BIT\n",
    "eglGetProcAddress",
};

static const Route adapter_route = {
    "./ADAPTER.so",
    "#include <stdbool.h>\n" GL_TYPES "bool spangl_driver_open(int width, int height);\n"
    "void *spangl_driver_function(const char *name);\n"
    "__attribute__((weak)) void spangl_driver_read(uint8_t *rgba);\n",
    "spangl_driver_function",
};

/* As texture_names.h has it. */
static const char generated_names[] =
    "\n/* The library may take only the texture names that it has generated. */\n"
    "static void bind_texture(GLenum target, GLuint name) {\n"
    "    static GLuint own[TEXTURES], generated[TEXTURES];\n"
    "    int i = 0;\n"
    "    while (own[i] && own[i] != name) {\n"
    "        i++;\n"
    "    }\n"
    "    if (name && !own[i]) {\n"
    "        own[i] = name;\n"
    "        ((void (*)(int, GLuint *))spangl_driver_function(\"glGenTextures\"))(1, "
    "&generated[i]);\n"
    "    }\n"
    "    ((void (*)(GLenum, GLuint))spangl_driver_function(\"glBindTexture\"))(target, "
    "generated[i]);\n"
    "}\n\n"
    "static void *find(const char *name) {\n"
    "    return strcmp(name, \"glBindTexture\") ? spangl_driver_function(name) : (void "
    "*)bind_texture;\n"
    "}\n";

static const char egl_start[] =
    "\nstatic int start(void) {\n"
    "    const EGLint wanted[] = {\n"
    "        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, API_BIT,\n"
    "        EGL_RED_SIZE, RED_BITS, EGL_GREEN_SIZE, GREEN_BITS, EGL_BLUE_SIZE, BLUE_BITS,\n"
    "        EGL_ALPHA_SIZE, ALPHA_BITS, EGL_DEPTH_SIZE, DEPTH_BITS, EGL_STENCIL_SIZE, "
    "STENCIL_BITS,\n"
    "        EGL_NONE};\n"
    "    const EGLint size[] = {EGL_WIDTH, WIDTH, EGL_HEIGHT, HEIGHT, EGL_NONE};\n"
    "    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);\n"
    "    if (!eglInitialize(display, NULL, NULL)) {\n"
    "        display = eglGetDisplay(EGL_DEFAULT_DISPLAY);\n"
    "        eglInitialize(display, NULL, NULL);\n"
    "    }\n"
    "    EGLConfig configs[256];\n"
    "    EGLint count = 0, bits = 0;\n"
    "    eglBindAPI(API);\n"
    "    eglChooseConfig(display, wanted, configs, 256, &count);\n"
    "    for (int i = 0; i < count; i++) {\n"
    "        eglGetConfigAttrib(display, configs[i], EGL_BUFFER_SIZE, &bits);\n"
    "        if (bits == RED_BITS + GREEN_BITS + BLUE_BITS + ALPHA_BITS) {\n"
    "            EGLSurface surface = eglCreatePbufferSurface(display, configs[i], size);\n"
    "            EGLContext context = eglCreateContext(display, configs[i], NULL, NULL);\n"
    "            return context && eglMakeCurrent(display, surface, surface, context);\n"
    "        }\n"
    "    }\n"
    "    return 0;\n"
    "}\n";

static const char adapter_start[] = "\nstatic int start(void) {\n"
                                    "    return spangl_driver_open(WIDTH, HEIGHT);\n"
                                    "}\n";

static const char main_opening[] =
    "\nint main(void) {\n"
    "    if (!start()) {\n"
    "        puts(\"cannot make a context of this kind current\");\n"
    "        return 2;\n"
    "    }\n"
    "    printf(\"first seen on %s:\\n  %s\\n\", seen_on, failure);\n"
    "    const char *(*get_string)(GLenum) = (const char *(*)(GLenum))FIND(\"glGetString\");\n"
    "    const char *renderer = get_string ? get_string(0x1F01) : NULL;\n"
    "    const char *version = get_string ? get_string(0x1F02) : NULL;\n"
    "    printf(\"now on %s, %s:\\n\", renderer ? renderer : \"?\", version ? version : \"?\");\n"
    "    fflush(stdout);\n"
    "    draw();\n";

static const char reading[] =
    "    static GLubyte picture[HEIGHT][WIDTH][4];\n"
    "    void (*read_pixels)(int, int, int, int, GLenum, GLenum, void *) =\n"
    "        (void (*)(int, int, int, int, GLenum, GLenum, void *))FIND(\"glReadPixels\");\n";

static const char adapter_reading[] = "    if (spangl_driver_read) {\n"
                                      "        spangl_driver_read(&picture[0][0][0]);\n"
                                      "        read_pixels = NULL;\n"
                                      "    }\n";

static const char pixel_check[] =
    "    if (read_pixels) { /* as GL_RGBA and GL_UNSIGNED_BYTE */\n"
    "        read_pixels(0, 0, WIDTH, HEIGHT, 0x1908, 0x1401, picture);\n"
    "    }\n"
    "    const GLubyte *pixel = picture[Y][X];\n"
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

static void write_config(const Reproducer *reproducer, FILE *stream) {
    const DriverConfig config = config_filled(config_of_driver(reproducer->driver), usual_config);
    const bool is_deep = !reproducer->told->target.no_depth_stencil;
    fprintf(stream, "enum { RED_BITS = %d, GREEN_BITS = %d, BLUE_BITS = %d, ALPHA_BITS = %d };\n",
            config.bits[BUFFER_RED], config.bits[BUFFER_GREEN], config.bits[BUFFER_BLUE],
            config.bits[BUFFER_ALPHA]);
    fprintf(stream, "enum { DEPTH_BITS = %d, STENCIL_BITS = %d };\n",
            is_deep ? config.bits[BUFFER_DEPTH] : 0, is_deep ? config.bits[BUFFER_STENCIL] : 0);
}

static void write_opening(const Reproducer *reproducer, const Route *route, FILE *stream) {
    const Finding *finding = reproducer->finding;
    fprintf(stream,
            FIRST_LINE "%s && ./a.out\n * The exit status is 0 if the driver is right, 1 if it is "
                       "wrong, 2 if it would not start. */\n"
                       "#include <stdio.h>\n#include <string.h>\n%s#define FIND %s\n\n",
            route->libraries, route->headers, route->finder ? route->finder : "eglGetProcAddress");
    write_text(stream, "seen_on", driver_title(reproducer->driver).text);
    write_text(stream, "failure", reproducer->failure);
    fprintf(stream, "\nenum { WIDTH = %d, HEIGHT = %d };\n", reproducer->told->target.width,
            reproducer->told->target.height);
    if (!reproducer->has_adapter) {
        write_config(reproducer, stream);
    }
    if (finding) {
        fprintf(stream, "enum { X = %d, Y = %d };\n", finding->x, finding->y);
        write_color(stream, "wrong", finding->drawn);
        write_color(stream, "lowest", finding->low);
        write_color(stream, "highest", finding->high);
    }
}

static bool write_drawing(const Reproducer *reproducer, const char *finder, FILE *stream,
                          Problem *problem) {
    const Abilities *abilities = reproducer->abilities;
    if (reproducer->has_adapter && abilities->version.api == GL_API_UNKNOWN &&
        abilities->has_call[CALL_GEN_TEXTURES] &&
        scene_has_call(reproducer->told, CALL_BIND_TEXTURE)) {
        fprintf(stream, "enum { TEXTURES = %zu };\n%s", reproducer->told->call_count + 1,
                generated_names);
        finder = "find";
    }
    fputc('\n', stream);
    Script script;
    if (!script_create(&script, reproducer->told, abilities->has_call, problem)) {
        return false;
    }
    const bool fine = script_write_c(&script, abilities, "draw", finder, stream, problem);
    script_free(&script);
    return fine;
}

bool reproducer_write(const Reproducer *reproducer, FILE *stream, Problem *problem) {
    const bool has_adapter = reproducer->has_adapter;
    const Route *route = has_adapter                                     ? &adapter_route
                         : version_is_es(reproducer->abilities->version) ? &es_route
                                                                         : &desktop_route;
    write_opening(reproducer, route, stream);
    if (!write_drawing(reproducer, route->finder, stream, problem)) {
        return false;
    }
    fprintf(stream, "%s%s", has_adapter ? adapter_start : egl_start, main_opening);
    if (reproducer->finding) {
        fprintf(stream, "%s%s%s", reading, has_adapter ? adapter_reading : "", pixel_check);
    } else {
        fputs("    puts(\"  finished\");\n    return 0;\n}\n", stream);
    }
    return true;
}
