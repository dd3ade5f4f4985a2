#include "tools/blend/timing.h"

#include <err.h>
#include <stdlib.h>

#include "base/clock.h"
#include "tools/common/basics/random.h"

enum { TURNS = 5, SHORT_SPANS = 1024, LONGEST_SHORT_SPAN = 31, PAGE = 4096 };
#define TURN_SECONDS 0.004

static const struct {
    const char *name;
    int32_t width, height;
} sizes[SIZE_COUNT] = {
    [SIZE_L1] = {"L1", 1024, 2},
    [SIZE_L2] = {"L2", 1024, 32},
    [SIZE_FRAME] = {"1280x720", 1280, 720},
    [SIZE_MEMORY] = {"memory", 4096, 4096},
    [SIZE_SHORT] = {"short spans", 1024, 2},
};

const char *size_name(Size size) {
    return sizes[size].name;
}

/* Random pixels, so that no loop gains from runs of clear or opaque ones. */
static ImagePair images_for(Size size) {
    static ImagePair pairs[SIZE_COUNT];
    const size_t count = (size_t)sizes[size].width * (size_t)sizes[size].height;
    if (!pairs[size].source) {
        uint32_t *pixels = aligned_alloc(PAGE, 2 * count * sizeof *pixels);
        if (!pixels) {
            err(2, "pixels");
        }
        Random random = {size};
        for (size_t i = 0; i < 2 * count; i++) {
            pixels[i] = random_bits(&random);
        }
        pairs[size] = (ImagePair){pixels, pixels + count, sizes[size].width, sizes[size].height};
    }
    return pairs[size];
}

static double take_turn(const Contender *contender, const Area *areas, int count) {
    double pixels = 0;
    double seconds = 0;
    const double start = seconds_now();
    /* Each round doubles, so that reading the clock costs next to nothing. */
    for (int repeats = 1; seconds < TURN_SECONDS; repeats *= 2) {
        int64_t done = 0;
        for (int repeat = 0; repeat < repeats; repeat++) {
            for (int i = 0; i < count; i++) {
                contender_run(contender, areas[i]);
                done += (int64_t)areas[i].width * areas[i].height;
            }
        }
        pixels += (double)done;
        seconds = seconds_now() - start;
    }
    return pixels / seconds * 1e-6;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void time_contenders(Contender *contenders, int count, Size size, double *speeds) {
    const ImagePair images = images_for(size);
    Area areas[SHORT_SPANS] = {{0, 0, images.width, images.height}};
    Random random = {0};
    for (int i = 0; size == SIZE_SHORT && i < SHORT_SPANS; i++) {
        areas[i] = (Area){.x = random_int(&random, 0, images.width - LONGEST_SHORT_SPAN),
                          .y = i % 2,
                          .height = 1};
        areas[i].width = random_int(&random, 1, LONGEST_SHORT_SPAN);
    }
    double turns[MAX_CONTENDERS][TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        for (int i = 0; i < count; i++) {
            contender_use(&contenders[i], images);
            turns[i][turn] = take_turn(&contenders[i], areas, size == SIZE_SHORT ? SHORT_SPANS : 1);
        }
    }
    for (int i = 0; i < count; i++) {
        qsort(turns[i], TURNS, sizeof turns[i][0], ascending);
        speeds[i] = turns[i][TURNS / 2];
    }
}
