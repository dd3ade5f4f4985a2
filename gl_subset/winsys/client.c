#include "gl_subset/winsys/client.h"

#include <stdio.h>
#include <stdlib.h>

#include "gl_subset/commands/whole_state/attrib_stack.h"
#include "gl_subset/entry/life_cycle.h"
#include "gl_subset/winsys/refusal.h"
#include "raster/raster.h"

static _Thread_local Client *current;

static void destroy_client(Handle *handle) {
    Client *client = (Client *)handle;
    context_destroy(client->context);
    free(client);
}

static int32_t last_minor(ClientApi api) {
    return api == CLIENT_GL ? 5 : 1;
}

static bool offers_version(const ClientRequest *request) {
    return request->major == 1 && request->minor >= 0 && request->minor <= last_minor(request->api);
}

ClientCause client_cause(const ClientRequest *request, ClientStatus status) {
    if (status == CLIENT_BAD_VERSION) {
        ClientCause cause;
        snprintf(cause.text, sizeof cause.text, "OpenGL%s %d.%d was asked for, and spangl has 1.%d",
                 request->api == CLIENT_ES ? " ES" : "", request->major, request->minor,
                 last_minor(request->api));
        return cause;
    }
    return status == CLIENT_NO_MEMORY ? (ClientCause){REFUSAL_NO_MEMORY}
                                      : (ClientCause){"SPANGL_ISA or SPANGL_THREADS is not valid"};
}

ClientStatus client_create(const ClientRequest *request, Client **client) {
    *client = NULL;
    if (!offers_version(request)) {
        return CLIENT_BAD_VERSION;
    }
    RasterOptions options;
    const char *complaint = raster_options_from_environment(&options);
    if (complaint) {
        fprintf(stderr, "spangl: %s\n", complaint);
        return CLIENT_BAD_ENVIRONMENT;
    }
    Context *context = context_create(raster_create(options), options.isa,
                                      request->api == CLIENT_GL ? API_DESKTOP : API_ES,
                                      request->share ? request->share->context : NULL);
    *client = context ? malloc(sizeof **client) : NULL;
    if (!*client) {
        context_destroy(context);
        return CLIENT_NO_MEMORY;
    }
    **client = (Client){
        .handle = handle_make(HANDLE_CLIENT, destroy_client),
        .context = context,
        .api = request->api,
        .config = request->config,
        .screen = request->screen,
    };
    return CLIENT_OK;
}

Client *client_current(void) {
    return current;
}

void client_set_current(Client *client) {
    current = client;
}

const RowKernels *client_row_kernels(void) {
    return current ? current->context->kernels : isa_row_kernels(ISA_PORTABLE);
}

bool client_is_busy(const Client *client) {
    return client->is_current && client != current;
}

bool client_canvas_is_busy(const Canvas *canvas) {
    const int32_t own = current ? (current->draw == canvas) + (current->read == canvas) : 0;
    return canvas->bindings > own;
}

bool client_copy_state(Client *from, Client *to, uint32_t groups) {
    return attrib_copy(from->context, to->context, groups);
}

void client_finish(void) {
    if (current) {
        context_finish(current->context);
    }
}
