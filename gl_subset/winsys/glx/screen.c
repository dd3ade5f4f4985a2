#include "gl_subset/winsys/glx/screen.h"

#include <stdlib.h>

static void destroy_screen(Handle *handle) {
    free(handle);
}

/* The default visual, in slot 0, has the config with every buffer. */
static int32_t slot_of(const GlxScreen *screen, Config config) {
    return (int32_t)(CONFIG_COUNT - 1 - config) % screen->visual_count;
}

static void add_duplicate_visuals(GlxScreen *screen, const Visual *original) {
    Display *display = screen->connection->display;
    XVisualInfo pattern = {
        .screen = screen->number,
        .depth = DefaultDepth(display, screen->number),
        .class = TrueColor,
        .red_mask = original->red_mask,
    };
    const long fields = VisualScreenMask | VisualDepthMask | VisualClassMask | VisualRedMaskMask;
    int count = 0;
    XVisualInfo *found = XGetVisualInfo(display, fields, &pattern, &count);
    for (int i = 0; i < count && screen->visual_count < CONFIG_COUNT; i++) {
        if (found[i].visualid != original->visualid) {
            screen->visuals[screen->visual_count++] = found[i].visualid;
        }
    }
    XFree(found);
}

static GlxScreen *create_screen(Display *display, int number) {
    const Visual *visual = connection_visual(display, number);
    Connection *connection = visual && number < GLX_SCREEN_LIMIT ? connection_of(display) : NULL;
    GlxScreen *screen = connection ? malloc(sizeof *screen) : NULL;
    if (!screen) {
        return NULL;
    }
    *screen = (GlxScreen){
        .handle = handle_make(HANDLE_DISPLAY, destroy_screen),
        .connection = connection,
        .number = number,
        .visual_count = 1,
        .visuals = {visual->visualid},
    };
    add_duplicate_visuals(screen, visual);
    for (Config config = 0; config < CONFIG_COUNT; config++) {
        screen->meanings[slot_of(screen, config)] = config;
    }
    handle_publish(&screen->handle, display, (uintptr_t)number + 1);
    return screen;
}

GlxScreen *glx_screen(Display *display, int number) {
    GlxScreen *screen = handle_find(HANDLE_DISPLAY, display, (uintptr_t)number + 1);
    return screen ? screen : create_screen(display, number);
}

VisualID glx_visual_id(const GlxScreen *screen, Config config) {
    return screen->visuals[slot_of(screen, config)];
}

XVisualInfo *glx_give_visual(GlxScreen *screen, Config config) {
    screen->meanings[slot_of(screen, config)] = config;
    XVisualInfo pattern = {.screen = screen->number, .visualid = glx_visual_id(screen, config)};
    int count;
    return XGetVisualInfo(screen->connection->display, VisualScreenMask | VisualIDMask, &pattern,
                          &count);
}

static int32_t find_slot(const GlxScreen *screen, VisualID visual) {
    for (int32_t slot = 0; screen && slot < screen->visual_count; slot++) {
        if (screen->visuals[slot] == visual) {
            return slot;
        }
    }
    return -1;
}

bool glx_offers_visual(const GlxScreen *screen, const Visual *visual) {
    return find_slot(screen, visual->visualid) >= 0;
}

GlxConfig glx_chosen_config(GlxScreen *screen, const Visual *visual) {
    const int32_t slot = find_slot(screen, visual->visualid);
    const bool is_chosen = slot > 0 && screen->visual_count == CONFIG_COUNT;
    return is_chosen ? (GlxConfig){screen, screen->meanings[slot]} : (GlxConfig){0};
}

GlxConfig glx_config_of_visual(Display *display, const XVisualInfo *visual) {
    GlxScreen *screen = visual ? glx_screen(display, visual->screen) : NULL;
    const int32_t slot = screen ? find_slot(screen, visual->visualid) : -1;
    return slot >= 0 ? (GlxConfig){screen, screen->meanings[slot]} : (GlxConfig){0};
}
