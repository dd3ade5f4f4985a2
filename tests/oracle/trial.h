/* Small scenes, written as text, and what the judge says of pictures of them. */
#ifndef TESTS_ORACLE_TRIAL_H
#define TESTS_ORACLE_TRIAL_H

#include "oracle/imitator/profile.h"
#include "tests/support/check.h"
#include "tools/conform/verdict/scene_drawing.h"

enum { TRIAL_SIZE = 16 };

/* Scene text for a quad over the whole target, with s and t from 0 to 1. */
#define TEXTURED_QUAD                                                                              \
    "glBegin(GL_QUADS); glTexCoord2f(0, 0); glVertex2f(0, 0); glTexCoord2f(1, 0);"                 \
    "glVertex2f(16, 0); glTexCoord2f(1, 1); glVertex2f(16, 16); glTexCoord2f(0, 1);"               \
    "glVertex2f(0, 16); glEnd();"

/* A 2 x 1 luminance texture of two texels, which replaces the fragment. */
#define TWO_TEXELS(texels, filter)                                                                 \
    "GLubyte texels[] = {" texels "}; glEnable(GL_TEXTURE_2D);"                                    \
    "glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 2, 1, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, "       \
    "texels);"                                                                                     \
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, " filter ");"                           \
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, " filter ");"

/* The calls, on a cleared target of TRIAL_SIZE whose coordinates are pixels, with z the depth. */
Scene *trial_scene(const char *calls);

/* As the model draws it, under a profile or NULL. */
Picture trial_picture(const Scene *scene, const Profile *profile);

/* The verdict without its pixels. */
Verdict trial_plea(const Scene *scene, const Picture *picture, DriverHabits habits, Plea plea);
Verdict trial_verdict(const Scene *scene, const Picture *picture, DriverHabits habits,
                      DeviationSet excuses);

/* How many pixels are wrong when a driver that is given `set_up` and `asked` draws `set_up` and
 * `drawn`. All must be judged. */
int64_t wrong_pixels(const char *set_up, const char *asked, const char *drawn);

AllowedValues allowed_at(const char *calls, int32_t x, int32_t y);

/* The values that red may have, such as "10..11 200". */
void assert_allowed_red(const char *calls, int32_t x, int32_t y, const char *expected);

#endif
