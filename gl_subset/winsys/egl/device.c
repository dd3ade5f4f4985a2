/* EGL_EXT_device_base: the CPU is the one device. */
#include <string.h>

#include "gl_subset/winsys/egl/display.h"

EGLDeviceEXT egl_device(void) {
    static char device;
    return &device;
}

static bool check_device(EGLDeviceEXT device) {
    return device == egl_device() || EGL_FAIL(EGL_BAD_DEVICE_EXT, "there is no such device");
}

static EGLBoolean query_devices(EGLint capacity, EGLDeviceEXT *devices, EGLint *count) {
    egl_begin("eglQueryDevicesEXT");
    if (!egl_has_result(count)) {
        return EGL_FALSE;
    }
    if (devices && capacity <= 0) {
        return EGL_FAIL(EGL_BAD_PARAMETER, "there is room for %d devices", capacity);
    }
    if (devices) {
        devices[0] = egl_device();
    }
    *count = 1;
    return EGL_TRUE;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): EGL's prototype */
static EGLBoolean query_device_attrib(EGLDeviceEXT device, EGLint attribute, EGLAttrib *value) {
    (void)value;
    egl_begin("eglQueryDeviceAttribEXT");
    return check_device(device) && egl_bad_attribute(attribute);
}

static const char *query_device_string(EGLDeviceEXT device, EGLint name) {
    egl_begin("eglQueryDeviceStringEXT");
    if (!check_device(device)) {
        return NULL;
    }
    switch (name) {
    case EGL_EXTENSIONS:
        return "EGL_EXT_device_query_name EGL_MESA_device_software";
    case EGL_VENDOR:
    case EGL_RENDERER_EXT:
        return "spangl";
    default:
        return EGL_REFUSE(EGL_BAD_PARAMETER, "there is no string 0x%04X", (unsigned)name);
    }
}

static EGLBoolean query_display_attrib(EGLDisplay display, EGLint attribute, EGLAttrib *value) {
    EGL_ENTER(eglQueryDisplayAttribEXT);
    if (!egl_find_display(display) || !egl_has_result(value)) {
        return EGL_FALSE;
    }
    if (attribute != EGL_DEVICE_EXT) {
        return egl_bad_attribute(attribute);
    }
    *value = (EGLAttrib)egl_device();
    return EGL_TRUE;
}

const NamedFunction egl_device_functions[] = {
    NAMED_FUNCTION(eglQueryDeviceAttribEXT, query_device_attrib),
    NAMED_FUNCTION(eglQueryDeviceStringEXT, query_device_string),
    NAMED_FUNCTION(eglQueryDevicesEXT, query_devices),
    NAMED_FUNCTION(eglQueryDisplayAttribEXT, query_display_attrib),
    {0},
};

/* glvnd takes the stub for an extension function from the first vendor that has one, so these
 * must also reach other vendors' devices. */
static int attrib_index = -1, string_index = -1;

static AnyFunction find_owners_function(EGLDeviceEXT device, int index) {
    egl_loader->threadInit();
    __EGLvendorInfo *owner = egl_loader->getVendorFromDevice(device);
    const AnyFunction function = owner ? egl_loader->fetchDispatchEntry(owner, index) : NULL;
    if (function) {
        egl_loader->setLastVendor(owner);
    } else {
        egl_loader->setEGLError(EGL_BAD_DEVICE_EXT);
    }
    return function;
}

static EGLBoolean dispatch_device_attrib(EGLDeviceEXT device, EGLint attribute, EGLAttrib *value) {
    const PFNEGLQUERYDEVICEATTRIBEXTPROC function =
        (PFNEGLQUERYDEVICEATTRIBEXTPROC)find_owners_function(device, attrib_index);
    return function ? function(device, attribute, value) : EGL_FALSE;
}

static const char *dispatch_device_string(EGLDeviceEXT device, EGLint name) {
    const PFNEGLQUERYDEVICESTRINGEXTPROC function =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)find_owners_function(device, string_index);
    return function ? function(device, name) : NULL;
}

typedef struct Stub {
    NamedFunction row;
    int *index;
} Stub;

static const Stub *find_stub(const char *name) {
    static const Stub stubs[] = {
        {NAMED_FUNCTION(eglQueryDeviceAttribEXT, dispatch_device_attrib), &attrib_index},
        {NAMED_FUNCTION(eglQueryDeviceStringEXT, dispatch_device_string), &string_index},
    };
    for (size_t i = 0; i < sizeof stubs / sizeof *stubs; i++) {
        if (strcmp(stubs[i].row.name, name) == 0) {
            return &stubs[i];
        }
    }
    return NULL;
}

void *egl_dispatch_address(const char *name) {
    const Stub *stub = find_stub(name);
    return stub ? (void *)stub->row.function : NULL;
}

void egl_set_dispatch_index(const char *name, int index) {
    const Stub *stub = find_stub(name);
    if (stub) {
        *stub->index = index;
    }
}
