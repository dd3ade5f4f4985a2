/* Stands in for x11.c in a build without Xlib. */
#include "gl_subset/winsys/egl/display.h"

const EglWindowSystem *const egl_x11 = NULL;
const char egl_platform_extensions[] = "EGL_EXT_platform_device EGL_MESA_platform_surfaceless";
