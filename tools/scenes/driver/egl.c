#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <stdlib.h>

#include "tools/scenes/driver/platform.h"

/* clang-format off */
#define EGL_FUNCTIONS(X) \
    X(eglBindAPI) X(eglChooseConfig) X(eglCreateContext) X(eglCreatePbufferSurface) \
    X(eglDestroyContext) X(eglDestroySurface) X(eglGetConfigAttrib) X(eglGetError) \
    X(eglGetProcAddress) X(eglInitialize) X(eglMakeCurrent) X(eglTerminate)
/* clang-format on */

enum { MAX_CONFIGS = 1024 };

typedef struct Offer {
    EGLConfig handle;
    DriverConfig config;
} Offer;

typedef struct Egl {
    Platform platform;
#define DECLARE(name) __typeof__(name) *(name);
    EGL_FUNCTIONS(DECLARE)
    EGLDisplay display;
    Offer offers[2 * MAX_CONFIGS];
    int offer_count;
    const Offer *chosen[2]; /* by SceneTarget.no_depth_stencil */
    EGLContext context;
    EGLSurface surface;
} Egl;

static bool load_egl(Egl *egl, Problem *problem) {
    void *library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_LOCAL);
    bool fine = library;
#define LOAD(name) fine = fine && (egl->name = (__typeof__(name) *)dlsym(library, #name));
    EGL_FUNCTIONS(LOAD)
    return fine || FAIL(problem, "the system has no EGL (on Debian, libegl1): %s", dlerror());
}

static bool try_display(Egl *egl, EGLenum platform, void *native) {
    const PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)egl->eglGetProcAddress("eglGetPlatformDisplayEXT");
    EGLDisplay display = get_display ? get_display(platform, native, NULL) : EGL_NO_DISPLAY;
    if (display == EGL_NO_DISPLAY || !egl->eglInitialize(display, NULL, NULL)) {
        return false;
    }
    egl->display = display;
    return true;
}

static bool open_display(Egl *egl, Problem *problem) {
    if (try_display(egl, EGL_PLATFORM_SURFACELESS_MESA, NULL)) {
        return true;
    }
    const PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)egl->eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[16];
    EGLint count = 0;
    if (query_devices && query_devices(sizeof devices / sizeof *devices, devices, &count)) {
        for (EGLint i = 0; i < count; i++) {
            if (try_display(egl, EGL_PLATFORM_DEVICE_EXT, devices[i])) {
                return true;
            }
        }
    }
    return FAIL(problem, "no EGL driver offers a surfaceless display or a device; on Debian, "
                         "libegl-mesa0 and libgl1-mesa-dri make one, and --driver needs no EGL");
}

static EGLContext create_context(const Egl *egl, const Offer *offer) {
    const bool is_es = offer->config.api == CONFIG_ES;
    const EGLint first_version[] = {EGL_CONTEXT_CLIENT_VERSION, 1, EGL_NONE};
    return egl->eglBindAPI(is_es ? EGL_OPENGL_ES_API : EGL_OPENGL_API)
               ? egl->eglCreateContext(egl->display, offer->handle, EGL_NO_CONTEXT,
                                       is_es ? first_version : NULL)
               : EGL_NO_CONTEXT;
}

/* False for one that the judge has no rules for: with samples, or more than a byte a channel. */
static bool read_offer(const Egl *egl, Offer *offer) {
    static const EGLint names[BUFFER_COUNT] = {EGL_RED_SIZE,   EGL_GREEN_SIZE, EGL_BLUE_SIZE,
                                               EGL_ALPHA_SIZE, EGL_DEPTH_SIZE, EGL_STENCIL_SIZE};
    EGLint samples = 0;
    bool fine = egl->eglGetConfigAttrib(egl->display, offer->handle, EGL_SAMPLES, &samples);
    for (int i = 0; fine && i < BUFFER_COUNT; i++) {
        int32_t *bits = &offer->config.bits[i];
        fine = egl->eglGetConfigAttrib(egl->display, offer->handle, names[i], bits) &&
               (i > BUFFER_ALPHA || *bits <= 8);
    }
    return fine && samples == 0;
}

/* A driver may list configs for an API and yet make no context for it. */
static bool makes_context(const Egl *egl, const Offer *offer) {
    EGLContext context = create_context(egl, offer);
    return context && egl->eglDestroyContext(egl->display, context);
}

static void list_offers(Egl *egl, ConfigApi api) {
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                             api == CONFIG_ES ? EGL_OPENGL_ES_BIT : EGL_OPENGL_BIT, EGL_NONE};
    EGLConfig handles[MAX_CONFIGS];
    EGLint count = 0;
    egl->eglChooseConfig(egl->display, wanted, handles, MAX_CONFIGS, &count);
    const int first = egl->offer_count;
    for (EGLint i = 0; i < count; i++) {
        Offer *offer = &egl->offers[egl->offer_count];
        *offer = (Offer){handles[i], {.api = api}};
        egl->offer_count += read_offer(egl, offer);
    }
    if (egl->offer_count > first && !makes_context(egl, &egl->offers[first])) {
        egl->offer_count = first;
    }
}

