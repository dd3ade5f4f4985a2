/* EGL 1.4 sections 3.5 and 3.6: surfaces. No config offers binding to a texture. */
#include "gl_subset/winsys/client.h"
#include "gl_subset/winsys/egl/display.h"

typedef struct SurfaceRequest {
    CanvasType type;
    Extent size;
    bool largest, single_buffered;
} SurfaceRequest;

Canvas *egl_find_surface(EGLDisplay display, EGLSurface surface) {
    if (!egl_find_display(display)) {
        return NULL;
    }
    Canvas *canvas = handle_find(HANDLE_CANVAS, display, (uintptr_t)surface);
    return canvas ? canvas : egl_refuse(EGL_BAD_SURFACE);
}

EGLint egl_render_buffer(const Canvas *canvas) {
    const bool is_back = canvas->type == CANVAS_PBUFFER || canvas->config & CONFIG_DOUBLE_BUFFER;
    return is_back ? EGL_BACK_BUFFER : EGL_SINGLE_BUFFER;
}

static EGLint read_pbuffer_attribute(SurfaceRequest *request, EGLint name, EGLint value) {
    switch (name) {
    case EGL_WIDTH:
        request->size.width = value;
        return value < 0 ? EGL_BAD_PARAMETER : EGL_SUCCESS;
    case EGL_HEIGHT:
        request->size.height = value;
        return value < 0 ? EGL_BAD_PARAMETER : EGL_SUCCESS;
    case EGL_LARGEST_PBUFFER:
        request->largest = value;
        return EGL_SUCCESS;
    case EGL_TEXTURE_FORMAT:
    case EGL_TEXTURE_TARGET:
        return value == EGL_NO_TEXTURE ? EGL_SUCCESS : EGL_BAD_ATTRIBUTE;
    case EGL_MIPMAP_TEXTURE:
        return EGL_SUCCESS;
    default:
        return EGL_BAD_ATTRIBUTE;
    }
}

static EGLint read_attribute(SurfaceRequest *request, EGLint name, EGLint value) {
    if (name == EGL_VG_COLORSPACE) {
        return value == EGL_VG_COLORSPACE_sRGB ? EGL_SUCCESS : EGL_BAD_MATCH;
    }
    if (name == EGL_VG_ALPHA_FORMAT) {
        return value == EGL_VG_ALPHA_FORMAT_NONPRE ? EGL_SUCCESS : EGL_BAD_MATCH;
    }
    if (request->type == CANVAS_PBUFFER) {
        return read_pbuffer_attribute(request, name, value);
    }
    if (request->type == CANVAS_PIXMAP) {
        return EGL_BAD_ATTRIBUTE;
    }
    request->single_buffered = value == EGL_SINGLE_BUFFER;
    const bool is_buffer = value == EGL_SINGLE_BUFFER || value == EGL_BACK_BUFFER;
    return name == EGL_RENDER_BUFFER && is_buffer ? EGL_SUCCESS : EGL_BAD_ATTRIBUTE;
}

static bool read_request(SurfaceRequest *request, const EGLint *attributes) {
    for (; attributes && attributes[0] != EGL_NONE; attributes += 2) {
        if (!egl_report(read_attribute(request, attributes[0], attributes[1]))) {
            return false;
        }
    }
    return true;
}

static EGLSurface publish(EGLDisplay display, Canvas *canvas) {
    if (!canvas) {
        return egl_refuse(EGL_BAD_ALLOC);
    }
    handle_publish(&canvas->handle, display, (uintptr_t)canvas);
    return canvas;
}

static EGLSurface create_pbuffer_surface(EGLDisplay display, EGLConfig config_name,
                                         const EGLint *attributes) {
    HOLD_HANDLE_LOCK();
    Config config;
    SurfaceRequest request = {.type = CANVAS_PBUFFER};
    if (!egl_find_config(display, config_name, &config) || !read_request(&request, attributes)) {
        return EGL_NO_SURFACE;
    }
    return publish(display, canvas_create_pbuffer(config, request.size, request.largest));
}

static bool is_taken(const EglDisplay *display, uintptr_t drawable) {
    for (const Canvas *canvas = NULL; (canvas = handle_next(HANDLE_CANVAS, canvas));) {
        if (canvas->handle.display == display && canvas->native == drawable) {
            return true;
        }
    }
    return false;
}

