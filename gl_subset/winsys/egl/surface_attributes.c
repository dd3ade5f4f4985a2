/* EGL 1.4 sections 3.5.6 and 3.6: what a surface is asked and told. */
#include "gl_subset/winsys/egl/display.h"
#include "gl_subset/winsys/present.h"

EGLint egl_render_buffer(const Canvas *canvas) {
    const bool is_back = canvas->type == CANVAS_PBUFFER || canvas->config & CONFIG_DOUBLE_BUFFER;
    return is_back ? EGL_BACK_BUFFER : EGL_SINGLE_BUFFER;
}

static EGLBoolean query_surface(EGLDisplay display, EGLSurface surface, EGLint attribute,
                                EGLint *value) {
    EGL_ENTER(eglQuerySurface);
    Canvas *canvas = egl_find_surface(display, surface);
    if (!canvas || !egl_has_result(value)) {
        return EGL_FALSE;
    }
    /* A thread that is drawing to the surface resizes it when it is ready. */
    if ((attribute == EGL_WIDTH || attribute == EGL_HEIGHT) && !client_canvas_is_busy(canvas)) {
        present_follow_window(canvas);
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
        {EGL_SWAP_BEHAVIOR, canvas->may_lose_contents ? EGL_BUFFER_DESTROYED : EGL_BUFFER_PRESERVED,
         false},
        {EGL_MULTISAMPLE_RESOLVE, EGL_MULTISAMPLE_RESOLVE_DEFAULT, false},
        {EGL_VG_ALPHA_FORMAT, EGL_VG_ALPHA_FORMAT_NONPRE, false},
        {EGL_VG_COLORSPACE, EGL_VG_COLORSPACE_sRGB, false},
        {EGL_LARGEST_PBUFFER, canvas->largest_pbuffer, true},
        {EGL_MIPMAP_LEVEL, canvas->mipmap_level, true},
        {EGL_MIPMAP_TEXTURE, canvas->mipmap_texture, true},
        {EGL_TEXTURE_FORMAT, canvas->texture_format, true},
        {EGL_TEXTURE_TARGET,
         canvas->texture_format == EGL_NO_TEXTURE ? EGL_NO_TEXTURE : EGL_TEXTURE_2D, true},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (rows[i].name == attribute) {
            if (canvas->type == CANVAS_PBUFFER || !rows[i].pbuffer_only) {
                *value = rows[i].value;
            }
            return EGL_TRUE;
        }
    }
    return egl_bad_attribute(attribute);
}

static EGLBoolean surface_attrib(EGLDisplay display, EGLSurface surface, EGLint attribute,
                                 EGLint value) {
    EGL_ENTER(eglSurfaceAttrib);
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
               egl_bad_value(value == EGL_MULTISAMPLE_RESOLVE_BOX ? EGL_BAD_MATCH
                                                                  : EGL_BAD_PARAMETER,
                             attribute, value);
    case EGL_SWAP_BEHAVIOR:
        if (value != EGL_BUFFER_PRESERVED && value != EGL_BUFFER_DESTROYED) {
            return egl_bad_value(EGL_BAD_PARAMETER, attribute, value);
        }
        canvas->may_lose_contents = value == EGL_BUFFER_DESTROYED;
        return EGL_TRUE;
    default:
        return egl_bad_attribute(attribute);
    }
}

/* No config offers binding to a texture, as section 3.6.3 allows. */
static bool refuse_texture(EGLDisplay display, EGLSurface surface, EGLint buffer) {
    const Canvas *canvas = egl_find_surface(display, surface);
    if (!canvas) {
        return false;
    }
    if (buffer != EGL_BACK_BUFFER) {
        return EGL_FAIL(EGL_BAD_PARAMETER, "the buffer is not EGL_BACK_BUFFER");
    }
    return EGL_FAIL(canvas->texture_format == EGL_NO_TEXTURE ? EGL_BAD_MATCH : EGL_BAD_SURFACE,
                    "spangl cannot bind a surface as a texture");
}

static EGLBoolean bind_tex_image(EGLDisplay display, EGLSurface surface, EGLint buffer) {
    EGL_ENTER(eglBindTexImage);
    if (!client_current()) {
        return egl_find_display(display) != NULL;
    }
    return refuse_texture(display, surface, buffer);
}

static EGLBoolean release_tex_image(EGLDisplay display, EGLSurface surface, EGLint buffer) {
    EGL_ENTER(eglReleaseTexImage);
    return refuse_texture(display, surface, buffer);
}

const NamedFunction egl_surface_attribute_functions[] = {
    NAMED_FUNCTION(eglBindTexImage, bind_tex_image),
    NAMED_FUNCTION(eglQuerySurface, query_surface),
    NAMED_FUNCTION(eglReleaseTexImage, release_tex_image),
    NAMED_FUNCTION(eglSurfaceAttrib, surface_attrib),
    {0},
};
