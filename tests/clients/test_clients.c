/* Unmodified programs and toolkits under `spangl run`. Needs an X display. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/winsys/client_output.h"

/* Debian's python3-opengl is for Debian's interpreter. */
#define PYOPENGL "/usr/bin/python3 -B \"$TOP\"/tests/clients/client.py"

typedef struct Client {
    const char *name, *variables, *program;
    int frame; /* GLFW swaps once when it creates a window */
} Client;

static const Client clients[] = {
    {"xlib_draws_through_glx", "", CLIENTS "glx", 1},
    {"xlib_draws_through_egl", "", CLIENTS "egl_x11", 1},
    {"sdl2_draws_offscreen", "DISPLAY= SDL_VIDEODRIVER=offscreen", CLIENTS "sdl", 1},
    {"sdl2_draws_through_glx", "SDL_VIDEODRIVER=x11", CLIENTS "sdl", 1},
    {"sdl2_draws_through_egl", "SDL_VIDEODRIVER=x11 SDL_VIDEO_X11_FORCE_EGL=1", CLIENTS "sdl", 1},
    {"glfw_draws_through_glx", "", CLIENTS "glfw", 2},
    {"glfw_draws_through_egl", "CONTEXT_API=egl", CLIENTS "glfw", 2},
    {"freeglut_draws", "", CLIENTS "glut", 1},
    {"pyopengl_draws_through_egl", "DISPLAY= PYOPENGL_PLATFORM=egl", PYOPENGL, 1},
    {"pyopengl_draws_through_osmesa", "DISPLAY= PYOPENGL_PLATFORM=osmesa", PYOPENGL, 1},
};

static void client_draws_and_its_frame_is_saved(void **state) {
    const Client *client = *state;
    assert_client_draws(client->variables, client->program);
    const CommandResult result =
        run_shell("%s spangl run --frames %d %s >/dev/null && mv frames/* frame.png",
                  client->variables, client->frame, client->program);
    assert_status(&result, 0);
    assert_file_has_quads("frame.png");
}

static void glxinfo_and_eglinfo_name_spangl(void **state) {
    (void)state;
    CommandResult result = run_shell("spangl run glxinfo");
    assert_status(&result, 0);
    assert_contains(result.output, "OpenGL renderer string: spangl");
    result = run_shell("spangl run eglinfo");
    assert_status(&result, 0);
    assert_contains(result.output, "EGL vendor string: spangl");
}

int main(void) {
    struct CMUnitTest tests[1 + COUNT_OF(clients)] = {
        cmocka_unit_test(glxinfo_and_eglinfo_name_spangl),
    };
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        tests[1 + i] = (struct CMUnitTest){clients[i].name, client_draws_and_its_frame_is_saved,
                                           .initial_state = (void *)&clients[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
