#include "tests/trust/guard_pages.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* Wide enough that a stray row of a large image lands in it. */
enum { GUARD_SIZE = 1 << 20 };

Guarded guarded_map(size_t size) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t usable = (size + page - 1) / page * page;
    uint8_t *all =
        mmap(NULL, GUARD_SIZE + usable + GUARD_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (all == MAP_FAILED || mprotect(all + GUARD_SIZE, usable, PROT_READ | PROT_WRITE) != 0) {
        perror("guard pages");
        abort();
    }
    return (Guarded){all + GUARD_SIZE, all + GUARD_SIZE + usable};
}

void guarded_unmap(Guarded memory) {
    munmap(memory.start - GUARD_SIZE,
           GUARD_SIZE + (size_t)(memory.end - memory.start) + GUARD_SIZE);
}
