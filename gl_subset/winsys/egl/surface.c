/* EGL 1.4 sections 3.5.1 to 3.5.5: creating and destroying surfaces. */
#include "gl_subset/winsys/egl/display.h"

typedef struct SurfaceRequest {
    CanvasType type;
    Extent size;
    bool largest, single_buffered, mipmap_texture;
    EGLint texture_format, texture_target;
} SurfaceRequest;

Canvas *egl_find_surface(EGLDisplay display, EGLSurface surface) {
    if (!egl_find_display(display)) {
        return NULL;
    }
    Canvas *canvas = handle_find(HANDLE_CANVAS, display, (uintptr_t)surface);
    return canvas ? canvas : EGL_REFUSE(EGL_BAD_SURFACE, "the display has no such surface");
}

static bool read_pbuffer_attribute(SurfaceRequest *request, EGLint name, EGLint value) {
    switch (name) {
    case EGL_WIDTH:
    case EGL_HEIGHT:
        *(name == EGL_WIDTH ? &request->size.width : &request->size.height) = value;
        return value >= 0 || EGL_FAIL(EGL_BAD_PARAMETER, "a side is %d pixels long", value);
    case EGL_LARGEST_PBUFFER:
        request->largest = value;
        return true;
    case EGL_TEXTURE_FORMAT:
        request->texture_format = value;
        return value == EGL_NO_TEXTURE || value == EGL_TEXTURE_RGB || value == EGL_TEXTURE_RGBA ||
               egl_bad_value(EGL_BAD_ATTRIBUTE, name, value);
    case EGL_TEXTURE_TARGET:
        request->texture_target = value;
        return value == EGL_NO_TEXTURE || value == EGL_TEXTURE_2D ||
               egl_bad_value(EGL_BAD_ATTRIBUTE, name, value);
    case EGL_MIPMAP_TEXTURE:
        request->mipmap_texture = value;
        return true;
    default:
        return egl_bad_attribute(name);
    }
}

/* Each of OpenVG's attributes has a default, and another value that no config supports. */
static bool check_vg_attribute(EGLint name, EGLint value, EGLint usual, EGLint other) {
    return value == usual ||
           egl_bad_value(value == other ? EGL_BAD_MATCH : EGL_BAD_ATTRIBUTE, name, value);
}

static bool read_attribute(SurfaceRequest *request, EGLint name, EGLint value) {
    if (name == EGL_VG_COLORSPACE) {
        return check_vg_attribute(name, value, EGL_VG_COLORSPACE_sRGB, EGL_VG_COLORSPACE_LINEAR);
    }
    if (name == EGL_VG_ALPHA_FORMAT) {
        return check_vg_attribute(name, value, EGL_VG_ALPHA_FORMAT_NONPRE, EGL_VG_ALPHA_FORMAT_PRE);
    }
    if (request->type == CANVAS_PBUFFER) {
        return read_pbuffer_attribute(request, name, value);
    }
    if (request->type == CANVAS_PIXMAP || name != EGL_RENDER_BUFFER) {
        return egl_bad_attribute(name);
    }
    request->single_buffered = value == EGL_SINGLE_BUFFER;
    return value == EGL_SINGLE_BUFFER || value == EGL_BACK_BUFFER ||
           egl_bad_value(EGL_BAD_ATTRIBUTE, name, value);
}

static bool read_request(SurfaceRequest *request, CanvasType type, const EGLint *attributes) {
    *request = (SurfaceRequest){
        .type = type,
        .single_buffered = type != CANVAS_WINDOW,
        .texture_format = EGL_NO_TEXTURE,
        .texture_target = EGL_NO_TEXTURE,
    };
    for (; attributes && attributes[0] != EGL_NONE; attributes += 2) {
        if (!read_attribute(request, attributes[0], attributes[1])) {
            return false;
        }
    }
    return (request->texture_format == EGL_NO_TEXTURE) ==
               (request->texture_target == EGL_NO_TEXTURE) ||
           EGL_FAIL(EGL_BAD_MATCH, "a texture needs both a format and a target");
}

