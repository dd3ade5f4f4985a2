/* Contexts among threads, across fork() and at dlclose(). */
#define GL_GLEXT_PROTOTYPES 1
#include <dlfcn.h>
#include <glob.h>
#include <osmesa/GL/osmesa.h>
#include <spangl.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/winsys/checks.h"

/* Large enough that the workers take part. */
enum { SIZE = 512, THREADS = 6, WORKERS = 3, SHARED_TEXTURE = 1 };

static size_t count_threads(void) {
    glob_t tasks;
    glob("/proc/self/task/*", 0, NULL, &tasks);
    const size_t count = tasks.gl_pathc;
    globfree(&tasks);
    return count;
}

/* A joined thread stays in /proc for a moment. */
static size_t count_threads_down_to(size_t expected) {
    for (int tries = 0; tries < 2000 && count_threads() > expected; tries++) {
        usleep(1000);
    }
    return count_threads();
}

static bool draws_the_quads(SpanglContext *context) {
    draw_quads();
    const SpanglPixels pixels = spangl_pixels(context);
    const uint8_t *last = pixels.rgba + (SIZE - 1) * (pixels.stride + 4);
    return pixels.rgba[0] == quad_corner_component(0, 0, 0) &&
           last[2] == quad_corner_component(1, 1, 2);
}

typedef struct Painter {
    SpanglContext *share;
    pthread_barrier_t *all_drawn;
    GLuint name;
    bool was_right;
    size_t threads_seen;
} Painter;

static bool draws_the_shared_texture(void) {
    glBindTexture(GL_TEXTURE_2D, SHARED_TEXTURE);
    glDisable(GL_BLEND);
    glLoadIdentity();
    glRectf(-1, -1, 1, 1);
    return read_pixel(SIZE - 1, 0) == opaque_red(77);
}

static void *paint(void *argument) {
    Painter *painter = argument;
    SpanglContext *context = spangl_create_context(SIZE, SIZE, 0, painter->share);
    painter->was_right = spangl_make_current(context);
    for (int frame = 0; frame < 4; frame++) {
        glBindTexture(GL_TEXTURE_2D, painter->name);
        painter->was_right &= draws_the_quads(context);
        painter->was_right &= !painter->share || draws_the_shared_texture();
        glDeleteTextures(1, &painter->name);
    }
    pthread_barrier_wait(painter->all_drawn);
    painter->threads_seen = count_threads();
    pthread_barrier_wait(painter->all_drawn);
    spangl_destroy_context(context);
    return NULL;
}

static size_t threads_at_start;

