/* Memory between pages that fault when touched. */
#ifndef TESTS_TRUST_GUARD_PAGES_H
#define TESTS_TRUST_GUARD_PAGES_H

#include <stddef.h>
#include <stdint.h>

typedef struct Guarded {
    uint8_t *start, *end;
} Guarded;

/* At least `size` zeros, in whole pages. Aborts when the system refuses. */
Guarded guarded_map(size_t size);
void guarded_unmap(Guarded memory);

#endif
