#include "gl_subset/winsys/offscreen.h"

#include "gl_subset/winsys/make_current.h"

void *offscreen_publish(Client *client, Canvas *canvas) {
    if (!canvas) {
        handle_release(client);
        return NULL;
    }
    handle_publish(&client->handle, NULL, (uintptr_t)client);
    handle_publish(&canvas->handle, NULL, (uintptr_t)client);
    return client;
}

Client *offscreen_client(const void *name) {
    return handle_find(HANDLE_CLIENT, NULL, (uintptr_t)name);
}

Canvas *offscreen_canvas(const void *name) {
    const Client *client = offscreen_client(name);
    const bool is_free = client && !client_is_busy(client);
    return is_free ? handle_find(HANDLE_CANVAS, NULL, (uintptr_t)name) : NULL;
}

const char *offscreen_absence(const void *name) {
    return offscreen_client(name) ? "the context is current in another thread"
                                  : "there is no such context";
}

void offscreen_destroy(const void *name) {
    if (name == client_current()) {
        client_make_current(NULL, NULL, NULL);
    }
    HOLD_HANDLE_LOCK();
    Client *client = offscreen_client(name);
    if (client) {
        handle_withdraw(handle_find(HANDLE_CANVAS, NULL, (uintptr_t)name));
        handle_withdraw(&client->handle);
    }
}
