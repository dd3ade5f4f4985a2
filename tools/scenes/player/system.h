/* Draws scenes with the system's GL, through EGL: on the surfaceless platform, or on the device
 * platform where that is all there is. libEGL is loaded only when a driver is opened. */
#ifndef TOOLS_SCENES_PLAYER_SYSTEM_H
#define TOOLS_SCENES_PLAYER_SYSTEM_H

#include "tools/common/picture/picture.h"
#include "tools/scenes/player/play.h"

typedef struct SystemDriver SystemDriver;

typedef struct DriverDescription {
    char vendor[256], renderer[256], version[256];
    int32_t red_bits, green_bits, blue_bits, alpha_bits, depth_bits, stencil_bits;
    int32_t subpixel_bits, texture_units;
} DriverDescription;

typedef struct DriverTitle {
    char text[1024];
} DriverTitle;

/* One line that tells it from other drivers. */
DriverTitle driver_title(const DriverDescription *driver);

/* NULL with the problem. One thread uses a driver, and a forked child opens its own. */
SystemDriver *system_driver_open(Problem *problem);

const DriverDescription *system_driver_description(const SystemDriver *driver);

/* Each scene gets a new context and a new pbuffer, cleared as spangl's surfaces start. */
bool system_driver_draw(SystemDriver *driver, const Scene *scene, Picture *picture,
                        Problem *problem);

/* Accepts NULL. */
void system_driver_close(SystemDriver *driver);

#endif
