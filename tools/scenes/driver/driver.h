/* Draws scripts on a GL implementation, in this process. One thread uses a driver. */
#ifndef TOOLS_SCENES_DRIVER_DRIVER_H
#define TOOLS_SCENES_DRIVER_DRIVER_H

#include "tools/common/picture/picture.h"
#include "tools/scenes/driver/facts.h"
#include "tools/scenes/driver/script.h"

typedef struct DriverChoice {
    const char *adapter; /* a file, or NULL for the system's EGL */
    DriverConfig config; /* it chooses among EGL's, and describes an adapter's */
    const char *without; /* for abilities_remove(), or NULL */
} DriverChoice;

typedef struct Driver {
    Platform *platform;
    SceneTarget sure_target; /* one that it has made */
} Driver;

/* Leaves a context current. Follow even a failure with driver_close(). */
bool driver_open(Driver *driver, const DriverChoice *choice, Problem *problem);

/* Call it before any drawing. Fails for a driver that gives no pictures. */
bool driver_learn(Driver *driver, Questioning questioning, const char *without, DriverFacts *facts,
                  Problem *problem);

typedef enum {
    DRAWN,
    DRAW_REFUSED,       /* the scene, its context or its picture could not be made */
    DRAW_LACKS_SIZE,    /* the driver makes targets, but not this one */
    DRAW_LACKS_FORMATS, /* it refuses a framebuffer object that the scene uses, as it may */
    DRAW_CRASHED,
    DRAW_HUNG,
} DrawStatus;

/* In a fresh context. Any status but DRAWN comes with the problem, and with nothing to free. */
DrawStatus driver_draw(Driver *driver, const Abilities *abilities, const Script *script,
                       Picture *picture, Problem *problem);

void driver_close(Driver *driver);

#endif
