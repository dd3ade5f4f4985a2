#include "gl_subset/winsys/make_current.h"

#include "gl_subset/entry/life_cycle.h"
#include "gl_subset/winsys/present.h"

/* Its destructor runs in each thread that exits with a current client. */
static pthread_key_t exit_key;
static bool has_exit_key;

static void on_thread_exit(void *client) {
    (void)client;
    client_make_current(NULL, NULL, NULL);
}

__attribute__((constructor)) static void create_exit_key(void) {
    has_exit_key = pthread_key_create(&exit_key, on_thread_exit) == 0;
}

__attribute__((destructor)) static void delete_exit_key(void) {
    HOLD_HANDLE_LOCK();
    if (has_exit_key) {
        pthread_key_delete(exit_key);
        has_exit_key = false;
    }
}

static Canvas *hold(Canvas *canvas) {
    if (canvas) {
        canvas->bindings++;
    }
    return handle_retain(canvas);
}

static void let_go(Canvas *canvas) {
    if (canvas) {
        canvas->bindings--;
    }
    handle_release(canvas);
}

static void give_up_current(void) {
    Client *client = client_current();
    client_set_current(NULL);
    context_make_current(NULL, NULL, NULL);
    let_go(client->draw);
    let_go(client->read);
    client->draw = client->read = NULL;
    client->is_current = false;
    handle_release(client);
}

void client_make_current(Client *client, Canvas *draw, Canvas *read) {
    client_finish(); /* the slow part, which needs no lock */
    HOLD_HANDLE_LOCK();
    if (client) {
        handle_retain(client);
        hold(draw);
        hold(read);
    }
    if (client_current()) {
        give_up_current();
    }
    if (client) {
        client_set_current(client);
        client->is_current = true;
        client->draw = draw;
        client->read = read;
        client->guesses = 0;
        present_bind();
        present_expect_changes();
    }
    if (has_exit_key) {
        pthread_setspecific(exit_key, client);
    }
}
