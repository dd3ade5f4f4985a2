/* A way to a GL implementation: whatever makes its contexts and finds its calls. What a platform
 * loads stays loaded, since drivers leave threads and exit handlers behind. */
#ifndef TOOLS_SCENES_DRIVER_PLATFORM_H
#define TOOLS_SCENES_DRIVER_PLATFORM_H

#include "tools/scenes/driver/config.h"
#include "tools/scenes/scene/contents.h"

typedef struct Platform Platform;
struct Platform {
    /* Makes a fresh context current on a fresh target, in place of the last ones. */
    bool (*open)(Platform *platform, SceneTarget target, Problem *problem);
    GlFunction (*find)(Platform *platform, const char *name);
    void (*read)(uint8_t *rgba); /* as spangl_driver_read(), or NULL */
    void (*destroy)(Platform *platform);
    DriverConfig config; /* as far as it is known without asking GL */
    bool keeps_buffers;  /* whatever SceneTarget.no_depth_stencil says */
};

/* The system's driver, on EGL's surfaceless platform, or on the device platform where that is all
 * there is. What `wanted` leaves open comes as near to the usual config as it can. */
Platform *egl_platform_create(DriverConfig wanted, Problem *problem);

/* A library that exports what <spangl_driver.h> declares. */
Platform *adapter_platform_create(const char *path, Problem *problem);

#endif
