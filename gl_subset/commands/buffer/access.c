#include "gl_subset/commands/buffer/access.h"

#include "base/fork_gate.h"

bool buffer_check_unmapped(Context *context, const BufferObject *buffer) {
    if (buffer->map_flags) {
        context_error(context, GL_INVALID_OPERATION, "buffer %u is mapped", buffer->object.name);
        return false;
    }
    return true;
}

bool check_byte_range(Context *context, GLenum error, size_t offset, size_t size, size_t room) {
    if (offset > room || size > room - offset) {
        context_error(context, error, "%zd bytes at offset %zd do not lie within %zu", size, offset,
                      room);
        return false;
    }
    return true;
}

bool check_client_address(Context *context, const void *pointer) {
    const uintptr_t lowest_address = 1 << 16; /* Linux maps nothing below this by default */
    if ((uintptr_t)pointer < lowest_address) {
        context_error(context, GL_INVALID_OPERATION, "the pointer is %u, but no buffer is bound",
                      (unsigned)(uintptr_t)pointer);
        return false;
    }
    return true;
}

static BufferStore **place_of(Context *context, uint32_t use, const BufferObject *buffer) {
    return &context
                ->open_stores[use +
                              (use == BUFFER_USE_INDICES ? buffer->object.name % INDEX_PLACES : 0)];
}

static void hold_store(BufferStore **held, BufferObject *buffer) {
    object_release(*held);
    gated_lock(&buffer->lock);
    *held = object_retain(buffer->store);
    gated_unlock(&buffer->lock);
}

static uint8_t *find_bytes(Context *context, uint32_t use, const BufferObject *buffer,
                           const void *pointer, size_t size) {
    if (!buffer) {
        return check_client_address(context, pointer) ? (uint8_t *)pointer : NULL;
    }
    BufferStore **held = place_of(context, use, buffer);
    if (*held != buffer->store) {
        hold_store(held, (BufferObject *)buffer);
    }
    const size_t offset = (uintptr_t)pointer;
    const bool valid =
        check_byte_range(context, GL_INVALID_OPERATION, offset, size, store_size(*held)) &&
        buffer_check_unmapped(context, buffer);
    return valid && *held ? (*held)->bytes + offset : NULL;
}

uint8_t *buffer_open(Context *context, uint32_t use, const BufferObject *buffer,
                     const void *pointer, size_t size) {
    uint8_t *bytes = find_bytes(context, use, buffer, pointer, size);
    ImageWatcher *watcher = context->backend->watcher;
    if (watcher && bytes) {
        watcher->open(watcher, bytes, size);
    }
    return bytes;
}

void buffer_tell_overwritten(Context *context, const BufferStore *store, size_t offset,
                             size_t size) {
    ImageWatcher *watcher = context->backend->watcher;
    if (watcher && store) {
        watcher->overwrite(watcher, store->bytes + offset, size);
    }
}

void buffer_close(Context *context, const BufferObject *buffer) {
    for (uint32_t use = 0; use <= BUFFER_USE_INDICES; use++) {
        BufferStore **held = place_of(context, use, buffer);
        object_release(*held);
        *held = NULL;
    }
}
