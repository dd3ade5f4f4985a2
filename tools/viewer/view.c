#include "tools/viewer/view.h"

#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"
#include "tools/common/picture/compare.h"
#include "tools/common/picture/png_file.h"
#include "tools/conform/verdict/explain.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/player/own.h"

enum { MIN_ZOOM = -5, MAX_ZOOM = 6, SCROLL_LINES = 3 };

static const char *current_name(const View *view) {
    return view->names[view->current];
}

static bool load_capture(View *view, Picture *capture) {
    DriverDescription driver;
    if (!png_load(view->capture_path, capture, &view->note)) {
        return false;
    }
    const Picture *ours = &view->pictures[SHOW_OURS];
    if (!same_size(capture, ours)) {
        problem_set(&view->note, "%s is %d by %d, and the scene is %d by %d", view->capture_path,
                    capture->width, capture->height, ours->width, ours->height);
        picture_free(capture);
        return false;
    }
    if (!picture_is_capture(capture)) {
        problem_set(&view->note, "%s", view->capture_path);
    } else if (capture_verify(capture, view->scene, &driver, &view->note)) {
        problem_set(&view->note, "%s", driver.renderer);
    }
    return true;
}

/* What is withheld from the driver is a difference too, so the note names it. */
static void note_driver(View *view, const Sample *sample) {
    const char *lacks = NULL;
    for (size_t i = 0; !lacks && i < sample->scene->case_count; i++) {
        lacks = sample->scopes[i].lacks;
    }
    const char *name = source_artist(view->source)->description.renderer;
    problem_set(&view->note, "%s%s%s", *name ? name : "the driver", lacks ? " lacks " : "",
                lacks ? lacks : "");
}

static bool draw_capture(View *view, Picture *capture) {
    view->source = view->source ? view->source : source_open(&view->driver, &view->note);
    if (!view->source) {
        return false;
    }
    Sample sample;
    source_draw(view->source, view->scene, NULL, &sample);
    if (sample.status == DRAWN) {
        note_driver(view, &sample);
        *capture = sample.picture;
        sample.picture = (Picture){0};
    } else {
        view->note = sample.problem;
    }
    sample_free(&sample);
    return capture->pixels != NULL;
}

static void draw_other_pictures(View *view) {
    const Picture *ours = &view->pictures[SHOW_OURS];
    Picture *capture = &view->pictures[SHOW_CAPTURE];
    if (!(view->capture_path ? load_capture : draw_capture)(view, capture) ||
        view->showing != SHOW_DIFFERENCE) {
        return;
    }
    const Difference difference = compare_pictures(ours, capture, (Tolerance){0});
    problem_set(&view->note, "%s",
                difference.pixels ? describe_difference(ours, capture, difference).text
                                  : "the pictures are the same");
    draw_difference(ours, capture, (Tolerance){0}, &view->pictures[SHOW_DIFFERENCE], &view->note);
}

static void explain(View *view) {
    free(view->explanation);
    view->explanation = NULL;
    size_t size;
    FILE *stream = view->inspecting ? open_memstream(&view->explanation, &size) : NULL;
    if (stream) {
        Problem problem;
        if (!scene_explain(view->scene, view->inspected.x, view->inspected.y, stream, &problem)) {
            fputs(problem.text, stream);
        }
        fclose(stream);
    }
}

static void free_pictures(View *view) {
    for (int i = 0; i < SHOW_COUNT; i++) {
        picture_free(&view->pictures[i]);
    }
}

static void redraw(View *view) {
    if (!view->scene) {
        return;
    }
    free_pictures(view);
    *view->note.text = '\0';
    if (own_driver_render(view->scene, &view->pictures[SHOW_OURS], &view->note) &&
        view->showing != SHOW_OURS) {
        draw_other_pictures(view);
    }
}

static void fit(View *view) {
    const Position room = {view->window.x - PANEL_WIDTH, view->window.y - STATUS_HEIGHT};
    const Picture *picture = &view->pictures[SHOW_OURS];
    view->zoom = MAX_ZOOM;
    while (view->zoom > MIN_ZOOM && (view_scaled(view, picture->width) > room.x ||
                                     view_scaled(view, picture->height) > room.y)) {
        view->zoom--;
    }
    view->corner = (Position){(room.x - view_scaled(view, picture->width)) / 2,
                              (room.y - view_scaled(view, picture->height)) / 2};
}

/* A file with a mistake leaves the last good picture up. */
static void reload(View *view) {
    if (stat(current_name(view), &view->file) != 0) {
        view->file = (struct stat){0};
    }
    Scene *scene = view->demo ? scene_from_demo(view->demo, view->frame, view->pressed, &view->note)
                              : scene_open(current_name(view), &view->note);
    if (!scene) {
        return;
    }
    const Picture old = view->pictures[SHOW_OURS];
    scene_destroy(view->scene);
    view->scene = scene;
    redraw(view);
    if (!same_size(&old, &view->pictures[SHOW_OURS])) {
        view->inspecting = false;
        fit(view);
    }
    explain(view);
}

