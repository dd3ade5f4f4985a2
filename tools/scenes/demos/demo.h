/* The five demos: plain GL programs that draw into the current context.
 * Inside the tools their calls are recorded; see tools/scenes/recorder/record.h. */
#ifndef TOOLS_SCENES_DEMOS_DEMO_H
#define TOOLS_SCENES_DEMOS_DEMO_H

#include <stdbool.h>
#include <stdint.h>

/* A key is its lower-case character, or one of these. */
enum { KEY_LEFT = '<', KEY_RIGHT = '>', KEY_UP = '^', KEY_DOWN = 'v' };

typedef struct Demo {
    const char *name;
    int32_t width, height;
    bool needs_depth;
    const char *keys; /* what its keys do, in a line */
    /* Once for each context, which must be new. */
    void (*set_up)(void);
    /* Draws a frame, from 0 up, as it looks after the keys in `pressed`. Any order of calls will
     * do: nothing carries over from one frame to the next. */
    void (*draw)(int32_t frame, const char *pressed);
} Demo;

extern const Demo sprites_demo, text_demo, texenv_demo, masking_demo, blending_demo;

enum { DEMO_COUNT = 5 };

/* In that order. */
extern const Demo *const demos[DEMO_COUNT];

/* NULL when there is none. */
const Demo *demo_find(const char *name);

#endif
