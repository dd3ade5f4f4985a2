/* EGL 1.4 section 3.4: configs. An EGLConfig is its EGL_CONFIG_ID. */
#include "gl_subset/winsys/egl/display.h"

enum {
    APIS = EGL_OPENGL_BIT | EGL_OPENGL_ES_BIT,
    KNOWN_APIS = APIS | EGL_OPENGL_ES2_BIT | EGL_OPENGL_ES3_BIT_KHR | EGL_OPENVG_BIT,
    KNOWN_SURFACE_TYPES = EGL_WINDOW_BIT | EGL_PIXMAP_BIT | EGL_PBUFFER_BIT |
                          EGL_MULTISAMPLE_RESOLVE_BOX_BIT | EGL_SWAP_BEHAVIOR_PRESERVED_BIT |
                          EGL_VG_COLORSPACE_LINEAR_BIT | EGL_VG_ALPHA_FORMAT_PRE_BIT,
};

/* Tables 3.1 and 3.4. */
static const ConfigAttribute ATTRIBUTES[] = {
    {NAMED(EGL_BUFFER_SIZE), 8, FACT_COLOR_COMPONENTS, MATCH_AT_LEAST, 0},
    {NAMED(EGL_RED_SIZE), 8, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(EGL_GREEN_SIZE), 8, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(EGL_BLUE_SIZE), 8, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(EGL_LUMINANCE_SIZE), 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(EGL_ALPHA_SIZE), 8, FACT_ALPHA, MATCH_AT_LEAST, 0},
    {NAMED(EGL_ALPHA_MASK_SIZE), 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(EGL_BIND_TO_TEXTURE_RGB), EGL_FALSE, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {NAMED(EGL_BIND_TO_TEXTURE_RGBA), EGL_FALSE, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {NAMED(EGL_COLOR_BUFFER_TYPE), EGL_RGB_BUFFER, FACT_ONE, MATCH_EXACT, EGL_RGB_BUFFER},
    {NAMED(EGL_CONFIG_CAVEAT), EGL_NONE, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {NAMED(EGL_CONFIG_ID), 1, FACT_ID, MATCH_ALONE, EGL_DONT_CARE},
    {NAMED(EGL_CONFORMANT), APIS, FACT_ONE, MATCH_MASK, 0},
    {NAMED(EGL_DEPTH_SIZE), 24, FACT_DEPTH, MATCH_AT_LEAST, 0},
    {NAMED(EGL_LEVEL), 0, FACT_ONE, MATCH_LEVEL, 0},
    {NAMED(EGL_MATCH_NATIVE_PIXMAP), EGL_NONE, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(EGL_MAX_PBUFFER_WIDTH), IMAGE_MAX_SIZE, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(EGL_MAX_PBUFFER_HEIGHT), IMAGE_MAX_SIZE, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(EGL_MAX_PBUFFER_PIXELS), CONFIG_MAX_PIXELS, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(EGL_MAX_SWAP_INTERVAL), 1, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {NAMED(EGL_MIN_SWAP_INTERVAL), 0, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {NAMED(EGL_NATIVE_RENDERABLE), EGL_TRUE, FACT_HAS_VISUAL, MATCH_EXACT, EGL_DONT_CARE},
    {NAMED(EGL_NATIVE_VISUAL_ID), 1, FACT_VISUAL_ID, MATCH_IGNORED, 0},
    {NAMED(EGL_NATIVE_VISUAL_TYPE), 1, FACT_VISUAL_TYPE, MATCH_FOR_WINDOWS, EGL_DONT_CARE},
    {NAMED(EGL_RENDERABLE_TYPE), APIS, FACT_ONE, MATCH_MASK, EGL_OPENGL_ES_BIT},
    {NAMED(EGL_SAMPLE_BUFFERS), 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(EGL_SAMPLES), 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(EGL_STENCIL_SIZE), 8, FACT_STENCIL, MATCH_AT_LEAST, 0},
    {NAMED(EGL_SURFACE_TYPE), 1, FACT_SURFACE_TYPES, MATCH_MASK, EGL_WINDOW_BIT},
    {NAMED(EGL_TRANSPARENT_TYPE), EGL_NONE, FACT_ONE, MATCH_EXACT, EGL_NONE},
    {NAMED(EGL_TRANSPARENT_RED_VALUE), 0, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(EGL_TRANSPARENT_GREEN_VALUE), 0, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(EGL_TRANSPARENT_BLUE_VALUE), 0, FACT_ONE, MATCH_IGNORED, 0},
};

static const ConfigVocabulary VOCABULARY = {ATTRIBUTES, sizeof ATTRIBUTES / sizeof *ATTRIBUTES,
                                            EGL_NONE, EGL_SURFACE_TYPE, EGL_WINDOW_BIT};

/* By id, which is also the order of section 3.4.1.2. EGL has no accumulation buffers, and chooses
 * double buffering surface by surface. */
static const Config CONFIGS[] = {
    0,
    CONFIG_STENCIL,
    CONFIG_DEPTH,
    CONFIG_DEPTH | CONFIG_STENCIL,
    CONFIG_ALPHA,
    CONFIG_ALPHA | CONFIG_STENCIL,
    CONFIG_ALPHA | CONFIG_DEPTH,
    CONFIG_ALPHA | CONFIG_DEPTH | CONFIG_STENCIL,
};
enum { OFFERED = sizeof CONFIGS / sizeof *CONFIGS };

EGLint egl_config_id(Config config) {
    for (EGLint i = 0; i < OFFERED; i++) {
        if (configs_are_compatible(CONFIGS[i], config)) {
            return i + 1;
        }
    }
    return 0;
}

/* All but the visual's id, which needs a connection. */
static ConfigFacts facts_on(const EglDisplay *display, Config config) {
    const EglWindowSystem *windows = display->windows;
    ConfigFacts facts = config_facts(config);
    facts.values[FACT_ID] = egl_config_id(config);
    facts.values[FACT_HAS_VISUAL] = windows != NULL;
    facts.values[FACT_VISUAL_TYPE] = windows ? windows->visual_type : EGL_NONE;
    facts.values[FACT_SURFACE_TYPES] = EGL_PBUFFER_BIT | EGL_SWAP_BEHAVIOR_PRESERVED_BIT |
                                       (windows ? EGL_WINDOW_BIT | EGL_PIXMAP_BIT : 0);
    return facts;
}

bool egl_find_config(EGLDisplay display, EGLConfig name, Config *config) {
    const uintptr_t index = (uintptr_t)name - 1;
    if (!egl_find_display(display)) {
        return false;
    }
    if (index >= OFFERED) {
        return EGL_FAIL(EGL_BAD_CONFIG, "there is no such config");
    }
    *config = CONFIGS[index];
    return true;
}

static bool is_valid_value(const ConfigAttribute *attribute, EGLint value) {
    const EGLint name = attribute->name;
    if (value == EGL_DONT_CARE) {
        return name != EGL_LEVEL && name != EGL_MATCH_NATIVE_PIXMAP;
    }
    switch (name) {
    case EGL_BIND_TO_TEXTURE_RGB:
    case EGL_BIND_TO_TEXTURE_RGBA:
    case EGL_NATIVE_RENDERABLE:
        return value == EGL_TRUE || value == EGL_FALSE;
    case EGL_COLOR_BUFFER_TYPE:
        return value == EGL_RGB_BUFFER || value == EGL_LUMINANCE_BUFFER;
    case EGL_CONFIG_CAVEAT:
        return value == EGL_NONE || value == EGL_SLOW_CONFIG || value == EGL_NON_CONFORMANT_CONFIG;
    case EGL_TRANSPARENT_TYPE:
        return value == EGL_NONE || value == EGL_TRANSPARENT_RGB;
    case EGL_SAMPLE_BUFFERS:
        return value == 0 || value == 1;
    case EGL_CONFORMANT:
    case EGL_RENDERABLE_TYPE:
        return !(value & ~KNOWN_APIS);
    case EGL_SURFACE_TYPE:
        return !(value & ~KNOWN_SURFACE_TYPES);
    default:
        return value >= 0 || attribute->match != MATCH_AT_LEAST;
    }
}

static bool check_request(const EGLint *request) {
    for (; request && request[0] != EGL_NONE; request += 2) {
        const ConfigAttribute *attribute = config_attribute(&VOCABULARY, request[0]);
        if (!attribute) {
            return egl_bad_attribute(request[0]);
        }
        if (!is_valid_value(attribute, request[1])) {
            return EGL_FAIL(EGL_BAD_ATTRIBUTE, "%s cannot be %d (0x%X)", attribute->label,
                            request[1], (unsigned)request[1]);
        }
    }
    return true;
}

/* EGL_MATCH_NATIVE_PIXMAP: a pixmap suits every config or none. False on an error. */
static bool match_pixmap(EglDisplay *display, const EGLint *request, bool *matches) {
    const EGLint pixmap =
        attribute_list_value(request, EGL_NONE, EGL_MATCH_NATIVE_PIXMAP, EGL_NONE);
    const EGLint id = attribute_list_value(request, EGL_NONE, EGL_CONFIG_ID, EGL_DONT_CARE);
    *matches = true;
    if (pixmap == EGL_NONE || id != EGL_DONT_CARE) {
        return true;
    }
    const EglNative native = egl_open_native(display, CANVAS_PIXMAP, (uint32_t)pixmap, 0);
    if (native.presenter) {
        native.presenter->destroy(native.presenter);
    } else if (native.error == EGL_BAD_MATCH) {
        *matches = refuse("%s", native.cause);
    } else {
        return EGL_FAIL(native.error, "%s", native.cause);
    }
    return true;
}

static bool choose(EGLDisplay name, const EGLint *request, EGLConfig *configs, EGLint capacity,
                   EGLint *count) {
    EglDisplay *display = egl_find_display(name);
    bool suits_pixmap;
    if (!display || !egl_has_result(count) || !check_request(request) ||
        !match_pixmap(display, request, &suits_pixmap)) {
        return false;
    }
    ConfigFacts candidates[OFFERED];
    for (int32_t i = 0; i < OFFERED; i++) {
        candidates[i] = facts_on(display, CONFIGS[i]);
    }
    const int32_t found =
        suits_pixmap ? config_choose(&VOCABULARY, request, candidates, OFFERED) : 0;
    for (*count = 0; *count < found && (!configs || *count < capacity); ++*count) {
        if (configs) {
            configs[*count] = (EGLConfig)(uintptr_t)candidates[*count].values[FACT_ID];
        }
    }
    return true;
}

static EGLBoolean choose_config(EGLDisplay display, const EGLint *request, EGLConfig *configs,
                                EGLint capacity, EGLint *count) {
    EGL_ENTER(eglChooseConfig);
    return choose(display, request, configs, capacity, count);
}

static EGLBoolean get_configs(EGLDisplay display, EGLConfig *configs, EGLint capacity,
                              EGLint *count) {
    static const EGLint any[] = {EGL_SURFACE_TYPE, EGL_DONT_CARE, EGL_NONE};
    EGL_ENTER(eglGetConfigs);
    return choose(display, any, configs, capacity, count);
}

static EGLBoolean get_config_attrib(EGLDisplay display_name, EGLConfig name, EGLint attribute,
                                    EGLint *value) {
    EGL_ENTER(eglGetConfigAttrib);
    Config config;
    if (!egl_find_config(display_name, name, &config) || !egl_has_result(value)) {
        return EGL_FALSE;
    }
    EglDisplay *display = display_name;
    ConfigFacts facts = facts_on(display, config);
    if (attribute == EGL_NATIVE_VISUAL_ID && display->windows) {
        facts.values[FACT_VISUAL_ID] = display->windows->visual_id(display);
    }
    const bool known =
        attribute != EGL_MATCH_NATIVE_PIXMAP && config_value(&VOCABULARY, &facts, attribute, value);
    return known || egl_bad_attribute(attribute);
}

const NamedFunction egl_config_functions[] = {
    NAMED_FUNCTION(eglChooseConfig, choose_config),
    NAMED_FUNCTION(eglGetConfigAttrib, get_config_attrib),
    NAMED_FUNCTION(eglGetConfigs, get_configs),
    {0},
};