static EGLSurface publish(EGLDisplay display, Canvas *canvas, Extent size) {
    if (!canvas) {
        return EGL_REFUSE(EGL_BAD_ALLOC, CANVAS_TOO_LARGE, size.width, size.height);
    }
    handle_publish(&canvas->handle, display, (uintptr_t)canvas);
    return canvas;
}

static EGLSurface create_pbuffer_surface(EGLDisplay display, EGLConfig config_name,
                                         const EGLint *attributes) {
    EGL_ENTER(eglCreatePbufferSurface);
    Config config;
    SurfaceRequest request;
    if (!egl_find_config(display, config_name, &config) ||
        !read_request(&request, CANVAS_PBUFFER, attributes)) {
        return EGL_NO_SURFACE;
    }
    Canvas *canvas = canvas_create_pbuffer(config, request.size, request.largest, true);
    if (canvas) {
        canvas->texture_format = request.texture_format;
        canvas->mipmap_texture = request.mipmap_texture;
    }
    return publish(display, canvas, request.size);
}

static bool is_taken(const EglDisplay *display, uintptr_t drawable) {
    for (const Canvas *canvas = NULL; (canvas = handle_next(HANDLE_CANVAS, canvas));) {
        if (canvas->handle.display == display && canvas->presenter && canvas->native == drawable) {
            return true;
        }
    }
    return false;
}

/* A display with no window system blames the drawable, whatever else is wrong. */
static EGLSurface create_native_surface(EGLDisplay name, EGLConfig config_name, CanvasType type,
                                        uintptr_t drawable, const EGLint *attributes) {
    EglDisplay *display = egl_find_display(name);
    Config config = 0;
    SurfaceRequest request = {0};
    if (!display || (display->windows && (!egl_find_config(name, config_name, &config) ||
                                          !read_request(&request, type, attributes)))) {
        return EGL_NO_SURFACE;
    }
    const EglNative native = egl_open_native(display, type, drawable, config);
    if (!native.presenter) {
        return EGL_REFUSE(native.error, "%s", native.cause);
    }
    if (is_taken(display, drawable)) {
        native.presenter->destroy(native.presenter);
        return EGL_REFUSE(EGL_BAD_ALLOC, "the drawable already has a surface");
    }
    config |= request.single_buffered ? 0 : CONFIG_DOUBLE_BUFFER;
    Canvas *canvas = canvas_create(type, config, native.size, native.presenter);
    if (canvas) {
        canvas->native = drawable;
    }
    return publish(display, canvas, native.size);
}

static EGLSurface create_window_surface(EGLDisplay display, EGLConfig config,
                                        EGLNativeWindowType window, const EGLint *attributes) {
    EGL_ENTER(eglCreateWindowSurface);
    return create_native_surface(display, config, CANVAS_WINDOW, window, attributes);
}

static EGLSurface create_pixmap_surface(EGLDisplay display, EGLConfig config,
                                        EGLNativePixmapType pixmap, const EGLint *attributes) {
    EGL_ENTER(eglCreatePixmapSurface);
    return create_native_surface(display, config, CANVAS_PIXMAP, pixmap, attributes);
}

/* EGL_EXT_platform_x11 passes a pointer to the XID. Elsewhere it points to nothing. */
static EGLSurface create_platform_surface(EGLDisplay name, EGLConfig config, CanvasType type,
                                          const unsigned long *id, const EGLint *attributes) {
    const EglDisplay *display = egl_find_display(name);
    return display ? create_native_surface(name, config, type, display->windows && id ? *id : 0,
                                           attributes)
                   : EGL_NO_SURFACE;
}

static EGLSurface create_platform_window_surface(EGLDisplay display, EGLConfig config, void *window,
                                                 const EGLint *attributes) {
    EGL_ENTER(eglCreatePlatformWindowSurfaceEXT);
    return create_platform_surface(display, config, CANVAS_WINDOW, window, attributes);
}

