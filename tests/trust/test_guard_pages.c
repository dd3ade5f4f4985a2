/* Every image, queue and buffer lies next to a page that faults. Vector loads and gathers that
 * stray, which sanitizers do not see, end these tests. */
#include <sys/syscall.h>
#include <unistd.h>

#include "tests/raster/random_scene.h"
#include "tests/support/check.h"
#include "tests/trust/allocator.h"
#include "tests/trust/call_stream.h"

enum { SCENES = 150, PROGRAMS = 30 };

static int remove_guards(void **state) {
    (void)state;
    allocator.guard = GUARD_NONE;
    return 0;
}

static bool can_read(const uint8_t *address) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const bool readable = syscall(SYS_write, ends[1], address, 1) == 1;
    close(ends[0]);
    close(ends[1]);
    return readable;
}

static void a_guarded_image_is_next_to_a_page_that_cannot_be_read(void **state) {
    (void)state;
    allocator.guard = GUARD_BEFORE;
    Image *image = image_create_2d(5, 5);
    assert_true(can_read((uint8_t *)image));
    assert_false(can_read((uint8_t *)image - 1));
    image_release(image);

    allocator.guard = GUARD_AFTER;
    const size_t before = allocator.bytes_in_use;
    image = image_create_2d(5, 5);
    const uint8_t *end = (uint8_t *)image + (allocator.bytes_in_use - before);
    assert_true(can_read(end - 1));
    assert_false(can_read(end + _Alignof(max_align_t) - 1));
    image_release(image);
}

static void draw_scenes(Isa isa, uint64_t first) {
    Backend *raster = raster_create((RasterOptions){isa, 2});
    for (uint64_t seed = first; seed < first + SCENES; seed++) {
        Materials materials;
        random_scene_draw(raster, &materials, seed);
        materials_release(&materials);
    }
    raster->destroy(raster);
}

static void the_kernels_stay_between_the_guards(void **state) {
    (void)state;
    for (GuardSide side = GUARD_BEFORE; side <= GUARD_AFTER; side++) {
        allocator.guard = side;
        for (Isa isa = 0; isa < ISA_COUNT; isa++) {
            if (isa_available(isa)) {
                draw_scenes(isa, (uint64_t)side * SCENES);
            }
        }
    }
}

static void random_programs_give_the_same_answers_between_the_guards(void **state) {
    (void)state;
    for (uint64_t seed = 1000; seed < 1000 + PROGRAMS; seed++) {
        const CallStream stream = stream_from_seed(seed);
        const RasterOptions options = stream_raster_options(&stream);
        uint64_t digests[GUARD_AFTER + 1];
        for (GuardSide side = GUARD_NONE; side <= GUARD_AFTER; side++) {
            allocator.guard = side;
            digests[side] = stream_play(&stream, (StreamPlayer){.raster = &options});
            assert_int_equal(digests[side], digests[GUARD_NONE]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guarded_image_is_next_to_a_page_that_cannot_be_read),
        cmocka_unit_test(the_kernels_stay_between_the_guards),
        cmocka_unit_test(random_programs_give_the_same_answers_between_the_guards),
    };
    return cmocka_run_group_tests(tests, NULL, remove_guards);
}