static void paint_in_threads(SpanglContext *share) {
    pthread_barrier_t all_drawn;
    pthread_barrier_init(&all_drawn, NULL, THREADS);
    pthread_t threads[THREADS];
    Painter painters[THREADS];
    for (GLuint i = 0; i < THREADS; i++) {
        painters[i] = (Painter){.share = share, .all_drawn = &all_drawn, .name = 100 + i};
        assert_int_equal(pthread_create(&threads[i], NULL, paint, &painters[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_true(painters[i].was_right);
        assert_in_range(painters[i].threads_seen, THREADS, threads_at_start + THREADS + WORKERS);
    }
    pthread_barrier_destroy(&all_drawn);
    count_threads_down_to(threads_at_start + WORKERS);
}

static void threads_with_their_own_contexts_share_the_workers(void **state) {
    (void)state;
    paint_in_threads(NULL);
}

static void threads_with_shared_contexts_see_one_texture(void **state) {
    (void)state;
    SpanglContext *share = spangl_create_context(1, 1, 0, NULL);
    spangl_make_current(share);
    glBindTexture(GL_TEXTURE_2D, SHARED_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 &(uint32_t){opaque_red(77)});
    glFinish();
    paint_in_threads(share);
    spangl_destroy_context(share);
}

static void *try_to_clear(void *context) {
    const bool got_it = spangl_make_current(context);
    clear_to_red(33);
    return got_it ? context : NULL;
}

static void a_context_is_one_threads_until_it_lets_go_or_exits(void **state) {
    (void)state;
    SpanglContext *context = spangl_create_context(4, 4, 0, NULL);
    spangl_make_current(context);
    assert_null(call_in_thread(try_to_clear, context));
    assert_int_equal(read_pixel(0, 0), 0);
    spangl_make_current(NULL);
    assert_non_null(call_in_thread(try_to_clear, context));
    assert_true(spangl_make_current(context));
    assert_int_equal(read_pixel(0, 0), opaque_red(33));
    spangl_destroy_context(context);
}

static void *destroy(void *context) {
    spangl_destroy_context(context);
    return NULL;
}

static void a_context_destroyed_by_another_thread_still_draws(void **state) {
    (void)state;
    SpanglContext *context = spangl_create_context(QUAD_SIZE, QUAD_SIZE, 0, NULL);
    spangl_make_current(context);
    call_in_thread(destroy, context);
    assert_draws_quads();
    spangl_make_current(NULL);
    assert_false(spangl_make_current(context));
}

static bool child_draws(SpanglContext *inherited) {
    alarm(60); /* a child that waits for its parent's workers would wait for ever */
    const bool kept_queued_work = read_pixel(0, 0) == opaque_red(QUAD_TEXELS[0][0][0]);
    const bool old_draws = draws_the_quads(inherited);
    SpanglContext *fresh = spangl_create_context(SIZE, SIZE, 0, NULL);
    return kept_queued_work && old_draws && spangl_make_current(fresh) && draws_the_quads(fresh);
}

static void drawing_goes_on_in_a_forked_child(void **state) {
    (void)state;
    SpanglContext *context = spangl_create_context(SIZE, SIZE, 0, NULL);
    spangl_make_current(context);
    assert_true(draws_the_quads(context));
    clear_to_red(0);
    draw_quads();
    const pid_t child = fork();
    if (child == 0) {
        _exit(!child_draws(context));
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_true(draws_the_quads(context));
    spangl_destroy_context(context);
}

enum { SHARED_BUFFER = 1, SHARED_LIST = 1 };

static atomic_bool keep_changing;

/* Holds each kind of lock in turn, and waits for the workers under some. */
static void *change_shared_objects(void *context) {
    static uint32_t texels[SIZE][SIZE];
    while (keep_changing) {
        spangl_make_current(context);
        glBindTexture(GL_TEXTURE_2D, SHARED_TEXTURE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, SIZE, SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        glBindBuffer(GL_ARRAY_BUFFER, SHARED_BUFFER);
        glBufferData(GL_ARRAY_BUFFER, sizeof texels, texels, GL_STATIC_DRAW);
        glDeleteLists(glGenLists(1000), 1000);
        glEnable(GL_TEXTURE_2D);
        glRectf(-1, -1, 1, 1);
        spangl_resize(context, SIZE, SIZE);
        glRectf(-1, -1, 1, 1);
        spangl_resize(context, SIZE - 1, SIZE);
    }
    return NULL;
}

static bool child_uses_shared_objects(SpanglContext *inherited) {
    alarm(60);
    glBindBuffer(GL_ARRAY_BUFFER, SHARED_BUFFER);
    glBufferData(GL_ARRAY_BUFFER, 4, NULL, GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glIsList(SHARED_LIST);
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, SHARED_TEXTURE);
    glRectf(-1, -1, 1, 1);
    glBindTexture(GL_TEXTURE_2D, 0);
    return draws_the_quads(inherited);
}

static void a_child_draws_whatever_another_thread_was_doing_at_the_fork(void **state) {
    (void)state;
    if (dlsym(RTLD_DEFAULT, "__asan_init")) {
        skip(); /* its allocator's locks stay held in a child */
    }
    SpanglContext *context = spangl_create_context(SIZE, SIZE, 0, NULL);
    SpanglContext *loader = spangl_create_context(SIZE, SIZE, 0, context);
    spangl_make_current(context);
    keep_changing = true;
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, change_shared_objects, loader), 0);
    int status = 0;
    for (int i = 0; i < 60 && status == 0; i++) {
        const pid_t child = fork();
        if (child == 0) {
            _exit(!child_uses_shared_objects(context));
        }
        waitpid(child, &status, 0);
    }
    keep_changing = false;
    pthread_join(thread, NULL);
    assert_int_equal(status, 0);
    spangl_destroy_context(loader);
    spangl_destroy_context(context);
}

#define LOADED(library, name) ((__typeof__(name) *)dlsym(library, #name))

/* libOSMesa stands for every driver, since this program cannot unload libspangl. */
static void unloading_a_driver_leaves_no_thread(void **state) {
    (void)state;
    static uint32_t pixels[SIZE][SIZE];
    const size_t before = count_threads();
    void *library = dlopen(built("libOSMesa.so.8").text, RTLD_NOW);
    assert_non_null(library);
    OSMesaContext context = LOADED(library, OSMesaCreateContext)(OSMESA_RGBA, NULL);
    LOADED(library, OSMesaMakeCurrent)(context, pixels, GL_UNSIGNED_BYTE, SIZE, SIZE);
    LOADED(library, glEnable)(GL_BLEND);
    for (int i = 0; i < 50; i++) {
        LOADED(library, glRectf)(-1, -1, 1, 1);
    }
    LOADED(library, glFinish)();
    assert_int_equal(pixels[SIZE - 1][SIZE - 1], UINT32_MAX);
    assert_in_range(count_threads(), before + 1, before + WORKERS);
    LOADED(library, OSMesaDestroyContext)(context);
    assert_int_equal(dlclose(library), 0);
    assert_null(dlopen(built("libOSMesa.so.8").text, RTLD_NOW | RTLD_NOLOAD));
    assert_int_equal(count_threads_down_to(before), before);
}

int main(void) {
    setenv("SPANGL_THREADS", "4", 1);
    call_in_thread(destroy, NULL); /* a sanitizer starts its own thread with our first */
    threads_at_start = count_threads();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_with_their_own_contexts_share_the_workers),
        cmocka_unit_test(threads_with_shared_contexts_see_one_texture),
        cmocka_unit_test(unloading_a_driver_leaves_no_thread),
        cmocka_unit_test(a_context_is_one_threads_until_it_lets_go_or_exits),
        cmocka_unit_test(a_context_destroyed_by_another_thread_still_draws),
        cmocka_unit_test(drawing_goes_on_in_a_forked_child),
        cmocka_unit_test(a_child_draws_whatever_another_thread_was_doing_at_the_fork),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
