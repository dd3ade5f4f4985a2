/* GLX 1.4 sections 3.3.3 and 3.4.1: configs, and visuals as configs. */
#include <stdlib.h>

#include "gl_subset/winsys/glx/screen.h"

enum { DRAWABLE_TYPES = GLX_WINDOW_BIT | GLX_PIXMAP_BIT | GLX_PBUFFER_BIT };

/* Tables 3.1 and 3.4, then GLX_SCREEN, the two that only visuals have, and one that Panda3D reads
 * without checking for its extension. */
static const ConfigAttribute ATTRIBUTES[] = {
    {NAMED(GLX_FBCONFIG_ID), 1, FACT_ID, MATCH_ALONE, CONFIG_DONT_CARE},
    {NAMED(GLX_BUFFER_SIZE), 8, FACT_COLOR_COMPONENTS, MATCH_AT_LEAST, 0},
    {NAMED(GLX_LEVEL), 0, FACT_ONE, MATCH_LEVEL, 0},
    {NAMED(GLX_DOUBLEBUFFER), True, FACT_DOUBLE_BUFFER, MATCH_EXACT, CONFIG_DONT_CARE},
    {NAMED(GLX_STEREO), False, FACT_ONE, MATCH_EXACT, False},
    {NAMED(GLX_AUX_BUFFERS), 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(GLX_RED_SIZE), 8, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(GLX_GREEN_SIZE), 8, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(GLX_BLUE_SIZE), 8, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(GLX_ALPHA_SIZE), 8, FACT_ALPHA, MATCH_AT_LEAST, 0},
    {NAMED(GLX_DEPTH_SIZE), 24, FACT_DEPTH, MATCH_AT_LEAST, 0},
    {NAMED(GLX_STENCIL_SIZE), 8, FACT_STENCIL, MATCH_AT_LEAST, 0},
    {NAMED(GLX_ACCUM_RED_SIZE), SURFACE_ACCUM_BITS, FACT_ACCUM, MATCH_AT_LEAST, 0},
    {NAMED(GLX_ACCUM_GREEN_SIZE), SURFACE_ACCUM_BITS, FACT_ACCUM, MATCH_AT_LEAST, 0},
    {NAMED(GLX_ACCUM_BLUE_SIZE), SURFACE_ACCUM_BITS, FACT_ACCUM, MATCH_AT_LEAST, 0},
    {NAMED(GLX_ACCUM_ALPHA_SIZE), SURFACE_ACCUM_BITS, FACT_ACCUM, MATCH_AT_LEAST, 0},
    {NAMED(GLX_SAMPLE_BUFFERS), 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(GLX_SAMPLES), 0, FACT_ONE, MATCH_AT_LEAST, 0},
    {NAMED(GLX_RENDER_TYPE), GLX_RGBA_BIT, FACT_ONE, MATCH_MASK, GLX_RGBA_BIT},
    {NAMED(GLX_DRAWABLE_TYPE), DRAWABLE_TYPES, FACT_ONE, MATCH_MASK, GLX_WINDOW_BIT},
    {NAMED(GLX_X_RENDERABLE), True, FACT_ONE, MATCH_EXACT, CONFIG_DONT_CARE},
    {NAMED(GLX_X_VISUAL_TYPE), GLX_TRUE_COLOR, FACT_ONE, MATCH_FOR_WINDOWS, CONFIG_DONT_CARE},
    {NAMED(GLX_CONFIG_CAVEAT), GLX_NONE, FACT_ONE, MATCH_EXACT, CONFIG_DONT_CARE},
    {NAMED(GLX_TRANSPARENT_TYPE), GLX_NONE, FACT_ONE, MATCH_EXACT, GLX_NONE},
    {NAMED(GLX_TRANSPARENT_INDEX_VALUE), 0, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_TRANSPARENT_RED_VALUE), 0, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_TRANSPARENT_GREEN_VALUE), 0, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_TRANSPARENT_BLUE_VALUE), 0, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_TRANSPARENT_ALPHA_VALUE), 0, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_MAX_PBUFFER_WIDTH), IMAGE_MAX_SIZE, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_MAX_PBUFFER_HEIGHT), IMAGE_MAX_SIZE, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_MAX_PBUFFER_PIXELS), CONFIG_MAX_PIXELS, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_VISUAL_ID), 1, FACT_VISUAL_ID, MATCH_IGNORED, 0},
    {NAMED(GLX_SCREEN), 1, FACT_SCREEN, MATCH_IGNORED, 0},
    {NAMED(GLX_USE_GL), True, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_RGBA), True, FACT_ONE, MATCH_IGNORED, 0},
    {NAMED(GLX_FRAMEBUFFER_SRGB_CAPABLE_ARB), False, FACT_ONE, MATCH_EXACT, CONFIG_DONT_CARE},
};

