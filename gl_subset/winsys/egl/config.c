/* EGL 1.4 section 3.4: configs. An EGLConfig is its EGL_CONFIG_ID. */
#include "gl_subset/winsys/egl/display.h"

enum { APIS = EGL_OPENGL_BIT | EGL_OPENGL_ES_BIT };

/* Tables 3.1 and 3.4. */
static const ConfigAttribute ATTRIBUTES[] = {
    {EGL_BUFFER_SIZE, 8, FACT_COLOR_COMPONENTS, MATCH_AT_LEAST, 0},
    {EGL_RED_SIZE, 8, FACT_ONE, MATCH_AT_LEAST, 0},
    {EGL_GREEN_SIZE, 8, FACT_ONE, MATCH_AT_LEAST, 0},
    {EGL_BLUE_SIZE, 8, FACT_ONE, MATCH_AT_LEAST, 0},
    {EGL_LUMINANCE_SIZE, 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {EGL_ALPHA_SIZE, 8, FACT_ALPHA, MATCH_AT_LEAST, 0},
    {EGL_ALPHA_MASK_SIZE, 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {EGL_BIND_TO_TEXTURE_RGB, EGL_FALSE, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {EGL_BIND_TO_TEXTURE_RGBA, EGL_FALSE, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {EGL_COLOR_BUFFER_TYPE, EGL_RGB_BUFFER, FACT_ONE, MATCH_EXACT, EGL_RGB_BUFFER},
    {EGL_CONFIG_CAVEAT, EGL_NONE, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {EGL_CONFIG_ID, 1, FACT_ID, MATCH_ALONE, EGL_DONT_CARE},
    {EGL_CONFORMANT, APIS, FACT_ONE, MATCH_MASK, 0},
    {EGL_DEPTH_SIZE, 24, FACT_DEPTH, MATCH_AT_LEAST, 0},
    {EGL_LEVEL, 0, FACT_ONE, MATCH_EXACT, 0},
    {EGL_MATCH_NATIVE_PIXMAP, EGL_NONE, FACT_ONE, MATCH_IGNORED, 0},
    {EGL_MAX_PBUFFER_WIDTH, IMAGE_MAX_SIZE, FACT_ONE, MATCH_IGNORED, 0},
    {EGL_MAX_PBUFFER_HEIGHT, IMAGE_MAX_SIZE, FACT_ONE, MATCH_IGNORED, 0},
    {EGL_MAX_PBUFFER_PIXELS, CONFIG_MAX_PIXELS, FACT_ONE, MATCH_IGNORED, 0},
    {EGL_MAX_SWAP_INTERVAL, 1, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {EGL_MIN_SWAP_INTERVAL, 0, FACT_ONE, MATCH_EXACT, EGL_DONT_CARE},
    {EGL_NATIVE_RENDERABLE, EGL_TRUE, FACT_HAS_VISUAL, MATCH_EXACT, EGL_DONT_CARE},
    {EGL_NATIVE_VISUAL_ID, 1, FACT_VISUAL_ID, MATCH_IGNORED, 0},
    {EGL_NATIVE_VISUAL_TYPE, 1, FACT_VISUAL_TYPE, MATCH_EXACT, EGL_DONT_CARE},
    {EGL_RENDERABLE_TYPE, APIS, FACT_ONE, MATCH_MASK, EGL_OPENGL_ES_BIT},
    {EGL_SAMPLE_BUFFERS, 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {EGL_SAMPLES, 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {EGL_STENCIL_SIZE, 8, FACT_STENCIL, MATCH_AT_LEAST, 0},
    {EGL_SURFACE_TYPE, 1, FACT_SURFACE_TYPES, MATCH_MASK, EGL_WINDOW_BIT},
    {EGL_TRANSPARENT_TYPE, EGL_NONE, FACT_ONE, MATCH_EXACT, EGL_NONE},
    {EGL_TRANSPARENT_RED_VALUE, 0, FACT_ONE, MATCH_IGNORED, 0},
    {EGL_TRANSPARENT_GREEN_VALUE, 0, FACT_ONE, MATCH_IGNORED, 0},
    {EGL_TRANSPARENT_BLUE_VALUE, 0, FACT_ONE, MATCH_IGNORED, 0},
};

static const ConfigVocabulary VOCABULARY = {ATTRIBUTES, sizeof ATTRIBUTES / sizeof *ATTRIBUTES,
                                            EGL_NONE};

/* EGL has no accumulation buffers, and chooses double buffering surface by surface. */
static bool is_offered(uintptr_t config) {
    return config < CONFIG_COUNT && !(config & (CONFIG_ACCUM | CONFIG_DOUBLE_BUFFER));
}

EGLint egl_config_id(Config config) {
    return config_id(config & ~(Config)CONFIG_DOUBLE_BUFFER);
}

/* All but the visual's id, which needs a connection. */
static ConfigFacts facts_on(const EglDisplay *display, Config config) {
    const EglWindowSystem *windows = display->windows;
    ConfigFacts facts = config_facts(config);
    facts.values[FACT_HAS_VISUAL] = windows != NULL;
    facts.values[FACT_VISUAL_TYPE] = windows ? windows->visual_type : EGL_NONE;
    facts.values[FACT_SURFACE_TYPES] = EGL_PBUFFER_BIT | EGL_SWAP_BEHAVIOR_PRESERVED_BIT |
                                       (windows ? EGL_WINDOW_BIT | EGL_PIXMAP_BIT : 0);
    return facts;
}

bool egl_find_config(EGLDisplay display, EGLConfig name, Config *config) {
    const uintptr_t index = (uintptr_t)name - 1;
    *config = (Config)index;
    return egl_find_display(display) &&
           egl_report(is_offered(index) ? EGL_SUCCESS : EGL_BAD_CONFIG);
}

static bool is_valid_value(EGLint name, EGLint value) {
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
    default:
        return value >= 0 || name == EGL_LEVEL;
    }
}

static bool is_valid_request(const EGLint *request) {
    for (const EGLint *pair = request; pair && pair[0] != EGL_NONE; pair += 2) {
        if (!is_valid_value(pair[0], pair[1])) {
            return false;
        }
    }
    return config_request_is_valid(&VOCABULARY, request);
}

static EGLBoolean choose_config(EGLDisplay name, const EGLint *request, EGLConfig *configs,
                                EGLint capacity, EGLint *count) {
    HOLD_HANDLE_LOCK();
    const EglDisplay *display = egl_find_display(name);
    if (!display) {
        return EGL_FALSE;
    }
    if (!count || !is_valid_request(request)) {
        return egl_report(count ? EGL_BAD_ATTRIBUTE : EGL_BAD_PARAMETER);
    }
    *count = 0;
    for (Config config = 0; config < CONFIG_COUNT && (!configs || *count < capacity); config++) {
        const ConfigFacts facts = facts_on(display, config);
        if (is_offered(config) && config_matches(&VOCABULARY, &facts, request)) {
            if (configs) {
                configs[*count] = (EGLConfig)(uintptr_t)config_id(config);
            }
            ++*count;
        }
    }
    return EGL_TRUE;
}

static EGLBoolean get_configs(EGLDisplay display, EGLConfig *configs, EGLint capacity,
                              EGLint *count) {
    static const EGLint any[] = {EGL_SURFACE_TYPE, EGL_DONT_CARE, EGL_NONE};
    return choose_config(display, any, configs, capacity, count);
}

static EGLBoolean get_config_attrib(EGLDisplay display_name, EGLConfig name, EGLint attribute,
                                    EGLint *value) {
    HOLD_HANDLE_LOCK();
    Config config;
    if (!egl_find_config(display_name, name, &config)) {
        return EGL_FALSE;
    }
    if (!value) {
        return egl_report(EGL_BAD_PARAMETER);
    }
    EglDisplay *display = display_name;
    ConfigFacts facts = facts_on(display, config);
    if (attribute == EGL_NATIVE_VISUAL_ID && display->windows) {
        facts.values[FACT_VISUAL_ID] = display->windows->visual_id(display);
    }
    const bool known =
        attribute != EGL_MATCH_NATIVE_PIXMAP && config_value(&VOCABULARY, &facts, attribute, value);
    return egl_report(known ? EGL_SUCCESS : EGL_BAD_ATTRIBUTE);
}

const NamedFunction egl_config_functions[] = {
    NAMED_FUNCTION(eglChooseConfig, choose_config),
    NAMED_FUNCTION(eglGetConfigAttrib, get_config_attrib),
    NAMED_FUNCTION(eglGetConfigs, get_configs),
    {0},
};
