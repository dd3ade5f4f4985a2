/* The pixels that a replay turned out to need, and did not keep track of.
 *
 * A replay works out only the pixels that are wanted. When one of them reads a texel that came from
 * another, that one is demanded, and the next replay works it out too. Every replay of a drawing
 * numbers the images that it draws to alike. */
#ifndef ORACLE_JUDGE_IMAGES_DEMANDS_H
#define ORACLE_JUDGE_IMAGES_DEMANDS_H

#include "backend/scalar.h"
#include "oracle/judge/ledger/ledger.h"

enum { WINDOW_NUMBER = 0 };

typedef struct Demand {
    int32_t width, height;
    Box box;      /* around the demanded pixels */
    bool *pixels; /* NULL while there are none */
} Demand;

/* All zeros is none. */
typedef struct Demands {
    Demand *images; /* by number */
    size_t count, capacity;
    bool is_unmet; /* the present replay lacked a pixel */
    bool out_of_memory;
} Demands;

void demands_free(Demands *demands);

/* Numbers come in order, from WINDOW_NUMBER. */
void demands_enrol(Demands *demands, uint32_t number, int32_t width, int32_t height);

void demands_add(Demands *demands, uint32_t number, Box pixels);

/* Starts a ledger that tracks the scope, and what has been demanded of the numbered images. */
bool demands_start_ledger(const Demands *demands, const uint32_t *numbers, size_t count,
                          LedgerScope scope, Leeway leeway, Ledger *ledger);

static inline Box box_around(Box a, Box b) {
    if (box_is_empty(a) || box_is_empty(b)) {
        return box_is_empty(a) ? b : a;
    }
    return (Box){min_int(a.x0, b.x0), min_int(a.y0, b.y0), max_int(a.x1, b.x1),
                 max_int(a.y1, b.y1)};
}

#endif