enum { ATTRIBUTE_COUNT = sizeof ATTRIBUTES / sizeof *ATTRIBUTES };
static const ConfigVocabulary VOCABULARY = {ATTRIBUTES, ATTRIBUTE_COUNT, None, GLX_DRAWABLE_TYPE,
                                            GLX_WINDOW_BIT};

/* glvnd wants a GLXFBConfig to be an address that no other vendor uses. */
static char names[GLX_SCREEN_LIMIT][CONFIG_COUNT];

GlxConfig glx_find_config(Display *display, GLXFBConfig name) {
    const uintptr_t index = (uintptr_t)name - (uintptr_t)names;
    if (index >= sizeof names) {
        return (GlxConfig){0};
    }
    return (GlxConfig){glx_screen(display, (int)(index / CONFIG_COUNT)), index % CONFIG_COUNT};
}

static ConfigFacts facts_on(const GlxScreen *screen, Config config) {
    ConfigFacts facts = config_facts(config);
    facts.values[FACT_ID] = glx_config_id(config);
    facts.values[FACT_HAS_VISUAL] = 1;
    facts.values[FACT_VISUAL_ID] = (int32_t)glx_visual_id(screen, config);
    facts.values[FACT_SCREEN] = screen->number;
    return facts;
}

/* Fills `configs`, best first, and returns how many. Table 3.4 prefers more depth, and less of all
 * else that was not asked for. */
static int choose(const GlxScreen *screen, const int *request, ConfigFacts configs[CONFIG_COUNT]) {
    if (!screen) {
        refuse(CONNECTION_NO_VISUAL);
        return 0;
    }
    const int32_t unknown = config_unknown_name(&VOCABULARY, request);
    if (unknown != None) {
        refuse("attribute 0x%X is unknown", (unsigned)unknown);
        return 0;
    }
    for (Config rank = 0; rank < CONFIG_COUNT; rank++) {
        configs[rank] = facts_on(screen, rank ^ CONFIG_DEPTH);
    }
    return config_choose(&VOCABULARY, request, configs, CONFIG_COUNT);
}

static GLXFBConfig *list_configs(Display *display, int screen, const int *request, int *count) {
    ConfigFacts configs[CONFIG_COUNT];
    const int found = choose(glx_screen(display, screen), request, configs);
    GLXFBConfig *list = found > 0 ? calloc((size_t)found, sizeof(GLXFBConfig)) : NULL;
    for (int i = 0; list && i < found; i++) {
        list[i] = (GLXFBConfig)&names[screen][configs[i].config];
    }
    if (count) {
        *count = list ? found : 0;
    }
    return list;
}

static GLXFBConfig *choose_fb_config(Display *display, int screen, const int *request, int *count) {
    GLX_ENTER(display, glXChooseFBConfig, X_GLXGetFBConfigs);
    return list_configs(display, screen, request, count);
}

static GLXFBConfig *get_fb_configs(Display *display, int screen, int *count) {
    GLX_ENTER(display, glXGetFBConfigs, X_GLXGetFBConfigs);
    return list_configs(display, screen, NULL, count);
}

static int get_value(GlxConfig config, int attribute, int *value) {
    const ConfigFacts facts = facts_on(config.screen, config.config);
    if (config_value(&VOCABULARY, &facts, attribute, value)) {
        return Success;
    }
    refuse("attribute 0x%X is unknown", (unsigned)attribute);
    return GLX_BAD_ATTRIBUTE;
}

