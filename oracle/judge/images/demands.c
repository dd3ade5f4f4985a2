#include "oracle/judge/images/demands.h"

#include <stdlib.h>

#include "base/growable.h"

void demands_free(Demands *demands) {
    for (size_t i = 0; i < demands->count; i++) {
        free(demands->images[i].until);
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

void demands_add(Demands *demands, uint32_t number, Box pixels, Moment until) {
    if (demands->out_of_memory) {
        return;
    }
    Demand *demand = &demands->images[number];
    if (!demand->until) {
        demand->until = calloc((size_t)demand->width * (size_t)demand->height, sizeof until);
        demands->out_of_memory = !demand->until;
    }
    for (ptrdiff_t y = pixels.y0; demand->until && y < pixels.y1; y++) {
        Moment *row = demand->until + y * demand->width;
        for (int32_t x = pixels.x0; x < pixels.x1; x++) {
            row[x] = row[x] > until ? row[x] : until;
        }
    }
    demand->box = box_around(demand->box, pixels);
    demands->is_unmet = true;
}

static Moment needed_until(const Charge *charge, const Demands *demands, int32_t x, int32_t y) {
    Moment until = scope_has(&charge->scope, x, y) ? UINT16_MAX : 0;
    for (size_t i = 0; i < charge->count; i++) {
        const Demand *demand = &demands->images[charge->numbers[i]];
        const Moment moment =
            box_has_pixel(demand->box, x, y) ? demand->until[(ptrdiff_t)y * demand->width + x] : 0;
        until = moment > until ? moment : until;
    }
    return until;
}

/* Whether a pixel is still needed. Brings the charge's expiry forward to the pixel's if so. */
static bool keeps(Charge *charge, const Demands *demands, int32_t x, int32_t y) {
    const Moment until = needed_until(charge, demands, x, y);
    if (until >= demands->now && until < charge->expiry) {
        charge->expiry = until;
    }
    return until >= demands->now;
}

bool charge_start_ledger(Charge *charge, const Demands *demands, Leeway leeway, Ledger *ledger) {
    LedgerScope scope = charge->scope;
    Box demanded = {0};
    for (size_t i = 0; i < charge->count && !demands->out_of_memory; i++) {
        demanded = box_around(demanded, demands->images[charge->numbers[i]].box);
    }
    charge->expiry = UINT16_MAX;
    if (box_is_empty(demanded) || scope_is_whole(scope)) {
        return ledger_init(ledger, scope, leeway);
    }
    bool *wanted = calloc((size_t)scope.width, (size_t)scope.height);
    scope = (LedgerScope){scope.width, scope.height,
                          wanted ? box_around(scope.box, demanded) : (Box){0}, wanted};
    for (int32_t y = scope.box.y0; y < scope.box.y1; y++) {
        for (int32_t x = scope.box.x0; x < scope.box.x1; x++) {
            wanted[(ptrdiff_t)y * scope.width + x] = keeps(charge, demands, x, y);
        }
    }
    const bool fine = ledger_init(ledger, scope, leeway);
    ledger->own_wanted = wanted;
    return fine && wanted;
}

void charge_review(Charge *charge, const Demands *demands, Ledger *ledger) {
    if (demands->now <= charge->expiry || demands->out_of_memory) {
        return;
    }
    const Box box = ledger->scope.box;
    charge->expiry = UINT16_MAX;
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (ledger_wants(ledger, x, y) && !keeps(charge, demands, x, y)) {
                ledger_drop(ledger, x, y);
            }
        }
    }
}
