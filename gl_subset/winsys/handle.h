/* The objects that a program names to a window system, and the one lock that guards them.
 *
 * A program's name for an object is looked up, never dereferenced, so a stale one gives an error.
 * An object outlives its name for as long as it is referenced, as a current context must. Every
 * function here except handle_lock() needs the lock. */
#ifndef GL_SUBSET_WINSYS_HANDLE_H
#define GL_SUBSET_WINSYS_HANDLE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { HANDLE_CLIENT, HANDLE_CANVAS, HANDLE_DISPLAY, HANDLE_CONNECTION } HandleKind;

typedef struct Handle Handle;

/* The first member of each object. */
struct Handle {
    HandleKind kind;
    void (*destroy)(Handle *handle);
    int32_t references;
    const void *display; /* that the name belongs to */
    uintptr_t name;      /* 0 unless published */
    Handle *next;
};

/* Holds the lock to the end of the block. It nests, since X error handlers may call back. */
#define HOLD_HANDLE_LOCK()                                                                         \
    __attribute__((cleanup(handle_unlock), unused)) const bool handle_lock_held = handle_lock()
bool handle_lock(void);
void handle_unlock(const bool *held);

/* A new handle has one reference and no name. */
static inline Handle handle_make(HandleKind kind, void (*destroy)(Handle *handle)) {
    return (Handle){.kind = kind, .destroy = destroy, .references = 1};
}

/* Both take an object, or NULL. */
void *handle_retain(void *object);
void handle_release(void *object);

/* The name takes over the caller's reference, and withdrawing it releases that reference. */
void handle_publish(Handle *handle, const void *display, uintptr_t name);
void handle_withdraw(Handle *handle);
void handle_withdraw_all(const void *display);

/* Returns the object, or NULL. */
void *handle_find(HandleKind kind, const void *display, uintptr_t name);

/* Returns the published object of a kind that follows `previous`: the first, for NULL. */
void *handle_next(HandleKind kind, const void *previous);

#endif
