/* spangl-view: puts a View in an SDL2 window. SDL only shows pixels and reports input. */
#include <SDL.h>

#include "tools/scenes/catalog/scene_list.h"
#include "tools/viewer/command.h"
#include "tools/viewer/paint.h"

enum { FRAME_MS = 16, FIRST_WIDTH = 816 + PANEL_WIDTH, FIRST_HEIGHT = 616 + STATUS_HEIGHT };

static int key_of(SDL_Keycode code) {
    static const int keys[][2] = {
        {SDLK_LEFT, KEY_LEFT},     {SDLK_RIGHT, KEY_RIGHT},     {SDLK_UP, KEY_UP},
        {SDLK_DOWN, KEY_DOWN},     {SDLK_KP_PLUS, '+'},         {SDLK_KP_MINUS, '-'},
        {SDLK_PAGEDOWN, KEY_NEXT}, {SDLK_PAGEUP, KEY_PREVIOUS},
    };
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        if (keys[i][0] == code) {
            return keys[i][1];
        }
    }
    return code <= '~' && code != KEY_DOWN ? code : 0;
}

/* False when the user has had enough. */
static bool handle(View *view, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        if (event->key.keysym.sym == SDLK_ESCAPE || event->key.keysym.sym == SDLK_q) {
            return false;
        }
        view_press(view, key_of(event->key.keysym.sym));
        return true;
    case SDL_MOUSEMOTION:
        view->pointer = (Position){event->motion.x, event->motion.y};
        if (event->motion.state & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK)) {
            view->corner.x += event->motion.xrel;
            view->corner.y += event->motion.yrel;
        }
        return true;
    case SDL_MOUSEBUTTONDOWN:
        view->pointer = (Position){event->button.x, event->button.y};
        if (event->button.button == SDL_BUTTON_LEFT) {
            view_click(view);
        }
        return true;
    case SDL_MOUSEWHEEL:
        view_turn_wheel(view, event->wheel.y);
        return true;
    default:
        return event->type != SDL_QUIT;
    }
}

static bool sdl_failed(Problem *problem) {
    return FAIL(problem, "cannot show a window: %s", SDL_GetError());
}

static bool present(View *view, SDL_Window *window, Problem *problem) {
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface) {
        return sdl_failed(problem);
    }
    if (surface->w != view->window.x || surface->h != view->window.y) {
        view_resize(view, (Position){surface->w, surface->h});
    }
    Picture canvas;
    if (!picture_create(&canvas, surface->w, surface->h, problem)) {
        return false;
    }
    view_paint(view, &canvas);
    SDL_ConvertPixels(canvas.width, canvas.height, SDL_PIXELFORMAT_BGR888, canvas.pixels,
                      canvas.width * 4, surface->format->format, surface->pixels, surface->pitch);
    picture_free(&canvas);
    SDL_UpdateWindowSurface(window);
    char title[256];
    view_title(view, title, sizeof title);
    SDL_SetWindowTitle(window, title);
    return true;
}

static bool run_window(View *view, SDL_Window *window, Problem *problem) {
    for (bool stale = true;; stale = view_tick(view)) {
        const Uint64 next_frame = SDL_GetTicks64() + FRAME_MS;
        for (SDL_Event event; SDL_PollEvent(&event); stale = true) {
            if (!handle(view, &event)) {
                return true;
            }
        }
        if (stale && !present(view, window, problem)) {
            return false;
        }
        const Uint64 now = SDL_GetTicks64();
        SDL_Delay(now < next_frame ? (Uint32)(next_frame - now) : 0);
    }
}

static bool show_window(View *view, Problem *problem) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return sdl_failed(problem);
    }
    const char *video = SDL_GetCurrentVideoDriver();
    if (SDL_strcmp(video, "x11") == 0) { /* which can show pixels without loading a GL driver */
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (SDL_strcmp(video, "offscreen") == 0) { /* SDL's last resort, where nobody would see it */
        SDL_Quit();
        return FAIL(problem, "cannot show a window: there is no display");
    }
    SDL_Window *window =
        SDL_CreateWindow("spangl", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, FIRST_WIDTH,
                         FIRST_HEIGHT, SDL_WINDOW_RESIZABLE);
    const bool fine = window ? run_window(view, window, problem) : sdl_failed(problem);
    SDL_Quit();
    return fine;
}

static bool view_scenes(const StringList *names, const Invocation *invocation, Problem *problem) {
    const char *const *values = invocation->values;
    int64_t frame = 0;
    if (!option_integer(invocation, VIEW_FRAME, 0, INT32_MAX, &frame, problem)) {
        return false;
    }
    View view = {
        .names = (const char *const *)names->items,
        .name_count = (int)names->count,
        .capture_path = values[VIEW_CAPTURE],
        .frame = (int32_t)frame,
        .paused = values[VIEW_FRAME] || values[VIEW_CAPTURE],
    };
    SDL_strlcpy(view.pressed, values[VIEW_KEYS] ? values[VIEW_KEYS] : "", sizeof view.pressed);
    const bool fine = driver_options_read(&view.driver, invocation, VIEW_DRIVER, NULL, problem) &&
                      view_open(&view, (Position){FIRST_WIDTH, FIRST_HEIGHT}, problem) &&
                      show_window(&view, problem);
    view_close(&view);
    return fine;
}

static int run_viewer(const Invocation *invocation) {
    Problem problem;
    SceneList scenes = {0};
    bool fine = invocation->operand_count > 0 || scene_list_add_demos(&scenes, &problem);
    for (char **operand = invocation->operands; fine && *operand; operand++) {
        fine = scene_list_add_operand(&scenes, *operand, &problem);
    }
    fine = fine && view_scenes(&scenes.names, invocation, &problem);
    scene_list_free(&scenes);
    return fine ? STATUS_FINE : command_could_not_run(&problem);
}

int main(int argc, char **argv) {
    Command command = view_command;
    command.run = run_viewer;
    return command_main(&command, argc, argv);
}
