#include "tests/trust/allocator.h"

#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "tests/trust/guard_pages.h"

#define WRAPPED(name) __typeof__(name) __real_##name, __wrap_##name
WRAPPED(malloc);
WRAPPED(calloc);
WRAPPED(aligned_alloc);
WRAPPED(realloc);
WRAPPED(reallocarray);
WRAPPED(free);
WRAPPED(pthread_create);

enum { MOST_GUARDED = 4096, USUAL_ALIGNMENT = _Alignof(max_align_t) };

typedef struct Allocation {
    void *address;
    size_t size;
    Guarded memory;
} Allocation;

Allocator allocator;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Allocation guarded[MOST_GUARDED];
static size_t guarded_count;

static void *allocate_guarded(size_t alignment, size_t size) {
    const Guarded memory = guarded_map(size + 1);
    const size_t padded = (size + alignment - 1) / alignment * alignment;
    void *address = allocator.guard == GUARD_BEFORE ? memory.start : memory.end - padded;
    pthread_mutex_lock(&lock);
    if (guarded_count == MOST_GUARDED) {
        abort();
    }
    guarded[guarded_count++] = (Allocation){address, size, memory};
    pthread_mutex_unlock(&lock);
    return address;
}

/* Its `memory` is empty when the C library made the block. */
static Allocation find_block(void *address, bool forget) {
    Allocation block = {0};
    pthread_mutex_lock(&lock);
    for (size_t i = guarded_count; i-- > 0 && !block.address;) {
        if (guarded[i].address == address) {
            block = guarded[i];
            guarded[i] = forget ? guarded[--guarded_count] : block;
        }
    }
    pthread_mutex_unlock(&lock);
    return block.address ? block : (Allocation){address, malloc_usable_size(address)};
}

static bool is_refused(const void *site) {
    return allocator.refuses && allocator.refuses(site);
}

/* An alignment of 0 asks for the usual one, and for zeros. */
static void *allocate(const void *site, size_t alignment, size_t count, size_t each) {
    size_t size;
    if (is_refused(site) || __builtin_mul_overflow(count, each, &size)) {
        errno = ENOMEM;
        return NULL;
    }
    void *address = allocator.guard
                        ? allocate_guarded(alignment ? alignment : USUAL_ALIGNMENT, size)
                    : alignment > USUAL_ALIGNMENT ? __real_aligned_alloc(alignment, size)
                    : alignment                   ? __real_malloc(size)
                                                  : __real_calloc(size, 1);
    allocator.bytes_in_use += find_block(address, false).size;
    const size_t in_use = allocator.bytes_in_use;
    if (in_use > allocator.most_bytes_in_use) {
        allocator.most_bytes_in_use = in_use;
    }
    return address;
}

/* The block always moves, which shows up any pointer into the old one. */
static void *reallocate(const void *site, void *old, size_t count, size_t each) {
    void *address = allocate(site, USUAL_ALIGNMENT, count, each);
    if (address && old) {
        const size_t old_size = find_block(old, false).size;
        memcpy(address, old, old_size < count * each ? old_size : count * each);
        __wrap_free(old);
    }
    return address;
}

void *__wrap_malloc(size_t size) {
    return allocate(__builtin_return_address(0), USUAL_ALIGNMENT, 1, size);
}

void *__wrap_calloc(size_t count, size_t each) {
    return allocate(__builtin_return_address(0), 0, count, each);
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    return allocate(__builtin_return_address(0), alignment, 1, size);
}

void *__wrap_realloc(void *old, size_t size) {
    return reallocate(__builtin_return_address(0), old, 1, size);
}

void *__wrap_reallocarray(void *old, size_t count, size_t each) {
    return reallocate(__builtin_return_address(0), old, count, each);
}

void __wrap_free(void *address) {
    const Allocation block = find_block(address, true);
    allocator.bytes_in_use -= block.size;
    if (block.memory.start) {
        guarded_unmap(block.memory);
    } else {
        __real_free(address);
    }
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument) {
    return is_refused(__builtin_return_address(0))
               ? EAGAIN
               : __real_pthread_create(thread, attributes, run, argument);
}