static EGLSurface create_native_surface(EGLDisplay name, EGLConfig config_name, CanvasType type,
                                        uintptr_t drawable, const EGLint *attributes) {
    HOLD_HANDLE_LOCK();
    const EGLint missing = type == CANVAS_WINDOW ? EGL_BAD_NATIVE_WINDOW : EGL_BAD_NATIVE_PIXMAP;
    EglDisplay *display = egl_find_display(name);
    Config config;
    SurfaceRequest request = {.type = type, .single_buffered = type == CANVAS_PIXMAP};
    if (!display || !egl_report(display->windows && drawable ? EGL_SUCCESS : missing) ||
        !egl_find_config(name, config_name, &config) || !read_request(&request, attributes) ||
        !egl_report(is_taken(display, drawable) ? EGL_BAD_ALLOC : EGL_SUCCESS)) {
        return EGL_NO_SURFACE;
    }
    Presenter *presenter = display->windows->create_presenter(display, drawable, &request.size);
    if (!presenter) {
        return egl_refuse(missing);
    }
    config |= request.single_buffered ? 0 : CONFIG_DOUBLE_BUFFER;
    Canvas *canvas = canvas_create(type, config, request.size, presenter);
    if (canvas) {
        canvas->native = drawable;
    }
    return publish(display, canvas);
}

static EGLSurface create_window_surface(EGLDisplay display, EGLConfig config,
                                        EGLNativeWindowType window, const EGLint *attributes) {
    return create_native_surface(display, config, CANVAS_WINDOW, window, attributes);
}

static EGLSurface create_pixmap_surface(EGLDisplay display, EGLConfig config,
                                        EGLNativePixmapType pixmap, const EGLint *attributes) {
    return create_native_surface(display, config, CANVAS_PIXMAP, pixmap, attributes);
}

/* EGL_EXT_platform_x11 passes a pointer to the XID. */
static uintptr_t drawable_at(const unsigned long *id) {
    return id ? *id : 0;
}

static EGLSurface create_platform_window_surface(EGLDisplay display, EGLConfig config, void *window,
                                                 const EGLint *attributes) {
    return create_window_surface(display, config, drawable_at(window), attributes);
}

static EGLSurface create_platform_pixmap_surface(EGLDisplay display, EGLConfig config, void *pixmap,
                                                 const EGLint *attributes) {
    return create_pixmap_surface(display, config, drawable_at(pixmap), attributes);
}

/* EGL 1.5's form, which xscreensaver calls without checking the version. */
static EGLSurface create_window_surface_1_5(EGLDisplay display, EGLConfig config, void *window,
                                            const EGLAttrib *attributes) {
    enum { MOST = 16 };
    EGLint narrow[MOST + 1];
    int count = 0;
    for (; attributes && attributes[count] != EGL_NONE; count += 2) {
        if (count == MOST) {
            return egl_refuse(EGL_BAD_ATTRIBUTE);
        }
        narrow[count] = (EGLint)attributes[count];
        narrow[count + 1] = (EGLint)attributes[count + 1];
    }
    narrow[count] = EGL_NONE;
    return create_platform_window_surface(display, config, window, narrow);
}

/* The only type of client buffer is OpenVG's. */
static EGLSurface create_pbuffer_from_client_buffer(EGLDisplay display, EGLenum type,
                                                    EGLClientBuffer buffer, EGLConfig config,
                                                    const EGLint *attributes) {
    (void)type;
    (void)buffer;
    (void)attributes;
    HOLD_HANDLE_LOCK();
    return egl_find_config(display, config, &(Config){0}) ? egl_refuse(EGL_BAD_PARAMETER)
                                                          : EGL_NO_SURFACE;
}

static EGLBoolean destroy_surface(EGLDisplay display, EGLSurface surface) {
    HOLD_HANDLE_LOCK();
    Canvas *canvas = egl_find_surface(display, surface);
    if (canvas) {
        handle_withdraw(&canvas->handle);
    }
    return canvas != NULL;
}