static EGLSurface create_platform_pixmap_surface(EGLDisplay display, EGLConfig config, void *pixmap,
                                                 const EGLint *attributes) {
    EGL_ENTER(eglCreatePlatformPixmapSurfaceEXT);
    return create_platform_surface(display, config, CANVAS_PIXMAP, pixmap, attributes);
}

/* EGL_KHR_platform_x11 uses EGL 1.5's forms, whose lists are wider. */
static EGLSurface create_from_wide_list(EGLDisplay display, EGLConfig config, CanvasType type,
                                        const void *drawable, const EGLAttrib *attributes) {
    enum { MOST = 16 };
    EGLint narrow[MOST + 1];
    int count = 0;
    for (; attributes && attributes[count] != EGL_NONE; count += 2) {
        if (count == MOST) {
            return EGL_REFUSE(EGL_BAD_ATTRIBUTE, "there are more than %d attributes", MOST / 2);
        }
        narrow[count] = (EGLint)attributes[count];
        narrow[count + 1] = (EGLint)attributes[count + 1];
    }
    narrow[count] = EGL_NONE;
    return create_platform_surface(display, config, type, drawable, narrow);
}

static EGLSurface create_window_surface_1_5(EGLDisplay display, EGLConfig config, void *window,
                                            const EGLAttrib *attributes) {
    EGL_ENTER(eglCreatePlatformWindowSurface);
    return create_from_wide_list(display, config, CANVAS_WINDOW, window, attributes);
}

static EGLSurface create_pixmap_surface_1_5(EGLDisplay display, EGLConfig config, void *pixmap,
                                            const EGLAttrib *attributes) {
    EGL_ENTER(eglCreatePlatformPixmapSurface);
    return create_from_wide_list(display, config, CANVAS_PIXMAP, pixmap, attributes);
}

static EGLSurface create_pbuffer_from_client_buffer(EGLDisplay display, EGLenum type,
                                                    EGLClientBuffer buffer, EGLConfig config,
                                                    const EGLint *attributes) {
    (void)buffer;
    (void)attributes;
    EGL_ENTER(eglCreatePbufferFromClientBuffer);
    if (!egl_find_config(display, config, &(Config){0})) {
        return EGL_NO_SURFACE;
    }
    return EGL_REFUSE(type == EGL_OPENVG_IMAGE ? EGL_BAD_ACCESS : EGL_BAD_PARAMETER,
                      "the only client buffers are OpenVG's, which spangl lacks");
}

static EGLBoolean destroy_surface(EGLDisplay display, EGLSurface surface) {
    EGL_ENTER(eglDestroySurface);
    Canvas *canvas = egl_find_surface(display, surface);
    if (canvas) {
        handle_withdraw(&canvas->handle);
    }
    return canvas != NULL;
}

const NamedFunction egl_surface_functions[] = {
    NAMED_FUNCTION(eglCreatePbufferFromClientBuffer, create_pbuffer_from_client_buffer),
    NAMED_FUNCTION(eglCreatePbufferSurface, create_pbuffer_surface),
    NAMED_FUNCTION(eglCreatePixmapSurface, create_pixmap_surface),
    NAMED_FUNCTION(eglCreatePlatformPixmapSurface, create_pixmap_surface_1_5),
    NAMED_FUNCTION(eglCreatePlatformPixmapSurfaceEXT, create_platform_pixmap_surface),
    NAMED_FUNCTION(eglCreatePlatformWindowSurface, create_window_surface_1_5),
    NAMED_FUNCTION(eglCreatePlatformWindowSurfaceEXT, create_platform_window_surface),
    NAMED_FUNCTION(eglCreateWindowSurface, create_window_surface),
    NAMED_FUNCTION(eglDestroySurface, destroy_surface),
    {0},
};
