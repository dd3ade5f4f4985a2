/* The pixels that a replay turned out to need, and did not keep track of.
 *
 * A replay works out only the pixels that are wanted. When one of them reads a texel that came from
 * another, that one is demanded, and the next replay works it out too, up to the
 * moment at which it was read. Every replay of a drawing numbers its moments and the images that it
 * draws to alike. */
#ifndef ORACLE_JUDGE_IMAGES_DEMANDS_H
#define ORACLE_JUDGE_IMAGES_DEMANDS_H

#include "backend/scalar.h"
#include "oracle/judge/ledger/ledger.h"

enum { WINDOW_NUMBER = 0 };

/* It counts reads and changes of target, from 1. The last lasts to the end. */
typedef uint16_t Moment;

typedef struct Demand {
    int32_t width, height;
    Box box;       /* around the demanded pixels */
    Moment *until; /* for each pixel, or 0; NULL while there are none */
} Demand;

/* All zeros is none. */
typedef struct Demands {
    Demand *images; /* by number */
    size_t count, capacity;
    Moment now;
    bool has_derived; /* some image has texels that come from drawing */
    bool is_unmet;    /* the present replay lacked a pixel */
    bool out_of_memory;
} Demands;

void demands_free(Demands *demands);

/* Numbers come in order, from WINDOW_NUMBER. */
void demands_enrol(Demands *demands, uint32_t number, int32_t width, int32_t height);

void demands_add(Demands *demands, uint32_t number, Box pixels, Moment until);

static inline void demands_tick(Demands *demands) {
    demands->now = (Moment)(demands->now + (demands->now < UINT16_MAX));
}

/* What a ledger is to track: a scope, and what has been demanded of the numbered images. */
typedef struct Charge {
    LedgerScope scope;
    uint32_t numbers[3];
    size_t count;
    Moment expiry; /* the first after which one of its pixels is no longer needed */
} Charge;

bool charge_start_ledger(Charge *charge, const Demands *demands, Leeway leeway, Ledger *ledger);

/* Drops the pixels whose time has passed, since they would only demand more. */
void charge_review(Charge *charge, const Demands *demands, Ledger *ledger);

static inline Box box_around(Box a, Box b) {
    if (box_is_empty(a) || box_is_empty(b)) {
        return box_is_empty(a) ? b : a;
    }
    return (Box){min_int(a.x0, b.x0), min_int(a.y0, b.y0), max_int(a.x1, b.x1),
                 max_int(a.y1, b.y1)};
}

#endif
