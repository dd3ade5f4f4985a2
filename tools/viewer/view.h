/* What the viewer shows, and how it answers the user. It knows nothing of windows. */
#ifndef TOOLS_VIEWER_VIEW_H
#define TOOLS_VIEWER_VIEW_H

#include <sys/stat.h>

#include "tools/conform/run/source.h"
#include "tools/scenes/demos/demo.h"

typedef enum { SHOW_OURS, SHOW_CAPTURE, SHOW_DIFFERENCE, SHOW_COUNT } Showing;

/* Keys with no character. Any other is a character, or one of the demos' arrows. */
enum { KEY_NEXT = 256, KEY_PREVIOUS };

enum { PANEL_WIDTH = 460, STATUS_HEIGHT = 36, MAX_PRESSES = 4096 };

typedef struct Position {
    int32_t x, y;
} Position;

/* Start from zeros, and set the first group. */
typedef struct View {
    const char *const *names; /* for scene_open() */
    int name_count;
    const char *capture_path; /* NULL to draw with the driver */
    SourceOptions driver;
    int32_t frame;
    bool paused;
    char pressed[MAX_PRESSES];

    int current; /* in `names` */
    const Demo *demo;
    struct stat file; /* when it was last read */
    Scene *scene;     /* the last one that had no mistake, or NULL */
    Showing showing;
    Picture pictures[SHOW_COUNT]; /* all zeros where there is none */
    Source *source;
    Problem note; /* for the status bar; may be empty */

    /* Positions in the window count from its top left corner. */
    Position window, pointer;
    int zoom;        /* a pixel is 2^zoom wide */
    Position corner; /* of the picture */

    bool inspecting;
    Position inspected; /* in GL's window coordinates */
    char *explanation;
    int32_t scroll; /* lines of the panel */
} View;

/* Fails when the first scene cannot be opened at all. One with a mistake is shown as such. */
bool view_open(View *view, Position window, Problem *problem);
void view_close(View *view);

/* Moves a demo on, or reads a file that was saved. True when there is something new to show. */
bool view_tick(View *view);

void view_press(View *view, int key);
void view_resize(View *view, Position window);

/* These act at View.pointer. */
void view_click(View *view);
void view_turn_wheel(View *view, int steps_up);

/* The picture's pixel at a place in the window, with y from the top. False when there is none. */
bool view_pixel_at(const View *view, Position place, Position *pixel);

/* The picture to show, which is ours when the wanted one is missing. */
const Picture *view_picture(const View *view);

/* A length in the picture, in the window. */
static inline int32_t view_scaled(const View *view, int32_t length) {
    return view->zoom >= 0 ? length * (1 << view->zoom) : length >> -view->zoom;
}

#endif
