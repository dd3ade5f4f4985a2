#include "tools/scenes/player/system.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

/* clang-format off */
#define EGL_FUNCTIONS(X) \
    X(eglBindAPI) X(eglChooseConfig) X(eglCreateContext) X(eglCreatePbufferSurface) \
    X(eglDestroyContext) X(eglDestroySurface) X(eglGetConfigAttrib) X(eglGetError) \
    X(eglInitialize) X(eglMakeCurrent) X(eglTerminate)
/* clang-format on */

enum { MAX_CONFIGS = 256 };

struct SystemDriver {
#define DECLARE(name) __typeof__(name) *(name);
    EGL_FUNCTIONS(DECLARE)
    PFNEGLGETPROCADDRESSPROC find;
    EGLDisplay display;
    EGLConfig configs[2]; /* by SceneTarget.no_depth_stencil */
    /* A context that no scene has touched reads the pixels, so no state needs to be put back. */
    EGLContext readers[2];
    GlFunction gl[CALL_COUNT];
    DriverDescription description;
};

/* A call on the driver, with the type of spangl's function of that name. */
#define GL(driver, name, id) ((__typeof__(name) *)(driver)->gl[id])

static bool egl_failed(const SystemDriver *driver, const char *what, Problem *problem) {
    return FAIL(problem, "the system's driver cannot %s (EGL error 0x%04x)", what,
                (unsigned)driver->eglGetError());
}

/* The library stays loaded: drivers leave threads and exit handlers behind. */
static bool load_egl(SystemDriver *driver, Problem *problem) {
    void *library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_LOCAL);
    driver->find = library ? (PFNEGLGETPROCADDRESSPROC)dlsym(library, "eglGetProcAddress") : NULL;
    bool fine = driver->find;
#define LOAD(name) fine = fine && (driver->name = (__typeof__(name) *)dlsym(library, #name));
    EGL_FUNCTIONS(LOAD)
    return fine || FAIL(problem, "the system has no EGL (on Debian, libegl1): %s", dlerror());
}

static bool try_platform(SystemDriver *driver, EGLenum platform, void *native) {
    const PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)driver->find("eglGetPlatformDisplayEXT");
    EGLDisplay display = get_display ? get_display(platform, native, NULL) : EGL_NO_DISPLAY;
    if (display == EGL_NO_DISPLAY || !driver->eglInitialize(display, NULL, NULL)) {
        return false;
    }
    driver->display = display;
    return true;
}

static bool open_display(SystemDriver *driver, Problem *problem) {
    if (try_platform(driver, EGL_PLATFORM_SURFACELESS_MESA, NULL)) {
        return true;
    }
    const PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)driver->find("eglQueryDevicesEXT");
    EGLDeviceEXT devices[16];
    EGLint count = 0;
    if (query_devices && query_devices(sizeof devices / sizeof *devices, devices, &count)) {
        for (EGLint i = 0; i < count; i++) {
            if (try_platform(driver, EGL_PLATFORM_DEVICE_EXT, devices[i])) {
                return true;
            }
        }
    }
    return FAIL(problem, "no EGL driver offers a surfaceless display or a device; "
                         "on Debian, libegl-mesa0 and libgl1-mesa-dri make one");
}

