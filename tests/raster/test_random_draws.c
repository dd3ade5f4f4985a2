/* The kernels against the model. SPANGL_RANDOM_DRAWS and SPANGL_RANDOM_SEED choose a longer run. */
#include <inttypes.h>
#include <stdlib.h>

#include "oracle/model/model.h"
#include "raster/raster.h"
#include "tests/raster/random_scene.h"
#include "tests/support/check.h"

static const int32_t thread_counts[] = {1, 2, 5};
enum { THREAD_COUNTS = sizeof thread_counts / sizeof *thread_counts };

static uint64_t setting(const char *name, uint64_t otherwise) {
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : otherwise;
}

static bool same_image(const char *name, const Image *expected, const Image *actual) {
    for (int32_t z = 0; expected && z < expected->shape.depth; z++) {
        for (int32_t y = 0; y < expected->shape.height; y++) {
            const uint32_t *right = image_row(expected, y, z);
            const uint32_t *drawn = image_row(actual, y, z);
            for (int32_t x = 0; x < expected->shape.width; x++) {
                if (right[x] != drawn[x]) {
                    print_error("%s (%d, %d) is %08x, not %08x\n", name, x, y, drawn[x], right[x]);
                    return false;
                }
            }
        }
    }
    return true;
}

static bool same_result(const Materials *expected, const Materials *actual) {
    const Target *right = &expected->target;
    const Target *drawn = &actual->target;
    return same_image("colour", right->color[0].image, drawn->color[0].image) &&
           same_image("second colour", right->color[1].image, drawn->color[1].image) &&
           same_image("depth", right->depth.image, drawn->depth.image) &&
           same_image("stencil", right->stencil.image, drawn->stencil.image) &&
           expected->samples_passed == actual->samples_passed;
}

static void check_scene(Backend *model, Backend *rasters[ISA_COUNT][THREAD_COUNTS], uint64_t seed) {
    Materials expected;
    random_scene_draw(model, &expected, seed);
    /* Threads share out only the larger scenes, so a small one takes the counts in turn. */
    const bool large = expected.width * expected.height > 10000;
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        for (uint32_t i = 0; i < THREAD_COUNTS && rasters[isa][i]; i++) {
            if (!large && i != (seed + isa) % THREAD_COUNTS) {
                continue;
            }
            Materials actual;
            random_scene_draw(rasters[isa][i], &actual, seed);
            if (!same_result(&expected, &actual)) {
                fail_msg("seed %" PRIu64 " on %s, %d threads", seed, isa_name(isa),
                         thread_counts[i]);
            }
            materials_release(&actual);
        }
    }
    materials_release(&expected);
}

static void every_instruction_set_and_thread_count_gives_the_models_bytes(void **state) {
    (void)state;
    Backend *model = model_create();
    Backend *rasters[ISA_COUNT][THREAD_COUNTS] = {0};
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        for (int32_t i = 0; i < THREAD_COUNTS && isa_available(isa); i++) {
            rasters[isa][i] = raster_create((RasterOptions){isa, thread_counts[i]});
            assert_non_null(rasters[isa][i]);
        }
    }
    const uint64_t first = setting("SPANGL_RANDOM_SEED", 0);
    const uint64_t scenes = setting("SPANGL_RANDOM_DRAWS", 10000) / RANDOM_SCENE_DRAWS;
    for (uint64_t seed = first; seed < first + scenes; seed++) {
        check_scene(model, rasters, seed);
    }
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        for (int32_t i = 0; i < THREAD_COUNTS && rasters[isa][i]; i++) {
            rasters[isa][i]->destroy(rasters[isa][i]);
        }
    }
    model->destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_and_thread_count_gives_the_models_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
