/* Work that outgrows a queue, or depends on work in it, against the model. */

#include "oracle/model/model.h"
#include "raster/raster.h"
#include "tests/raster/random_state.h"
#include "tests/support/check.h"

enum { SLOT_TEXTURE = SLOT_COLOR + 1, SLOTS };

typedef void Script(Backend *backend, Image *target);

static DrawState textured_state(Image *target, Image *const *texture, uint64_t version) {
    const BlendRule translucent = {FACTOR_SRC_ALPHA, FACTOR_ONE_MINUS_SRC_ALPHA, EQUATION_ADD};
    return (DrawState){
        .version = version,
        .target.color[0].image = target,
        .bounds = {0, 0, target->shape.width, target->shape.height},
        .slot_count = SLOTS,
        .unit_count = 1,
        .units[0] = {SLOT_TEXTURE,
                     {TEXTURE_2D, BASE_RGBA, texture, 1, FILTER_LINEAR, FILTER_LINEAR,
                      .max_lod = 1},
                     {.mode = ENV_MODULATE}},
        .alpha.func = COMPARE_ALWAYS,
        .depth.func = COMPARE_ALWAYS,
        .blend = {.rgb = translucent, .alpha = translucent},
        .logic_op = LOGIC_COPY,
        .color_mask = UINT32_MAX,
    };
}

/* One triangle, `repeats` times in one call. */
static void draw_triangle(Backend *backend, const DrawState *state, Random *random, float width,
                          float height, int32_t repeats) {
    static Primitive repeated[1000];
    const float x = random_float(random, 0, (float)state->bounds.x1 - width);
    const float y = random_float(random, 0, (float)state->bounds.y1 - height);
    const Vec4 color = {random_float(random, 0, 1), 1, 1, 0.8f};
    const Vec4 vertices[3 * SLOTS] = {
        {x, y, 0, 1},          color, {-1, -1, 0, 1}, {x + width, y, 0, 1}, color, {2, 0, 0, 1},
        {x, y + height, 0, 1}, color, {0, 2, 0, 1},
    };
    for (int32_t i = 0; i < repeats; i++) {
        repeated[i] = (Primitive){{0, 1, 2}, SHAPE_TRIANGLE};
    }
    assert_true(backend->draw(backend, state, &(Geometry){vertices, 3, repeated, repeats}));
}

static Image *make_texture(Random *random, int32_t size) {
    Image *image = image_create_2d(size, size);
    assert_non_null(image);
    random_texels(image, random, BASE_RGBA);
    return image;
}

static Backend *create_raster(int32_t threads) {
    RasterOptions options = {.threads = threads};
    assert_true(isa_from_name("auto", &options.isa));
    return raster_create(options);
}

static void check_script(Script *script, int32_t width, int32_t height) {
    Image *expected = image_create_2d(width, height);
    Backend *model = model_create();
    script(model, expected);
    model->destroy(model);
    for (int32_t threads = 1; threads <= 5; threads += 2) {
        Backend *raster = create_raster(threads);
        Image *actual = image_create_2d(width, height);
        script(raster, actual);
        backend_claim(raster, actual, ACCESS_READ);
        for (int32_t y = 0; y < height; y++) {
            assert_memory_equal(image_row(actual, y, 0), image_row(expected, y, 0),
                                (size_t)width * 4);
        }
        raster->destroy(raster);
        assert_int_equal(actual->references, 1);
        image_release(actual);
    }
    image_release(expected);
}

static void many_small_draws(Backend *backend, Image *target) {
    Random random = {1};
    Image *texture = make_texture(&random, 8);
    const DrawState state = textured_state(target, &texture, 1);
    for (int32_t i = 0; i < 60000; i++) {
        draw_triangle(backend, &state, &random, 3, 3, 1);
    }
    image_release(texture);
}

static void draws_that_fill_several_queues_keep_their_order(void **state) {
    (void)state;
    check_script(many_small_draws, 200, 200);
}

static void one_draw_over_many_bands(Backend *backend, Image *target) {
    Random random = {2};
    Image *texture = make_texture(&random, 8);
    DrawState state = textured_state(target, &texture, 1);
    state.blend.rgb = (BlendRule){FACTOR_ONE_MINUS_DST_COLOR, FACTOR_ZERO, EQUATION_ADD};
    state.unit_count = 0;
    draw_triangle(backend, &state, &random, 0.99f, 16000, 701);
    image_release(texture);
}