/* EGL takes sizes as minimums and puts deeper colour first, so look for the exact ones. */
static bool choose_config(SystemDriver *driver, bool no_depth_stencil, Problem *problem) {
    const EGLint sizes[][2] = {
        {EGL_RED_SIZE, 8},
        {EGL_GREEN_SIZE, 8},
        {EGL_BLUE_SIZE, 8},
        {EGL_ALPHA_SIZE, 8},
        {EGL_DEPTH_SIZE, no_depth_stencil ? 0 : 24},
        {EGL_STENCIL_SIZE, no_depth_stencil ? 0 : 8},
        {EGL_SAMPLES, 0},
    };
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                             EGL_OPENGL_BIT,   EGL_ALPHA_SIZE,  8,
                             EGL_NONE};
    EGLConfig configs[MAX_CONFIGS];
    EGLint count = 0;
    driver->eglChooseConfig(driver->display, wanted, configs, MAX_CONFIGS, &count);
    for (EGLint i = 0; i < count; i++) {
        bool matches = true;
        for (size_t k = 0; matches && k < sizeof sizes / sizeof *sizes; k++) {
            EGLint size;
            matches = driver->eglGetConfigAttrib(driver->display, configs[i], sizes[k][0], &size) &&
                      size == sizes[k][1];
        }
        if (matches) {
            driver->configs[no_depth_stencil] = configs[i];
            return true;
        }
    }
    return FAIL(problem, "the system's driver has no OpenGL pbuffer with RGBA8 and %s",
                no_depth_stencil ? "no depth" : "24 bits of depth and 8 of stencil");
}

static EGLContext create_context(const SystemDriver *driver, EGLConfig config) {
    driver->eglBindAPI(EGL_OPENGL_API);
    return driver->eglCreateContext(driver->display, config, EGL_NO_CONTEXT, NULL);
}

static bool make_current(const SystemDriver *driver, EGLSurface surface, EGLContext context,
                         Problem *problem) {
    return driver->eglMakeCurrent(driver->display, surface, surface, context) ||
           egl_failed(driver, "make a context current", problem);
}