/* The API counts for most, then colour, and then depth. */
static int32_t distance_from_usual(DriverConfig config) {
    static const int32_t weights[BUFFER_COUNT] = {256, 256, 256, 128, 4, 1};
    int32_t distance = config.api == usual_config.api ? 0 : 1 << 20;
    for (int i = 0; i < BUFFER_COUNT; i++) {
        distance += weights[i] * abs(config.bits[i] - usual_config.bits[i]);
    }
    return distance;
}

/* EGL takes sizes as minimums and puts deeper colour first, so this looks for the exact ones. */
static const Offer *find_offer(const Egl *egl, DriverConfig wanted) {
    const Offer *best = NULL;
    for (const Offer *offer = egl->offers; offer < egl->offers + egl->offer_count; offer++) {
        if (configs_agree(offer->config, wanted) &&
            (!best || distance_from_usual(offer->config) < distance_from_usual(best->config))) {
            best = offer;
        }
    }
    return best;
}

/* Each once, as "; --api gl has 8888/24/8 565/16/0". */
static void print_offers(const Egl *egl, FILE *stream) {
    ConfigApi api = CONFIG_ANY_API;
    for (const Offer *offer = egl->offers; offer < egl->offers + egl->offer_count; offer++) {
        const DriverConfig config = offer->config;
        if (config.api != api) {
            fprintf(stream, "; --api %s has", config.api == CONFIG_ES ? "es1" : "gl");
            api = config.api;
        }
        if (find_offer(egl, config) == offer) {
            fprintf(stream, " %s/%d/%d", config_color_text(config).text, config.bits[BUFFER_DEPTH],
                    config.bits[BUFFER_STENCIL]);
        }
    }
}

static bool lacks_config(const Egl *egl, DriverConfig wanted, Problem *problem) {
    if (egl->offer_count == 0) {
        return FAIL(problem, "the system's EGL driver has no pbuffer for OpenGL or OpenGL ES 1");
    }
    char offers[2048] = "";
    FILE *stream = fmemopen(offers, sizeof offers - 1, "w");
    if (stream) {
        print_offers(egl, stream);
        fclose(stream);
    }
    return FAIL(problem, "the system's driver has no config for %s%s (colour/depth/stencil bits)",
                config_text(wanted).text, offers);
}

static bool choose_configs(Egl *egl, DriverConfig wanted, Problem *problem) {
    list_offers(egl, CONFIG_DESKTOP);
    if (!find_offer(egl, wanted)) {
        list_offers(egl, CONFIG_ES);
    }
    const Offer *chosen = find_offer(egl, wanted);
    if (!chosen) {
        return lacks_config(egl, wanted, problem);
    }
    DriverConfig flat = chosen->config;
    flat.bits[BUFFER_DEPTH] = flat.bits[BUFFER_STENCIL] = 0;
    const Offer *flat_offer = find_offer(egl, flat);
    egl->chosen[false] = chosen;
    egl->chosen[true] = flat_offer ? flat_offer : chosen;
    egl->platform.config = chosen->config;
    egl->platform.keeps_buffers = !flat_offer;
    return true;
}

static void close_target(Egl *egl) {
    egl->eglMakeCurrent(egl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (egl->surface) {
        egl->eglDestroySurface(egl->display, egl->surface);
    }
    if (egl->context) {
        egl->eglDestroyContext(egl->display, egl->context);
    }
    egl->surface = egl->context = NULL;
}

static bool open_target(Platform *platform, SceneTarget target, Problem *problem) {
    Egl *egl = (Egl *)platform;
    const Offer *offer = egl->chosen[target.no_depth_stencil];
    const EGLint size[] = {EGL_WIDTH, target.width, EGL_HEIGHT, target.height, EGL_NONE};
    close_target(egl);
    egl->context = create_context(egl, offer);
    egl->surface =
        egl->context ? egl->eglCreatePbufferSurface(egl->display, offer->handle, size) : NULL;
    return (egl->surface &&
            egl->eglMakeCurrent(egl->display, egl->surface, egl->surface, egl->context)) ||
           FAIL(problem,
                "the system's driver cannot make a context current on a pbuffer of %d by %d "
                "(EGL error 0x%04x)",
                target.width, target.height, (unsigned)egl->eglGetError());
}

static GlFunction find_function(Platform *platform, const char *name) {
    return ((Egl *)platform)->eglGetProcAddress(name);
}

static void destroy(Platform *platform) {
    Egl *egl = (Egl *)platform;
    if (egl->display) {
        close_target(egl);
        egl->eglTerminate(egl->display);
    }
    free(egl);
}

Platform *egl_platform_create(DriverConfig wanted, Problem *problem) {
    Egl *egl = calloc(1, sizeof *egl);
    if (!egl) {
        fail_out_of_memory(problem);
        return NULL;
    }
    egl->platform = (Platform){.open = open_target, .find = find_function, .destroy = destroy};
    if (!load_egl(egl, problem) || !open_display(egl, problem) ||
        !choose_configs(egl, wanted, problem)) {
        destroy(&egl->platform);
        return NULL;
    }
    return &egl->platform;
}
