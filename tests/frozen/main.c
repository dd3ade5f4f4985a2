/* Holds spangl's output to the hashes in a file, or with no file prints
 * them. It needs libc alone, so that a cross build runs under an emulator. */
#include <fenv.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend/float_mode.h"
#include "oracle/model/model.h"
#include "raster/raster.h"
#include "tests/frozen/scenes.h"
#include "tools/common/basics/hash.h"
#include "tools/scenes/player/own.h"

#if defined(__x86_64__)
enum { FLUSH_TO_ZERO = 0x8040 }; /* for results and for operands */
#elif defined(__aarch64__)
enum { FLUSH_TO_ZERO = 1 << 24 };
#else
enum { FLUSH_TO_ZERO = 0 };
#endif

typedef struct Setting {
    int32_t threads;
    bool flushes_to_zero; /* and rounds upwards */
} Setting;

static const Setting settings[] = {{1, false}, {2, true}, {5, false}, {16, true}};

static _Noreturn void give_up(const char *cause) {
    fprintf(stderr, "%s\n", cause);
    exit(2);
}

static Scene *record(size_t index) {
    Problem problem;
    Scene *scene = frozen_record(index, &problem);
    if (!scene) {
        give_up(problem.text);
    }
    return scene;
}

static Picture draw_with_model(const Scene *scene) {
    Problem problem;
    Picture picture;
    if (!own_driver_draw(scene, model_create(), NULL, &picture, &problem)) {
        give_up(problem.text);
    }
    return picture;
}

/* The vertex stages, the row kernels and the span kernels all run on `isa`. */
static Picture draw_as_set(const Scene *scene, Isa isa, Setting setting) {
    const FloatMode usual = float_mode_get();
    if (setting.flushes_to_zero) {
        fesetround(FE_UPWARD);
        float_mode_set(float_mode_get() | FLUSH_TO_ZERO);
    }
    const FloatMode callers = float_mode_get();
    Problem problem;
    Picture picture;
    if (!own_driver_draw_with(scene, (RasterOptions){isa, setting.threads}, &picture, &problem)) {
        give_up(problem.text);
    }
    if ((float_mode_get() ^ callers) & FLOAT_MODE_SETTINGS) {
        give_up("drawing changed the caller's floating-point settings");
    }
    fesetround(FE_TONEAREST);
    float_mode_set(usual);
    return picture;
}

static uint64_t hash_and_free(Picture picture) {
    const uint64_t hash = hash_bytes(HASH_START, picture.pixels, picture_bytes(&picture));
    picture_free(&picture);
    return hash;
}

/* The hashes are the model's, so the check also holds the vector kernels to it. */
static void print_hashes(void) {
    for (size_t i = 0; frozen_name(i); i++) {
        Scene *scene = record(i);
        printf("%016" PRIx64 " %s\n", hash_and_free(draw_with_model(scene)), frozen_name(i));
        scene_destroy(scene);
    }
}

static int count_mismatches(size_t index, uint64_t frozen) {
    Scene *scene = record(index);
    int mismatches = 0;
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        for (size_t i = 0; isa_available(isa) && i < sizeof settings / sizeof *settings; i++) {
            const uint64_t hash = hash_and_free(draw_as_set(scene, isa, settings[i]));
            if (hash != frozen && mismatches++ == 0) {
                printf("%s is %016" PRIx64 ", not %016" PRIx64 ", with %s on %d threads%s\n",
                       frozen_name(index), hash, frozen, isa_name(isa), settings[i].threads,
                       settings[i].flushes_to_zero ? " and flush-to-zero" : "");
            }
        }
    }
    scene_destroy(scene);
    return mismatches;
}

static bool check_hashes(FILE *stream) {
    size_t held = 0;
    size_t i = 0;
    for (; frozen_name(i); i++) {
        char hash[17], name[64];
        if (fscanf(stream, "%16s %63s", hash, name) != 2 || strcmp(name, frozen_name(i)) != 0) {
            give_up("the hashes are for other scenes; `make freeze` makes them anew");
        }
        held += count_mismatches(i, strtoull(hash, NULL, 16)) == 0;
    }
    printf("%zu of %zu frozen hashes hold on", held, i);
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        if (isa_available(isa)) {
            printf(" %s", isa_name(isa));
        }
    }
    printf("\n");
    return held == i;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_hashes();
        return EXIT_SUCCESS;
    }
    FILE *stream = fopen(argv[1], "re");
    if (!stream) {
        perror(argv[1]);
        return 2;
    }
    const bool all_hold = check_hashes(stream);
    fclose(stream);
    return all_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