static void show(View *view, int index) {
    scene_destroy(view->scene);
    free_pictures(view);
    view->scene = NULL;
    view->inspecting = false;
    view->current = (index + view->name_count) % view->name_count;
    view->demo = scene_names_demo(current_name(view));
    reload(view);
}

bool view_open(View *view, Position window, Problem *problem) {
    view->window = window;
    view->pointer = (Position){-1, -1};
    show(view, 0);
    *problem = view->note;
    return view->pictures[SHOW_OURS].pixels || (!view->scene && S_ISREG(view->file.st_mode));
}

void view_close(View *view) {
    free_pictures(view);
    free(view->explanation);
    scene_destroy(view->scene);
    source_close(view->source);
}

/* Editors write in place or rename over the file, and may remove it for a moment first. */
static bool was_saved(const View *view) {
    struct stat now;
    return stat(current_name(view), &now) == 0 && S_ISREG(now.st_mode) &&
           (now.st_ino != view->file.st_ino || now.st_size != view->file.st_size ||
            memcmp(&now.st_mtim, &view->file.st_mtim, sizeof now.st_mtim) != 0);
}

static void next_frame(View *view) {
    view->frame = view->frame < INT32_MAX ? view->frame + 1 : 0;
    reload(view);
}

bool view_tick(View *view) {
    const bool changed = view->demo ? !view->paused : was_saved(view);
    if (changed) {
        (view->demo ? next_frame : reload)(view);
    }
    return changed;
}

/* What is under `anchor` stays there. */
static void zoom_by(View *view, int steps, Position anchor) {
    for (; steps > 0 && view->zoom < MAX_ZOOM; steps--, view->zoom++) {
        view->corner = (Position){2 * view->corner.x - anchor.x, 2 * view->corner.y - anchor.y};
    }
    for (; steps < 0 && view->zoom > MIN_ZOOM; steps++, view->zoom--) {
        view->corner = (Position){(view->corner.x + anchor.x) / 2, (view->corner.y + anchor.y) / 2};
    }
}

static void press_in_demo(View *view, int key) {
    const size_t count = strlen(view->pressed);
    if (view->demo && key > ' ' && key <= '~' && count + 1 < MAX_PRESSES) {
        memcpy(view->pressed + count, (char[]){(char)key, '\0'}, 2);
        reload(view);
    }
}

void view_press(View *view, int key) {
    const Position middle = {(view->window.x - PANEL_WIDTH) / 2,
                             (view->window.y - STATUS_HEIGHT) / 2};
    Position pixel;
    switch (key) {
    case '+':
    case '=':
    case '-':
        zoom_by(view, key == '-' ? -1 : 1,
                view_pixel_at(view, view->pointer, &pixel) ? view->pointer : middle);
        break;
    case '0':
        fit(view);
        break;
    case '\t':
        view->showing = (view->showing + 1) % SHOW_COUNT;
        view->paused = true;
        redraw(view);
        break;
    case ' ':
        view->paused = !view->paused;
        view->inspecting &= view->paused;
        break;
    case '.':
        view->paused = true;
        next_frame(view);
        break;
    case 'r':
        reload(view);
        break;
    case KEY_NEXT:
    case KEY_PREVIOUS:
        *view->pressed = '\0';
        show(view, view->current + (key == KEY_NEXT ? 1 : -1));
        break;
    default:
        press_in_demo(view, key);
    }
}

void view_resize(View *view, Position window) {
    view->window = window;
    fit(view);
}

void view_click(View *view) {
    Position pixel = {0};
    view->inspecting = view_pixel_at(view, view->pointer, &pixel);
    view->inspected = (Position){pixel.x, view->pictures[SHOW_OURS].height - 1 - pixel.y};
    view->paused |= view->inspecting;
    view->scroll = 0;
    explain(view);
}

void view_turn_wheel(View *view, int steps_up) {
    if (view->pointer.x >= view->window.x - PANEL_WIDTH) {
        view->scroll = max_int(view->scroll - SCROLL_LINES * steps_up, 0);
    } else {
        zoom_by(view, steps_up, view->pointer);
    }
}

static int32_t unscaled(const View *view, int32_t length) {
    const int32_t limited = clamp_int(length, -1, PICTURE_MAX_SIZE << MAX_ZOOM);
    return view->zoom >= 0 ? limited >> view->zoom : limited * (1 << -view->zoom);
}

bool view_pixel_at(const View *view, Position place, Position *pixel) {
    const Picture *picture = view_picture(view);
    *pixel = (Position){unscaled(view, place.x - view->corner.x),
                        unscaled(view, place.y - view->corner.y)};
    return place.x >= 0 && place.x < view->window.x - PANEL_WIDTH && place.y >= 0 &&
           place.y < view->window.y - STATUS_HEIGHT && pixel->x >= 0 && pixel->x < picture->width &&
           pixel->y >= 0 && pixel->y < picture->height;
}

const Picture *view_picture(const View *view) {
    return &view->pictures[view->pictures[view->showing].pixels ? view->showing : SHOW_OURS];
}
