/* The contenders from other libraries. Their ARGB has alpha in the same byte as RGBA8. */
#include <SDL2/SDL_surface.h>
#include <pixman.h>

#include "tools/blend/contender.h"

typedef struct PeerOperation {
    BlendFactor source, destination;
    int operation;
} PeerOperation;

static bool find_operation(Contender *contender, const PeerOperation *operations, size_t count) {
    const BlendRule rule = contender->task.rule;
    for (size_t i = 0; i < count && rule.equation == EQUATION_ADD; i++) {
        if (operations[i].source == rule.source && operations[i].destination == rule.destination) {
            contender->operation = operations[i].operation;
            return true;
        }
    }
    return false;
}

static void wrap_for_pixman(Contender *self) {
    const ImagePair images = self->images;
    for (int i = 0; i < 2; i++) {
        if (self->state[i]) {
            pixman_image_unref(self->state[i]);
        }
        self->state[i] =
            pixman_image_create_bits(PIXMAN_a8r8g8b8, images.width, images.height,
                                     i ? images.destination : images.source, images.width * 4);
    }
}

static void run_pixman(const Contender *self, Area area) {
    pixman_image_composite32((pixman_op_t)self->operation, self->state[0], NULL, self->state[1],
                             area.x, area.y, 0, 0, area.x, area.y, area.width, area.height);
}

bool contender_pixman(Contender *contender, Task task) {
    static const PeerOperation operations[] = {
        {FACTOR_ZERO, FACTOR_ZERO, PIXMAN_OP_CLEAR},
        {FACTOR_ONE, FACTOR_ZERO, PIXMAN_OP_SRC},
        {FACTOR_ONE, FACTOR_ONE, PIXMAN_OP_ADD},
        {FACTOR_ONE, FACTOR_ONE_MINUS_SRC_ALPHA, PIXMAN_OP_OVER},
        {FACTOR_ONE_MINUS_DST_ALPHA, FACTOR_ONE, PIXMAN_OP_OVER_REVERSE},
        {FACTOR_DST_ALPHA, FACTOR_ZERO, PIXMAN_OP_IN},
        {FACTOR_ZERO, FACTOR_SRC_ALPHA, PIXMAN_OP_IN_REVERSE},
        {FACTOR_ONE_MINUS_DST_ALPHA, FACTOR_ZERO, PIXMAN_OP_OUT},
        {FACTOR_ZERO, FACTOR_ONE_MINUS_SRC_ALPHA, PIXMAN_OP_OUT_REVERSE},
        {FACTOR_DST_ALPHA, FACTOR_ONE_MINUS_SRC_ALPHA, PIXMAN_OP_ATOP},
        {FACTOR_ONE_MINUS_DST_ALPHA, FACTOR_SRC_ALPHA, PIXMAN_OP_ATOP_REVERSE},
        {FACTOR_ONE_MINUS_DST_ALPHA, FACTOR_ONE_MINUS_SRC_ALPHA, PIXMAN_OP_XOR},
    };
    *contender = (Contender){"pixman", .blends = true, .task = task, .wrap = wrap_for_pixman,
                             .area = run_pixman};
    return find_operation(contender, operations, sizeof operations / sizeof *operations);
}

static void wrap_for_sdl(Contender *self) {
    const ImagePair images = self->images;
    for (int i = 0; i < 2; i++) {
        SDL_FreeSurface(self->state[i]);
        self->state[i] = SDL_CreateRGBSurfaceWithFormatFrom(
            i ? images.destination : images.source, images.width, images.height, 32,
            images.width * 4, SDL_PIXELFORMAT_ARGB8888);
    }
    SDL_SetSurfaceBlendMode(self->state[0], (SDL_BlendMode)self->operation);
}

static void run_sdl(const Contender *self, Area area) {
    SDL_Rect from = {area.x, area.y, area.width, area.height};
    SDL_Rect to = from;
    SDL_LowerBlit(self->state[0], &from, self->state[1], &to);
}

bool contender_sdl(Contender *contender, Task task) {
    static const PeerOperation operations[] = {
        {FACTOR_ONE, FACTOR_ZERO, SDL_BLENDMODE_NONE},
        {FACTOR_SRC_ALPHA, FACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDMODE_BLEND},
        {FACTOR_SRC_ALPHA, FACTOR_ONE, SDL_BLENDMODE_ADD},
        {FACTOR_DST_COLOR, FACTOR_ZERO, SDL_BLENDMODE_MOD},
        {FACTOR_ZERO, FACTOR_SRC_COLOR, SDL_BLENDMODE_MOD},
        {FACTOR_DST_COLOR, FACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDMODE_MUL},
    };
    *contender = (Contender){"SDL2",       .blends = true,       .color_only = true,
                             .task = task, .wrap = wrap_for_sdl, .area = run_sdl};
    return find_operation(contender, operations, sizeof operations / sizeof *operations);
}
