#include "oracle/judge/images/demands.h"

#include <stdlib.h>

#include "base/growable.h"

void demands_free(Demands *demands) {
    for (size_t i = 0; i < demands->count; i++) {
        free(demands->images[i].pixels);
    }
    free(demands->images);
}

void demands_enrol(Demands *demands, uint32_t number, int32_t width, int32_t height) {
    if (number != demands->count) {
        return;
    }
    Demand *images = grow(demands->images, &demands->capacity, number + 1, sizeof *images);
    demands->out_of_memory |= !images;
    if (images) {
        demands->images = images;
        images[demands->count++] = (Demand){width, height};
    }
}

void demands_add(Demands *demands, uint32_t number, Box pixels) {
    if (demands->out_of_memory) {
        return;
    }
    Demand *demand = &demands->images[number];
    if (!demand->pixels) {
        demand->pixels = calloc((size_t)demand->width, (size_t)demand->height);
        demands->out_of_memory = !demand->pixels;
    }
    for (int32_t y = pixels.y0; demand->pixels && y < pixels.y1; y++) {
        memset(demand->pixels + (ptrdiff_t)y * demand->width + pixels.x0, true,
               (size_t)(pixels.x1 - pixels.x0));
    }
    demand->box = box_around(demand->box, pixels);
    demands->is_unmet = true;
}

/* `from` is NULL for all of the box. */
static void want_too(bool *to, int32_t to_width, const bool *from, int32_t from_width, Box box) {
    for (ptrdiff_t y = box.y0; y < box.y1; y++) {
        for (ptrdiff_t x = box.x0; x < box.x1; x++) {
            to[y * to_width + x] |= !from || from[y * from_width + x];
        }
    }
}

bool demands_start_ledger(const Demands *demands, const uint32_t *numbers, size_t count,
                          LedgerScope scope, Leeway leeway, Ledger *ledger) {
    Box box = {0};
    for (size_t i = 0; i < count && !demands->out_of_memory; i++) {
        box = box_around(box, demands->images[numbers[i]].box);
    }
    if (box_is_empty(box) || scope_is_whole(scope)) {
        return ledger_init(ledger, scope, leeway);
    }
    bool *wanted = calloc((size_t)scope.width, (size_t)scope.height);
    if (!wanted) {
        *ledger = (Ledger){0};
        return false;
    }
    want_too(wanted, scope.width, scope.wanted, scope.width, scope.box);
    for (size_t i = 0; i < count; i++) {
        const Demand *demand = &demands->images[numbers[i]];
        want_too(wanted, scope.width, demand->pixels, demand->width, demand->box);
    }
    scope.box = box_around(scope.box, box);
    scope.wanted = wanted;
    const bool fine = ledger_init(ledger, scope, leeway);
    ledger->own_wanted = wanted;
    return fine;
}
