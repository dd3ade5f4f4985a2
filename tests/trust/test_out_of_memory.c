/* Random programs over all of GL, each played again for every allocation that it makes. */
#include "gl_subset/entry/life_cycle.h"
#include "tests/gl/fixture.h"
#include "tests/trust/allocator.h"
#include "tests/trust/call_stream.h"
#include "tools/scenes/scene/enum_names.h"

/* The programs make thousands of allocations, most of them alike. Past the first program, those of
 * one place in the code for one GL call are refused only this many times. */
enum { PROGRAMS = 150, TRIES_OF_A_KIND = 2, MOST_ALLOCATIONS = 4096 };

typedef struct Kind {
    const void *site;
    CallId call; /* CALL_COUNT outside GL calls */
} Kind;

static struct {
    size_t count, refused;
    bool keeps_refusing; /* until the call returns */
    CallId call;
    bool is_refusing, was_reported;
    const Context *compiler; /* whose open list met the refusal, which glEndList then reports */
    Kind kinds[MOST_ALLOCATIONS];
} run;

static bool refuses(const void *site) {
    if (run.count < MOST_ALLOCATIONS) {
        run.kinds[run.count] = (Kind){site, run.call};
    }
    const bool is_first = run.count++ == run.refused;
    run.is_refusing |= is_first && run.keeps_refusing && run.call != CALL_COUNT;
    run.was_reported |= is_first && run.call == CALL_COUNT; /* a context was not made */
    return is_first || run.is_refusing;
}

/* GL keeps only the first error, and a list makes many calls. */
static bool reports_refusal(CallId call, GLenum error) {
    const bool runs_lists = call == CALL_CALL_LIST || call == CALL_CALL_LISTS;
    return error == GL_OUT_OF_MEMORY || (runs_lists && error != GL_NO_ERROR);
}

static Argument watch_call(CallId call, const Argument *arguments) {
    const size_t first = run.count;
    run.call = call_signatures[call].implemented_as;
    const Argument result = make_call(call, arguments);
    run.call = CALL_COUNT;
    run.is_refusing = false;
    const Context *context = current_context;
    if ((run.refused >= first && run.refused < run.count) || run.compiler == context) {
        const bool is_reported = reports_refusal(call, context->error);
        run.compiler = context->lists.open && !is_reported ? context : NULL;
        run.was_reported = is_reported || run.compiler;
    }
    return result;
}

static void disable_everything(void) {
    for (GLenum unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glClientActiveTexture(GL_TEXTURE0 + unit);
        for (size_t i = 0; i < enums_by_value_count; i++) {
            glDisable(enums_by_value[i].value);
            glDisableClientState(enums_by_value[i].value);
        }
    }
}

/* A new surface has zeros, whatever state would keep a clear from it. */
static void check_that_the_context_draws(void) {
    static const GLfloat corners[] = {-1, -1, 4, -1, -1, 4};
    allocator.refuses = NULL;
    Surface *surface = surface_create((SurfaceFormat){.alpha = true}, 1, 1);
    context_make_current(current_context, surface, surface);
    glEnd();
    glEndList();
    glRenderMode(GL_RENDER);
    disable_everything();
    for (GLenum mode = GL_MODELVIEW; mode <= GL_PROJECTION; mode++) {
        glMatrixMode(mode);
        glLoadIdentity();
    }
    glBindFramebufferEXT(GL_FRAMEBUFFER, 0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glDrawBuffer(GL_FRONT);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glGetError();
    glViewport(0, 0, 1, 1);
    glColor4f(0, 1, 0, 1);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glFinish();
    assert_gl_error(GL_NO_ERROR);
    assert_int_equal(*surface->front->texels, GREEN);
    surface_release(surface);
}

static uint64_t play(const CallStream *stream, size_t refused, bool keeps_refusing) {
    const RasterOptions options = {stream_raster_options(stream).isa, .threads = 1};
    const size_t bytes_before = allocator.bytes_in_use;
    run.count = 0;
    run.refused = refused;
    run.keeps_refusing = keeps_refusing;
    run.call = CALL_COUNT;
    run.was_reported = false;
    run.compiler = NULL;
    allocator.refuses = refuses;
    const uint64_t digest =
        stream_play(stream, (StreamPlayer){&options, watch_call, check_that_the_context_draws});
    allocator.refuses = NULL;
    assert_int_equal(allocator.bytes_in_use, bytes_before);
    return digest;
}

static size_t count_try(Kind kind) {
    static struct {
        Kind kind;
        size_t tries;
    } seen[MOST_ALLOCATIONS];
    size_t i = 0;
    while (seen[i].tries && (seen[i].kind.site != kind.site || seen[i].kind.call != kind.call)) {
        assert_true(++i < MOST_ALLOCATIONS);
    }
    seen[i].kind = kind;
    return seen[i].tries++;
}

static void a_refused_allocation_is_reported_or_changes_nothing(void **state) {
    (void)state;
    static Kind kinds[MOST_ALLOCATIONS];
    for (int seed = 0; seed < PROGRAMS; seed++) {
        const CallStream stream = stream_from_seed((uint64_t)seed);
        const uint64_t expected = play(&stream, SIZE_MAX, false);
        const size_t count = run.count;
        assert_in_range(count, 1, MOST_ALLOCATIONS);
        memcpy(kinds, run.kinds, sizeof kinds);
        for (size_t i = 0; i < count; i++) {
            const size_t tries = count_try(kinds[i]);
            if ((seed == 0 || tries < TRIES_OF_A_KIND) && play(&stream, i, tries % 2) != expected &&
                !run.was_reported) {
                fail_msg("seed %d: %s hid the failure of allocation %zu", seed,
                         call_signatures[kinds[i].call].name, i);
            }
        }
    }
}

static bool refuses_all(const void *site) {
    (void)site;
    return true;
}

static void the_caller_draws_alone_when_no_thread_can_start(void **state) {
    (void)state;
    RasterOptions options;
    assert_null(raster_options_from_environment(&options));
    options.threads = RASTER_MAX_THREADS;
    fixture_open_with(options, API_DESKTOP, 512, 512);
    glColor3f(1, 0, 0);
    draw_cover(0);
    allocator.refuses = refuses_all;
    for (int i = 0; i < 20000; i++) {
        glRectf(0, 0, 0.01f, 0.01f);
    }
    glFinish();
    allocator.refuses = NULL;
    assert_all_pixels(RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_allocation_is_reported_or_changes_nothing),
        GL_TEST(the_caller_draws_alone_when_no_thread_can_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