static int get_fb_config_attrib(Display *display, GLXFBConfig name, int attribute, int *value) {
    GLX_ENTER(display, glXGetFBConfigAttrib, X_GLXGetFBConfigs);
    const GlxConfig config = glx_find_config(display, name);
    if (!config.screen || !value) {
        refuse("there is no such config, or no place for the result");
        return GLX_BAD_VALUE;
    }
    return get_value(config, attribute, value);
}

static XVisualInfo *get_visual_from_fb_config(Display *display, GLXFBConfig name) {
    GLX_ENTER(display, glXGetVisualFromFBConfig, X_GLXGetFBConfigs);
    const GlxConfig config = glx_find_config(display, name);
    if (!config.screen) {
        refuse("there is no such config");
        return NULL;
    }
    return glx_give_visual(config.screen, config.config);
}

static int get_config(Display *display, XVisualInfo *visual, int attribute, int *value) {
    GLX_ENTER(display, glXGetConfig, X_GLXGetVisualConfigs);
    if (!visual || !value) {
        refuse("a pointer is NULL");
        return GLX_BAD_VALUE;
    }
    if (visual->screen < 0 || visual->screen >= ScreenCount(display)) {
        refuse("there is no screen %d", visual->screen);
        return GLX_BAD_SCREEN;
    }
    const GlxConfig config = glx_config_of_visual(display, visual);
    if (config.screen) {
        return get_value(config, attribute, value);
    }
    *value = False; /* Panda3D ignores the status */
    return attribute == GLX_USE_GL ? Success : GLX_BAD_VISUAL;
}

enum { VISUAL_REQUEST_SIZE = 4 * ATTRIBUTE_COUNT };

/* glXChooseVisual's Booleans have no value, and asking for none of them means colour index and one
 * buffer. A config's id is ignored. False when the list is longer than any sensible one. */
static bool convert_visual_request(const int *list, int request[VISUAL_REQUEST_SIZE]) {
    int length = 0;
    request[length++] = GLX_RENDER_TYPE;
    request[length++] = GLX_COLOR_INDEX_BIT;
    request[length++] = GLX_DOUBLEBUFFER;
    request[length++] = False;
    while (list && *list != None && length + 2 < VISUAL_REQUEST_SIZE) {
        const int name = *list++;
        const bool is_flag = name == GLX_USE_GL || name == GLX_DOUBLEBUFFER || name == GLX_STEREO;
        const int value = name == GLX_RGBA ? GLX_RGBA_BIT : is_flag ? True : *list++;
        if (name != GLX_FBCONFIG_ID) {
            request[length++] = name == GLX_RGBA ? GLX_RENDER_TYPE : name;
            request[length++] = value;
        }
    }
    request[length] = None;
    return !list || *list == None || refuse("the list of attributes has no end");
}

/* NOLINTNEXTLINE(readability-non-const-parameter): GLX's prototype */
static XVisualInfo *choose_visual(Display *display, int number, int *list) {
    GLX_ENTER(display, glXChooseVisual, X_GLXGetVisualConfigs);
    GlxScreen *screen = glx_screen(display, number);
    int request[VISUAL_REQUEST_SIZE];
    ConfigFacts configs[CONFIG_COUNT];
    if (!convert_visual_request(list, request) || choose(screen, request, configs) == 0) {
        return NULL;
    }
    return glx_give_visual(screen, configs[0].config);
}

const NamedFunction glx_config_functions[] = {
    NAMED_FUNCTION(glXChooseFBConfig, choose_fb_config),
    NAMED_FUNCTION(glXChooseVisual, choose_visual),
    NAMED_FUNCTION(glXGetConfig, get_config),
    NAMED_FUNCTION(glXGetFBConfigAttrib, get_fb_config_attrib),
    NAMED_FUNCTION(glXGetFBConfigs, get_fb_configs),
    NAMED_FUNCTION(glXGetVisualFromFBConfig, get_visual_from_fb_config),
    {0},
};
