/* GLX reports mistakes as X errors. No server sees our requests, so the errors start here. */
#include "gl_subset/winsys/glx/screen.h"

static _Thread_local struct {
    Display *display;
    uint8_t request;
} call;

void glx_begin(Display *display, const char *name, uint8_t request) {
    refusal_begin(name);
    call.display = display;
    call.request = request;
}

static const char *error_name(int error) {
    static const char *const core[] = {
        [BadValue] = "BadValue", [BadWindow] = "BadWindow", [BadPixmap] = "BadPixmap",
        [BadFont] = "BadFont",   [BadMatch] = "BadMatch",   [BadAccess] = "BadAccess",
        [BadAlloc] = "BadAlloc",
    };
    static const char *const own[] = {
        [GLXBadContext] = "GLXBadContext",
        [GLXBadContextState] = "GLXBadContextState",
        [GLXBadDrawable] = "GLXBadDrawable",
        [GLXBadPixmap] = "GLXBadPixmap",
        [GLXBadCurrentDrawable] = "GLXBadCurrentDrawable",
        [GLXBadFBConfig] = "GLXBadFBConfig",
        [GLXBadPbuffer] = "GLXBadPbuffer",
        [GLXBadWindow] = "GLXBadWindow",
        [GLXBadProfileARB] = "GLXBadProfileARB",
    };
    return error < GLX_OWN ? core[error] : own[error - GLX_OWN];
}

/* A server without GLX has no numbers for GLX's own errors. */
static void deliver(Display *display, int error, XID resource) {
    int opcode = 0, first_event, first_error;
    const bool has_glx =
        XQueryExtension(display, GLX_EXTENSION_NAME, &opcode, &first_event, &first_error);
    if (error >= GLX_OWN) {
        error = has_glx ? first_error + error - GLX_OWN : BadValue;
    }
    LockDisplay(display);
    xError packet = {
        .type = X_Error,
        .errorCode = (BYTE)error,
        .sequenceNumber = (CARD16)display->request,
        .resourceID = (CARD32)resource,
        .minorCode = call.request,
        .majorCode = (CARD8)opcode,
    };
    _XError(display, &packet);
    UnlockDisplay(display);
}

/* The cause comes first, since the default handler exits. */
void glx_raise(int error, XID resource, const char *cause, ...) {
    va_list arguments;
    va_start(arguments, cause);
    refuse_with(error_name(error), cause, arguments);
    va_end(arguments);
    if (call.display) {
        deliver(call.display, error, resource);
    }
}
