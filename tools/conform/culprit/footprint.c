#include "tools/conform/culprit/footprint.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/context/context.h"
#include "tools/scenes/player/own.h"

/* Calls `before` and `after` around the draws, when the surface is up to date. */
typedef struct DrawWatch {
    DrawSpans draws;
    const bool *is_watched; /* NULL for all */
    void (*before)(void *user, const Surface *surface);
    void (*after)(void *user, const Surface *surface, size_t draw);
    void *user;
    size_t next;
} DrawWatch;

static const Surface *finished_surface(void) {
    context_finish(current_context);
    return current_context->draw_surface;
}

static bool watches_next(const DrawWatch *watch) {
    return !watch->is_watched || watch->is_watched[watch->next];
}

static void before_call(void *user, size_t call) {
    const DrawWatch *watch = user;
    if (watch->next < watch->draws.count && call == watch->draws.items[watch->next].first &&
        watches_next(watch)) {
        watch->before(watch->user, finished_surface());
    }
}

static void after_call(void *user, size_t call) {
    DrawWatch *watch = user;
    if (watch->next < watch->draws.count && call + 1 == watch->draws.items[watch->next].end) {
        if (watches_next(watch)) {
            watch->after(watch->user, finished_surface(), watch->next);
        }
        watch->next++;
    }
}

static bool watch_draws(const Scene *scene, DrawWatch *watch, Problem *problem) {
    RasterOptions options;
    return own_driver_threadless_options(&options, problem) &&
           own_driver_draw(scene, raster_create(options),
                           &(PlayObserver){before_call, after_call, watch}, NULL, problem);
}

typedef struct PixelWatch {
    int32_t x, y;
    uint64_t before;
    bool *is_reached;
} PixelWatch;

static uint64_t pixel_of(const PixelWatch *watch, const Surface *surface) {
    const Image *depth = surface->depth_stencil;
    return (uint64_t)(depth ? image_row(depth, watch->y, 0)[watch->x] : 0) << 32 |
           image_row(surface->front, watch->y, 0)[watch->x];
}

static void note_pixel(void *user, const Surface *surface) {
    ((PixelWatch *)user)->before = pixel_of(user, surface);
}

static void compare_pixel(void *user, const Surface *surface, size_t draw) {
    const PixelWatch *watch = user;
    watch->is_reached[draw] = pixel_of(watch, surface) != watch->before;
}

bool footprints_at(const Scene *scene, DrawSpans draws, int32_t x, int32_t y, bool *is_reached,
                   Problem *problem) {
    PixelWatch pixel = {x, y};
    pixel.is_reached = is_reached;
    return watch_draws(scene, &(DrawWatch){draws, NULL, note_pixel, compare_pixel, &pixel},
                       problem);
}

typedef struct Matching {
    const Verdict *verdict;
    uint32_t *before; /* the colours, in the verdict's order */
    double best_score;
    size_t best;
} Matching;

static void note_picture(void *user, const Surface *surface) {
    const Matching *matching = user;
    const size_t width = (size_t)surface->width;
    for (int32_t y = 0; y < surface->height; y++) {
        memcpy(matching->before + (size_t)y * width, image_row(surface->front, y, 0),
               width * sizeof *matching->before);
    }
}

/* The score is the share of its pixels that are wrong, times their number. Of equals, the later
 * draw is the one that shows. */
static void compare_picture(void *user, const Surface *surface, size_t draw) {
    Matching *matching = user;
    double changed = 0, wrong = 0;
    for (size_t at = 0, y = 0; y < (size_t)surface->height; y++) {
        const uint32_t *row = image_row(surface->front, (int32_t)y, 0);
        for (int32_t x = 0; x < surface->width; x++, at++) {
            changed += row[x] != matching->before[at];
            wrong += row[x] != matching->before[at] &&
                     matching->verdict->pixels[at].status == PIXEL_WRONG;
        }
    }
    if (wrong > 0 && wrong * wrong / changed >= matching->best_score) {
        matching->best_score = wrong * wrong / changed;
        matching->best = draw;
    }
}

bool footprints_match(const Scene *scene, DrawSpans draws, const bool *is_marked,
                      const Verdict *verdict, size_t *best, Problem *problem) {
    const size_t count = (size_t)scene->target.width * (size_t)scene->target.height;
    Matching matching = {verdict, malloc(count * sizeof(uint32_t)), .best = draws.count};
    DrawWatch watch = {draws, is_marked, note_picture, compare_picture, &matching};
    const bool fine =
        matching.before ? watch_draws(scene, &watch, problem) : fail_out_of_memory(problem);
    free(matching.before);
    *best = matching.best;
    return fine;
}
