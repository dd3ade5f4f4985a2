/* SDL_VIDEODRIVER chooses between offscreen and x11. */
#include <SDL2/SDL.h>

#include "tests/clients/route.h"

static SDL_Window *window;

bool route_open(int width, int height) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 8);
    window = SDL_CreateWindow("quad", 0, 0, width, height, SDL_WINDOW_OPENGL);
    return window && SDL_GL_CreateContext(window);
}

void route_present(void) {
    SDL_GL_SwapWindow(window);
}

void route_close(void) {
    SDL_GL_DeleteContext(SDL_GL_GetCurrentContext());
    SDL_DestroyWindow(window);
    SDL_Quit();
}
