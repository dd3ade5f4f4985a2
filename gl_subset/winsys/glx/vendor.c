/* The handshake with glvnd's libGLX, and GLX 1.4 section 3.3.2: strings. */
#include "gl_subset/winsys/glx/screen.h"

static const char *get_client_string(Display *display, int name) {
    (void)display;
    switch (name) {
    case GLX_VENDOR:
        return "spangl";
    case GLX_VERSION:
        return "1.4";
    case GLX_EXTENSIONS:
        return "GLX_ARB_create_context GLX_ARB_create_context_profile GLX_ARB_get_proc_address "
               "GLX_EXT_visual_info GLX_EXT_visual_rating";
    default:
        return NULL;
    }
}

static const char *query_server_string(Display *display, int screen, int name) {
    (void)screen;
    return get_client_string(display, name);
}

static const char *query_extensions_string(Display *display, int screen) {
    return query_server_string(display, screen, GLX_EXTENSIONS);
}

static void *get_proc_address(const GLubyte *name) {
    static const NamedFunction string_functions[] = {
        NAMED_FUNCTION(glXGetClientString, get_client_string),
        NAMED_FUNCTION(glXQueryExtensionsString, query_extensions_string),
        NAMED_FUNCTION(glXQueryServerString, query_server_string),
        {0},
    };
    static const NamedFunction *const tables[] = {
        string_functions,
        glx_config_functions,
        glx_context_functions,
        glx_drawable_functions,
        glx_drawable_use_functions,
        glx_font_functions,
        NULL,
    };
    return (void *)functions_find_for_glvnd("glX", tables, (const char *)name);
}

/* Saying no would make glvnd use another driver, unasked. A screen that we cannot draw on has no
 * configs instead. */
static Bool is_screen_supported(Display *display, int screen) {
    (void)display;
    (void)screen;
    return True;
}

/* glvnd has its own stubs for all our functions. */
static void *get_dispatch_address(const GLubyte *name) {
    (void)name;
    return NULL;
}

static void set_dispatch_index(const GLubyte *name, int index) {
    (void)name;
    (void)index;
}

__attribute__((visibility("default"))) Bool __glx_Main(uint32_t version,
                                                       const __GLXapiExports *exports,
                                                       __GLXvendorInfo *vendor,
                                                       __GLXapiImports *imports) {
    (void)exports;
    (void)vendor;
    if (GLX_VENDOR_ABI_GET_MAJOR_VERSION(version) != GLX_VENDOR_ABI_MAJOR_VERSION) {
        return False;
    }
    imports->isScreenSupported = is_screen_supported;
    imports->getProcAddress = get_proc_address;
    imports->getDispatchAddress = get_dispatch_address;
    imports->setDispatchIndex = set_dispatch_index;
    return True;
}
