/* One thing to time, in plain GL, so that it runs on any driver. */
#ifndef BENCH_FRAMES_CASE_H
#define BENCH_FRAMES_CASE_H

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <stdbool.h>

enum { WIDTH = 1280, HEIGHT = 720 };

typedef struct Case Case;

struct Case {
    const char *name; /* NULL ends a list */
    /* Both start with one unit to the pixel. A frame's picture depends on its number alone. */
    void (*set_up)(const Case *self);
    void (*draw)(const Case *self, int frame);
    int variant;
    bool depth;        /* llvmpipe's fastest path needs a target without a depth buffer */
    int width, height; /* 0 for WIDTH and HEIGHT */
};

/* Whole scenes. */
extern const Case layer_cases[], sprite_cases[], world_cases[];
/* Single features. */
extern const Case mesh_cases[], stage_cases[], transfer_cases[];

#endif
