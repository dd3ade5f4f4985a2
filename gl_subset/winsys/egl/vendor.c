/* The handshake with glvnd's libEGL. */
#include "gl_subset/winsys/egl/display.h"

const __EGLapiExports *egl_loader;

static void *get_proc_address(const char *name) {
    static const NamedFunction *const tables[] = {
        egl_display_functions, egl_device_functions,  egl_config_functions,
        egl_context_functions, egl_surface_functions, egl_surface_attribute_functions,
        egl_posting_functions, egl_error_functions,   NULL,
    };
    return (void *)functions_find_for_glvnd("egl", tables, name);
}

static EGLBoolean supports_api(EGLenum api) {
    return api == EGL_OPENGL_API || api == EGL_OPENGL_ES_API;
}

static const char *get_vendor_string(int name) {
    return name == __EGL_VENDOR_STRING_PLATFORM_EXTENSIONS ? egl_platform_extensions : NULL;
}

__attribute__((visibility("default"))) EGLBoolean __egl_Main(uint32_t version,
                                                             const __EGLapiExports *exports,
                                                             __EGLvendorInfo *vendor,
                                                             __EGLapiImports *imports) {
    (void)vendor;
    if (EGL_VENDOR_ABI_GET_MAJOR_VERSION(version) != EGL_VENDOR_ABI_MAJOR_VERSION) {
        return EGL_FALSE;
    }
    egl_loader = exports;
    imports->getPlatformDisplay = egl_get_platform_display;
    imports->getSupportsAPI = supports_api;
    imports->getVendorString = get_vendor_string;
    imports->getProcAddress = get_proc_address;
    imports->getDispatchAddress = egl_dispatch_address;
    imports->setDispatchIndex = egl_set_dispatch_index;
    return EGL_TRUE;
}
