/* A capture: a picture whose notes say which driver drew it, and from which scene.
 * docs/reference/conform.md describes the format. */
#ifndef TOOLS_CONFORM_RUN_CAPTURE_H
#define TOOLS_CONFORM_RUN_CAPTURE_H

#include "tools/scenes/player/system.h"

/* Adds the notes. */
bool capture_label(Picture *picture, const char *name, const Scene *scene,
                   const DriverDescription *driver, Problem *problem);

bool picture_is_capture(const Picture *picture);

/* Gives the driver. Fails unless the picture is a capture of this scene, in
 * this version of the format. */
bool capture_verify(const Picture *picture, const Scene *scene, DriverDescription *driver,
                    Problem *problem);

/* Loads FOLDER/STEM.png and verifies it. A failure leaves nothing to free. */
bool capture_load(const char *folder, const char *stem, const Scene *scene, Picture *picture,
                  DriverDescription *driver, Problem *problem);

#endif
