/* How other commands read and write the memory that a pointer or a buffer offset names. */
#ifndef GL_SUBSET_COMMANDS_BUFFER_ACCESS_H
#define GL_SUBSET_COMMANDS_BUFFER_ACCESS_H

#include "gl_subset/context/context.h"

/* False, with this error, unless the bytes lie within `room`. */
bool check_byte_range(Context *context, GLenum error, size_t offset, size_t size, size_t room);

/* False, with GL_INVALID_OPERATION, if it is mapped. */
bool buffer_check_unmapped(Context *context, const BufferObject *buffer);

/* The `size` bytes at an offset in the buffer, or with no buffer at a client's address. They last
 * until the next call for the same use. NULL, with GL_INVALID_OPERATION, if they pass the buffer's
 * end, it is mapped, or the address fails check_client_address(). */
uint8_t *buffer_open(Context *context, uint32_t use, const BufferObject *buffer,
                     const void *pointer, size_t size);

/* The same, for pixels. */
static inline uint8_t *buffer_range(Context *context, const BufferObject *buffer,
                                    const void *pointer, size_t size) {
    return buffer_open(context, BUFFER_USE_PIXELS, buffer, pointer, size);
}

/* For a back end's watcher, when bytes of a store, which may be NULL, are replaced or given up. */
void buffer_tell_overwritten(Context *context, const BufferStore *store, size_t offset,
                             size_t size);

/* Lets go of the buffer's stores, and perhaps of others, that the context has opened. */
void buffer_close(Context *context, const BufferObject *buffer);

/* For a pointer that is used while no buffer is bound. False, with GL_INVALID_OPERATION, when it is
 * NULL or so low that it can only be an offset into a buffer that the program forgot to bind. */
bool check_client_address(Context *context, const void *pointer);

#endif