static EGLBoolean query_surface(EGLDisplay display, EGLSurface surface, EGLint attribute,
                                EGLint *value) {
    HOLD_HANDLE_LOCK();
    Canvas *canvas = egl_find_surface(display, surface);
    if (!canvas || !egl_report(value ? EGL_SUCCESS : EGL_BAD_PARAMETER)) {
        return EGL_FALSE;
    }
    if (attribute == EGL_WIDTH || attribute == EGL_HEIGHT) {
        canvas_follow_window(canvas);
        client_follow_canvases();
    }
    /* Table 3.5. Asking a window about a pbuffer's attribute succeeds and changes nothing. */
    const struct {
        EGLint name, value;
        bool pbuffer_only;
    } rows[] = {
        {EGL_CONFIG_ID, egl_config_id(canvas->config), false},
        {EGL_WIDTH, canvas->size.width, false},
        {EGL_HEIGHT, canvas->size.height, false},
        {EGL_HORIZONTAL_RESOLUTION, EGL_UNKNOWN, false},
        {EGL_VERTICAL_RESOLUTION, EGL_UNKNOWN, false},
        {EGL_PIXEL_ASPECT_RATIO, EGL_UNKNOWN, false},
        {EGL_RENDER_BUFFER, egl_render_buffer(canvas), false},
        {EGL_SWAP_BEHAVIOR, canvas->swap_may_destroy ? EGL_BUFFER_DESTROYED : EGL_BUFFER_PRESERVED,
         false},
        {EGL_MULTISAMPLE_RESOLVE, EGL_MULTISAMPLE_RESOLVE_DEFAULT, false},
        {EGL_VG_ALPHA_FORMAT, EGL_VG_ALPHA_FORMAT_NONPRE, false},
        {EGL_VG_COLORSPACE, EGL_VG_COLORSPACE_sRGB, false},
        {EGL_LARGEST_PBUFFER, canvas->largest_pbuffer, true},
        {EGL_MIPMAP_LEVEL, canvas->mipmap_level, true},
        {EGL_MIPMAP_TEXTURE, EGL_FALSE, true},
        {EGL_TEXTURE_FORMAT, EGL_NO_TEXTURE, true},
        {EGL_TEXTURE_TARGET, EGL_NO_TEXTURE, true},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (rows[i].name == attribute) {
            if (canvas->type == CANVAS_PBUFFER || !rows[i].pbuffer_only) {
                *value = rows[i].value;
            }
            return EGL_TRUE;
        }
    }
    return egl_report(EGL_BAD_ATTRIBUTE);
}

static EGLBoolean surface_attrib(EGLDisplay display, EGLSurface surface, EGLint attribute,
                                 EGLint value) {
    HOLD_HANDLE_LOCK();
    Canvas *canvas = egl_find_surface(display, surface);
    if (!canvas) {
        return EGL_FALSE;
    }
    switch (attribute) {
    case EGL_MIPMAP_LEVEL:
        canvas->mipmap_level = value;
        return EGL_TRUE;
    case EGL_MULTISAMPLE_RESOLVE:
        return value == EGL_MULTISAMPLE_RESOLVE_DEFAULT ||
               egl_report(value == EGL_MULTISAMPLE_RESOLVE_BOX ? EGL_BAD_MATCH : EGL_BAD_PARAMETER);
    case EGL_SWAP_BEHAVIOR:
        if (value != EGL_BUFFER_PRESERVED && value != EGL_BUFFER_DESTROYED) {
            return egl_report(EGL_BAD_PARAMETER);
        }
        canvas->swap_may_destroy = value == EGL_BUFFER_DESTROYED;
        return EGL_TRUE;
    default:
        return egl_report(EGL_BAD_ATTRIBUTE);
    }
}

static EGLBoolean bind_or_release_tex_image(EGLDisplay display, EGLSurface surface, EGLint buffer) {
    HOLD_HANDLE_LOCK();
    const Canvas *canvas = egl_find_surface(display, surface);
    if (!canvas || !egl_report(buffer == EGL_BACK_BUFFER ? EGL_SUCCESS : EGL_BAD_PARAMETER)) {
        return EGL_FALSE;
    }
    return egl_report(canvas->type == CANVAS_PBUFFER ? EGL_BAD_MATCH : EGL_BAD_SURFACE);
}

const NamedFunction egl_surface_functions[] = {
    NAMED_FUNCTION(eglBindTexImage, bind_or_release_tex_image),
    NAMED_FUNCTION(eglCreatePbufferFromClientBuffer, create_pbuffer_from_client_buffer),
    NAMED_FUNCTION(eglCreatePbufferSurface, create_pbuffer_surface),
    NAMED_FUNCTION(eglCreatePixmapSurface, create_pixmap_surface),
    NAMED_FUNCTION(eglCreatePlatformPixmapSurfaceEXT, create_platform_pixmap_surface),
    NAMED_FUNCTION(eglCreatePlatformWindowSurface, create_window_surface_1_5),
    NAMED_FUNCTION(eglCreatePlatformWindowSurfaceEXT, create_platform_window_surface),
    NAMED_FUNCTION(eglCreateWindowSurface, create_window_surface),
    NAMED_FUNCTION(eglDestroySurface, destroy_surface),
    NAMED_FUNCTION(eglQuerySurface, query_surface),
    NAMED_FUNCTION(eglReleaseTexImage, bind_or_release_tex_image),
    NAMED_FUNCTION(eglSurfaceAttrib, surface_attrib),
    {0},
};
