/* A driver with known defects, for the tests of the commands that use one. */
#ifndef TESTS_SUPPORT_UNRELIABLE_DRIVER_H
#define TESTS_SUPPORT_UNRELIABLE_DRIVER_H

/* Makes vendor/unreliable.c the only EGL driver of every later command. */
void use_unreliable_driver(void);

/* Scenes of 4 x 4 pixels. On that driver the first is right, and the others are as they say. */
#define GOOD_SCENE "target(4, 4);\nglColor4ub(10, 20, 30, 40);\nglRectf(-1, -1, 1, 0);\n"
#define CRASHING_SCENE GOOD_SCENE "glLineWidth(13);\n"
#define HANGING_SCENE GOOD_SCENE "glLineWidth(14);\n"
#define WRONG_SCENE                                                                                \
    "target(4, 4);\nglClearColor(0.4f, 0.4f, 0.4f, 0);\nglClear(GL_COLOR_BUFFER_BIT);\n"           \
    "glEnable(GL_BLEND);\nglBlendFunc(GL_DST_ALPHA, GL_SRC_COLOR);\n"                              \
    "glColor3f(1, 1, 0);\nglRectf(0, 0, 0.5f, 0.5f);\n"

#endif
