#include "gl_subset/object/names.h"

#include <stdlib.h>

#include "base/fork_gate.h"

/* Keeps a mistaken count, as in glGenLists(INT_MAX), from taking all of the machine's memory. */
enum { MAX_NAMES = 1 << 24 };

void object_init(Object *object, uint32_t name, void (*destroy)(Object *object)) {
    atomic_init(&object->references, 1);
    object->name = name;
    object->destroy = destroy;
}

void *object_retain(void *object) {
    if (object) {
        atomic_fetch_add_explicit(&((Object *)object)->references, 1, memory_order_relaxed);
    }
    return object;
}

void object_release(void *object) {
    Object *header = object;
    if (header && atomic_fetch_sub(&header->references, 1) == 1) {
        header->destroy(header);
    }
}

void names_init(NameTable *table) {
    *table = (NameTable){.lock = PTHREAD_MUTEX_INITIALIZER};
}

void names_destroy(NameTable *table) {
    for (size_t i = 0; i < table->capacity; i++) {
        object_release(table->entries[i].object);
    }
    free(table->entries);
    pthread_mutex_destroy(&table->lock);
}

static size_t home_of(const NameTable *table, uint32_t name) {
    return (size_t)(name * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (table->capacity - 1);
}

/* The name's entry, or the free one where it belongs. The table has a free entry. */
static NameEntry *probe(const NameTable *table, uint32_t name) {
    size_t i = home_of(table, name);
    while (table->entries[i].name != name && table->entries[i].name != 0) {
        i = (i + 1) & (table->capacity - 1);
    }
    return &table->entries[i];
}

static NameEntry *find(const NameTable *table, uint32_t name) {
    NameEntry *entry = table->capacity ? probe(table, name) : NULL;
    return entry && entry->name ? entry : NULL;
}

/* Keeps the table at most half full. */
static bool make_room(NameTable *table, size_t extra) {
    const size_t needed = table->count + extra;
    if (2 * needed <= table->capacity) {
        return true;
    }
    size_t capacity = 32;
    while (capacity < 2 * needed) {
        capacity *= 2;
    }
    NameEntry *entries = needed <= MAX_NAMES ? calloc(capacity, sizeof *entries) : NULL;
    if (!entries) {
        return false;
    }
    NameEntry *old = table->entries;
    const size_t old_capacity = table->capacity;
    table->entries = entries;
    table->capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++) {
        if (old[i].name) {
            *probe(table, old[i].name) = old[i];
        }
    }
    free(old);
    return true;
}

static NameEntry *add(NameTable *table, uint32_t name) {
    NameEntry *entry = probe(table, name);
    entry->name = name;
    table->count++;
    table->highest = name > table->highest ? name : table->highest;
    return entry;
}

/* Later entries of the same run move back, so that no probe meets a gap too soon. */
static void erase(NameTable *table, NameEntry *entry) {
    const size_t mask = table->capacity - 1;
    size_t gap = (size_t)(entry - table->entries);
    for (size_t i = (gap + 1) & mask; table->entries[i].name; i = (i + 1) & mask) {
        if (((i - home_of(table, table->entries[i].name)) & mask) >= ((i - gap) & mask)) {
            table->entries[gap] = table->entries[i];
            gap = i;
        }
    }
    table->entries[gap] = (NameEntry){0};
    table->count--;
}

static uint32_t find_unused_run(const NameTable *table, uint32_t count) {
    if (count <= UINT32_MAX - table->highest) {
        return table->highest + 1;
    }
    uint32_t run = 0;
    for (uint32_t name = 1; name != 0; name++) {
        run = find(table, name) ? 0 : run + 1;
        if (run == count) {
            return name - count + 1;
        }
    }
    return 0;
}

uint32_t names_reserve(NameTable *table, uint32_t count) {
    gated_lock(&table->lock);
    const uint32_t first = make_room(table, count) ? find_unused_run(table, count) : 0;
    for (uint32_t i = 0; first && i < count; i++) {
        add(table, first + i);
    }
    gated_unlock(&table->lock);
    return first;
}

bool names_in_use(NameTable *table, uint32_t name) {
    gated_lock(&table->lock);
    const bool found = find(table, name);
    gated_unlock(&table->lock);
    return found;
}

bool names_has_object(NameTable *table, uint32_t name) {
    gated_lock(&table->lock);
    const NameEntry *entry = find(table, name);
    const bool found = entry && entry->object;
    gated_unlock(&table->lock);
    return found;
}

void *names_acquire(NameTable *table, uint32_t name) {
    gated_lock(&table->lock);
    const NameEntry *entry = find(table, name);
    void *object = entry ? object_retain(entry->object) : NULL;
    gated_unlock(&table->lock);
    return object;
}

bool names_insert(NameTable *table, Object *object) {
    Object *replaced = NULL;
    gated_lock(&table->lock);
    NameEntry *entry = find(table, object->name);
    if (!entry && make_room(table, 1)) {
        entry = add(table, object->name);
    }
    if (entry) {
        replaced = entry->object;
        entry->object = object_retain(object);
    }
    gated_unlock(&table->lock);
    object_release(replaced);
    return entry;
}

static Object *take(NameTable *table, NameEntry *entry) {
    Object *object = entry ? entry->object : NULL;
    if (entry) {
        erase(table, entry);
    }
    return object;
}

void *names_remove(NameTable *table, uint32_t name) {
    gated_lock(&table->lock);
    Object *object = take(table, find(table, name));
    gated_unlock(&table->lock);
    return object;
}

void names_delete_range(NameTable *table, uint32_t first, uint32_t count) {
    gated_lock(&table->lock);
    if (count <= table->capacity) {
        for (uint32_t i = 0; i < count && first + i >= first; i++) {
            object_release(take(table, find(table, first + i)));
        }
    } else {
        for (NameEntry *entry = table->entries; entry && entry < table->entries + table->capacity;
             entry++) {
            while (entry->name && entry->name >= first && entry->name - first < count) {
                object_release(take(table, entry));
            }
        }
    }
    gated_unlock(&table->lock);
}