static void a_draw_that_fills_a_queue_goes_on_in_the_next(void **state) {
    (void)state;
    check_script(one_draw_over_many_bands, 1, IMAGE_MAX_SIZE);
}

static void a_new_texture_for_each_draw(Backend *backend, Image *target) {
    Random random = {3};
    for (uint64_t i = 0; i < 5000; i++) {
        Image *texture = make_texture(&random, 2);
        const DrawState state = textured_state(target, &texture, i + 1);
        draw_triangle(backend, &state, &random, 6, 6, 1);
        image_release(texture);
    }
}

static void textures_outlive_their_owner_until_they_are_drawn(void **state) {
    (void)state;
    check_script(a_new_texture_for_each_draw, 100, 100);
}

static void draw_back_and_forth(Backend *backend, Image *target) {
    Random random = {4};
    Image *images[] = {make_texture(&random, 400), target};
    for (uint64_t i = 1; i <= 7; i++) {
        const DrawState state = textured_state(images[i % 2], &images[1 - i % 2], i);
        draw_triangle(backend, &state, &random, 390, 390, 1);
    }
    image_release(images[0]);
}

static void a_texture_holds_what_was_just_drawn_into_it(void **state) {
    (void)state;
    check_script(draw_back_and_forth, 400, 400);
}

/* Each draw adds 1 to a column, whose top block lies just under the next slice. */
static void threads_that_draw_neighbouring_slices_lose_nothing(void **state) {
    (void)state;
    enum { HEIGHT = 121, DRAWS = 250 };
    Image *image = image_create((ImageShape){8, HEIGHT, 2, 3, 0});
    Backend *raster = create_raster(2);
    const Vec4 color = {1.0f / 255, 0, 0, 0};
    const Vec4 vertices[3 * SLOTS] = {{0, 0, 0, 1},      color, {0}, {8, 0, 0, 1}, color, {0},
                                      {0, HEIGHT, 0, 1}, color};
    for (uint64_t i = 0; i < (uint64_t)20 * DRAWS * 2; i++) {
        DrawState adding = textured_state(image, NULL, i + 1);
        adding.target.color[0].slice = (int32_t)(i % 2);
        adding.bounds.y0 = i % 2 ? 0 : HEIGHT - 1;
        adding.bounds.y1 = i % 2 ? HEIGHT - 1 : HEIGHT;
        adding.unit_count = 0;
        adding.blend.rgb = adding.blend.alpha = (BlendRule){FACTOR_ONE, FACTOR_ONE, EQUATION_ADD};
        assert_true(
            raster->draw(raster, &adding,
                         &(Geometry){vertices, 3, &(Primitive){{0, 1, 2}, SHAPE_RECTANGLE}, 1}));
        if ((i + 1) % ((uint64_t)DRAWS * 2) == 0) {
            backend_claim(raster, image, ACCESS_WRITE);
            assert_int_equal(image_row(image, 0, 1)[0], DRAWS);
            image_row(image, 0, 1)[0] = 0;
        }
    }
    raster->destroy(raster);
    image_release(image);
}

static void a_texture_that_another_back_end_drew_late_is_sampled_whole(void **state) {
    (void)state;
    const uint32_t green = pack_rgba(0, 255, 0, 255);
    Image *texture = image_create_2d(1, 1);
    Image *target = image_create_2d(16, 16);
    Backend *writer = create_raster(1);
    Backend *reader = create_raster(1);
    DrawState sampling = textured_state(target, &texture, 1);
    sampling.units[0].env.mode = ENV_REPLACE;
    writer->clear(writer, &(Clear){.target.color[0].image = texture,
                                   .bounds = {0, 0, 1, 1},
                                   .color = green,
                                   .color_mask = UINT32_MAX});
    for (int32_t i = 0; i < 2; i++) {
        draw_triangle(reader, &sampling, &(Random){0}, 16, 16, 1);
        reader->finish(reader);
        writer->finish(writer);
    }
    assert_int_equal(image_row(target, 0, 0)[0], green);
    writer->destroy(writer);
    reader->destroy(reader);
    image_release(texture);
    image_release(target);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_that_fill_several_queues_keep_their_order),
        cmocka_unit_test(a_draw_that_fills_a_queue_goes_on_in_the_next),
        cmocka_unit_test(textures_outlive_their_owner_until_they_are_drawn),
        cmocka_unit_test(a_texture_holds_what_was_just_drawn_into_it),
        cmocka_unit_test(threads_that_draw_neighbouring_slices_lose_nothing),
        cmocka_unit_test(a_texture_that_another_back_end_drew_late_is_sampled_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
