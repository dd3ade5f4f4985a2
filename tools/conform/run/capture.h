/* A capture: a picture whose notes say which driver drew it, and from which scene.
 * docs/reference/drivers.md describes the format. */
#ifndef TOOLS_CONFORM_RUN_CAPTURE_H
#define TOOLS_CONFORM_RUN_CAPTURE_H

#include "tools/conform/run/sample.h"

/* Captures have this note from release 0.2.0 on, whose suite has more scenes. */
#define SUITE_NOTE "suite"

/* The driver that drew a picture, as the judge needs to know it. */
typedef struct Artist {
    DriverDescription description;
    DriverHabits habits;
} Artist;

/* Adds the notes to the sample's picture. */
bool capture_label(Sample *sample, const char *name, const Artist *artist, Problem *problem);

bool picture_is_capture(const Picture *picture);

/* Whether it is a capture with this scene's hash. */
bool capture_is_of(const Picture *picture, const Scene *scene);

/* Gives the driver. Fails unless the picture is a capture of this scene, in
 * this version of the format. */
bool capture_verify(const Picture *picture, const Scene *scene, DriverDescription *driver,
                    Problem *problem);

/* Verifies the picture of a sample that is not yet lowered, and lowers it as it was when it was
 * drawn. Fails with the sample's problem. */
bool capture_read(Sample *sample, Artist *artist);

/* Loads FOLDER/STEM.png and verifies it. A failure leaves nothing to free. */
bool capture_load(const char *folder, const char *stem, const Scene *scene, Picture *picture,
                  DriverDescription *driver, Problem *problem);

#endif
