/* Reference-counted objects, and the tables that give them their GL names.
 * Any thread may call any of these at any time. Name 0 is never in a table. */
#ifndef GL_SUBSET_OBJECT_NAMES_H
#define GL_SUBSET_OBJECT_NAMES_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The first member of a texture, a buffer, a display list and so on. */
typedef struct Object {
    atomic_int references;
    uint32_t name;
    void (*destroy)(struct Object *object);
} Object;

/* Gives the object one reference. destroy() frees it after the last release. */
void object_init(Object *object, uint32_t name, void (*destroy)(Object *object));

/* These take any struct that starts with an Object, or NULL. */
void *object_retain(void *object);
void object_release(void *object);

typedef struct NameEntry {
    uint32_t name;  /* 0 in a free entry */
    Object *object; /* NULL while the name is only reserved */
} NameEntry;

typedef struct NameTable {
    pthread_mutex_t lock;
    NameEntry *entries;
    size_t capacity, count; /* the capacity is 0 or a power of two */
    uint32_t highest;       /* of all the names that were ever in use */
} NameTable;

void names_init(NameTable *table);
void names_destroy(NameTable *table); /* releases the objects */

/* Reserves `count` consecutive unused names and returns the first; 0 when memory runs out. */
uint32_t names_reserve(NameTable *table, uint32_t count);

/* Whether the name is reserved or has an object. */
bool names_in_use(NameTable *table, uint32_t name);
bool names_has_object(NameTable *table, uint32_t name);

/* The name's object with a new reference, or NULL. */
void *names_acquire(NameTable *table, uint32_t name);

/* Retains the object under its name, in place of any other. False when memory runs out. */
bool names_insert(NameTable *table, Object *object);

/* Frees the name. Its object, if any, is returned with the table's reference. */
void *names_remove(NameTable *table, uint32_t name);

/* Frees the names and releases their objects, in a time that the table's size bounds. */
void names_delete_range(NameTable *table, uint32_t first, uint32_t count);

#endif
