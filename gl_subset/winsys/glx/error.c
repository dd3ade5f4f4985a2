/* GLX reports mistakes as X errors. No server sees our requests, so the errors start here. */
#include "gl_subset/winsys/glx/screen.h"

static void deliver(Display *display, uint8_t request, int error, int opcode, XID resource) {
    LockDisplay(display);
    xError packet = {
        .type = X_Error,
        .errorCode = (BYTE)error,
        .sequenceNumber = (CARD16)display->request,
        .resourceID = (CARD32)resource,
        .minorCode = request,
        .majorCode = (CARD8)opcode,
    };
    _XError(display, &packet);
    UnlockDisplay(display);
}

void glx_raise_core(Display *display, uint8_t request, uint8_t error, XID resource) {
    int opcode = 0, first_event, first_error;
    XQueryExtension(display, GLX_EXTENSION_NAME, &opcode, &first_event, &first_error);
    deliver(display, request, error, opcode, resource);
}

/* A server without GLX has no numbers for GLX's own errors. */
void glx_raise(Display *display, uint8_t request, uint8_t error, XID resource) {
    int opcode = 0, first_event, first_error;
    const bool has_glx =
        XQueryExtension(display, GLX_EXTENSION_NAME, &opcode, &first_event, &first_error);
    deliver(display, request, has_glx ? first_error + error : BadValue, opcode, resource);
}