static void release_surface(const SystemDriver *driver, EGLSurface surface) {
    driver->eglMakeCurrent(driver->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    driver->eglDestroySurface(driver->display, surface);
}

/* Leaves the target's reader current on it. */
static EGLSurface open_surface(SystemDriver *driver, SceneTarget target, Problem *problem) {
    const bool kind = target.no_depth_stencil;
    if (!driver->configs[kind] && !choose_config(driver, kind, problem)) {
        return EGL_NO_SURFACE;
    }
    if (!driver->readers[kind]) {
        driver->readers[kind] = create_context(driver, driver->configs[kind]);
    }
    const EGLint size[] = {EGL_WIDTH, target.width, EGL_HEIGHT, target.height, EGL_NONE};
    EGLSurface surface =
        driver->readers[kind]
            ? driver->eglCreatePbufferSurface(driver->display, driver->configs[kind], size)
            : EGL_NO_SURFACE;
    if (!surface) {
        egl_failed(driver, "create a context and a pbuffer", problem);
    } else if (!make_current(driver, surface, driver->readers[kind], problem)) {
        release_surface(driver, surface);
        surface = EGL_NO_SURFACE;
    }
    return surface;
}

static void describe(SystemDriver *driver) {
    DriverDescription *description = &driver->description;
    char *const strings[] = {description->vendor, description->renderer, description->version};
    for (GLenum i = 0; i < 3; i++) {
        const GLubyte *string = GL(driver, glGetString, CALL_GET_STRING)(GL_VENDOR + i);
        snprintf(strings[i], sizeof description->vendor, "%s", string ? (const char *)string : "");
    }
    __typeof__(glGetIntegerv) *const get = GL(driver, glGetIntegerv, CALL_GET_INTEGERV);
    get(GL_RED_BITS, &description->red_bits);
    get(GL_GREEN_BITS, &description->green_bits);
    get(GL_BLUE_BITS, &description->blue_bits);
    get(GL_ALPHA_BITS, &description->alpha_bits);
    get(GL_DEPTH_BITS, &description->depth_bits);
    get(GL_STENCIL_BITS, &description->stencil_bits);
    get(GL_SUBPIXEL_BITS, &description->subpixel_bits);
    get(GL_MAX_TEXTURE_UNITS, &description->texture_units);
}

static bool start(SystemDriver *driver, Problem *problem) {
    if (!load_egl(driver, problem) || !open_display(driver, problem)) {
        return false;
    }
    for (CallId id = 0; id < CALL_COUNT; id++) {
        driver->gl[id] = driver->find(call_signatures[id].name);
    }
    EGLSurface surface = open_surface(driver, (SceneTarget){1, 1, false}, problem);
    if (surface) {
        describe(driver);
        release_surface(driver, surface);
    }
    return surface;
}

SystemDriver *system_driver_open(Problem *problem) {
    SystemDriver *driver = calloc(1, sizeof *driver);
    if (!(driver ? start(driver, problem) : fail_out_of_memory(problem))) {
        system_driver_close(driver);
        return NULL;
    }
    return driver;
}

const DriverDescription *system_driver_description(const SystemDriver *driver) {
    return &driver->description;
}

DriverTitle driver_title(const DriverDescription *driver) {
    DriverTitle title;
    snprintf(title.text, sizeof title.text, "%s, %s, from %s", driver->renderer, driver->version,
             driver->vendor);
    return title;
}

/* Whether glBindBuffer would take the target. If not, an offset would be read as an address. */
static bool has_binding(const SystemDriver *driver, GLenum target) {
    const GLenum bindings[][2] = {
        {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
        {GL_ELEMENT_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER_BINDING},
        {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
        {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
    };
    GLint name = -1;
    for (size_t i = 0; i < sizeof bindings / sizeof *bindings; i++) {
        if (bindings[i][0] == target) {
            GL(driver, glGetIntegerv, CALL_GET_INTEGERV)(bindings[i][1], &name);
        }
    }
    return name == 0;
}

/* A scene's bounds were checked for a driver that accepts its calls. */
static bool can_play(const SystemDriver *driver, const Scene *scene, Problem *problem) {
    if (scene->texture_units > 1 && scene->texture_units > driver->description.texture_units) {
        return FAIL(problem, "the scene needs %d texture units, and the system's driver has %d",
                    scene->texture_units, driver->description.texture_units);
    }
    for (size_t call = 0; call < scene->call_count; call++) {
        const CallId id = scene->calls[call].id;
        if (!driver->gl[id] ||
            (id == CALL_BIND_BUFFER &&
             !has_binding(driver, (GLenum)scene_arguments(scene, call)->value.i))) {
            return FAIL(problem, "the system's driver lacks what the scene's %s needs",
                        scene_call_name(scene, call));
        }
    }
    return true;
}

static bool play_in_new_context(const SystemDriver *driver, const Scene *scene, EGLSurface surface,
                                Problem *problem) {
    const bool kind = scene->target.no_depth_stencil;
    EGLContext context = create_context(driver, driver->configs[kind]);
    if (!context) {
        return egl_failed(driver, "create a context", problem);
    }
    bool fine = make_current(driver, surface, context, problem);
    if (fine) {
        GL(driver, glClearDepth, CALL_CLEAR_DEPTH)(0);
        GL(driver, glClear, CALL_CLEAR)
        (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        GL(driver, glClearDepth, CALL_CLEAR_DEPTH)(1);
        fine = scene_play(scene, driver->gl, NULL, problem) &&
               make_current(driver, surface, driver->readers[kind], problem);
    }
    driver->eglDestroyContext(driver->display, context);
    return fine;
}

bool system_driver_draw(SystemDriver *driver, const Scene *scene, Picture *picture,
                        Problem *problem) {
    const SceneTarget target = scene->target;
    EGLSurface surface = open_surface(driver, target, problem);
    if (!surface) {
        return false;
    }
    const bool fine = can_play(driver, scene, problem) &&
                      play_in_new_context(driver, scene, surface, problem) &&
                      picture_create(picture, target.width, target.height, problem);
    if (fine) {
        GL(driver, glReadPixels, CALL_READ_PIXELS)
        (0, 0, target.width, target.height, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
        picture_flip(picture);
    }
    release_surface(driver, surface);
    return fine;
}

void system_driver_close(SystemDriver *driver) {
    if (driver && driver->display) {
        for (int kind = 0; kind < 2; kind++) {
            if (driver->readers[kind]) {
                driver->eglDestroyContext(driver->display, driver->readers[kind]);
            }
        }
        driver->eglTerminate(driver->display);
    }
    free(driver);
}
