/* libOSMesa: contexts that draw to the program's own memory. */
#include <osmesa/GL/osmesa.h>
#include <stdlib.h>

#include "gl_subset/winsys/functions.h"
#include "gl_subset/winsys/make_current.h"
#include "gl_subset/winsys/offscreen.h"
#include "gl_subset/winsys/pixel_rows.h"
#include "gl_subset/winsys/present.h"
#include "gl_subset/winsys/refusal.h"

typedef struct OsmesaFormat {
    GLenum name, type;
    GLenum gl_format, gl_type; /* the same layout, as glReadPixels names it */
    Config alpha;
} OsmesaFormat;

static const OsmesaFormat FORMATS[] = {
    {OSMESA_RGBA, GL_UNSIGNED_BYTE, GL_RGBA, GL_UNSIGNED_BYTE, CONFIG_ALPHA},
    {OSMESA_BGRA, GL_UNSIGNED_BYTE, GL_BGRA, GL_UNSIGNED_BYTE, CONFIG_ALPHA},
    {OSMESA_ARGB, GL_UNSIGNED_BYTE, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8, CONFIG_ALPHA},
    {OSMESA_RGB, GL_UNSIGNED_BYTE, GL_RGB, GL_UNSIGNED_BYTE, 0},
    {OSMESA_BGR, GL_UNSIGNED_BYTE, GL_BGR, GL_UNSIGNED_BYTE, 0},
    {OSMESA_RGB_565, GL_UNSIGNED_SHORT_5_6_5, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 0},
};

/* The program's memory. Destruction never writes to it, since programs free it first. */
typedef struct ProgramBuffer {
    Presenter presenter;
    const OsmesaFormat *format;
    void *pixels; /* NULL until the context is first current */
    GLint row_length;
    bool y_up;
    bool short_depth;   /* OSMesaGetDepthBuffer gives 16-bit words */
    const Image *depth; /* NULL until the program asks for it, and again after a resize */
    void *depth_copy;
} ProgramBuffer;

static void copy_depth(const ProgramBuffer *buffer) {
    uint16_t *shorts = buffer->depth_copy;
    uint32_t *words = buffer->depth_copy;
    for (int32_t y = 0; y < buffer->depth->shape.height; y++) {
        const uint32_t *row = image_row(buffer->depth, y, 0);
        for (int32_t x = 0; x < buffer->depth->shape.width; x++) {
            if (buffer->short_depth) {
                *shorts++ = (uint16_t)(row[x] >> 16);
            } else {
                *words++ = row[x] >> DEPTH_SHIFT | row[x] << (32 - DEPTH_SHIFT);
            }
        }
    }
}

static PixelRows rows_of(const ProgramBuffer *buffer, const Image *image) {
    return (PixelRows){
        .format = buffer->format->gl_format,
        .type = buffer->format->gl_type,
        .data = buffer->pixels,
        .row_length = buffer->row_length ? buffer->row_length : image->shape.width,
        .top_first = !buffer->y_up,
    };
}

static void show(Presenter *presenter, const Image *image) {
    const ProgramBuffer *buffer = (ProgramBuffer *)presenter;
    const PixelRows rows = rows_of(buffer, image);
    pixel_rows_store(&rows, image);
    if (buffer->depth) {
        copy_depth(buffer);
    }
}

/* Nothing tells us when a program writes to its memory. */
static void fetch(Presenter *presenter, Image *front, bool is_asked) {
    (void)is_asked;
    const PixelRows rows = rows_of((ProgramBuffer *)presenter, front);
    pixel_rows_merge(&rows, NULL, UINT32_MAX, front);
}

static void destroy(Presenter *presenter) {
    free(((ProgramBuffer *)presenter)->depth_copy);
    free(presenter);
}

static const OsmesaFormat *find_format(int name) {
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        if (FORMATS[i].name == (GLenum)name) {
            return &FORMATS[i];
        }
    }
    return NULL;
}

static bool ask_for(ClientRequest *request, Config buffer, int bits) {
    request->config = bits > 0 ? request->config | buffer : request->config & ~buffer;
    return bits >= 0 || refuse("a buffer cannot have %d bits", bits);
}

static bool read_attribute(ClientRequest *request, ProgramBuffer *buffer, int name, int value) {
    switch (name) {
    case OSMESA_FORMAT:
        buffer->format = find_format(value);
        return buffer->format || refuse("format 0x%X is colour index, or unknown", (unsigned)value);
    case OSMESA_DEPTH_BITS:
        buffer->short_depth = value <= 16;
        return ask_for(request, CONFIG_DEPTH, value);
    case OSMESA_STENCIL_BITS:
        return ask_for(request, CONFIG_STENCIL, value);
    case OSMESA_ACCUM_BITS:
        return ask_for(request, CONFIG_ACCUM, value);
    case OSMESA_PROFILE:
        return value == OSMESA_COMPAT_PROFILE ||
               refuse("spangl has only the compatibility profile");
    case OSMESA_CONTEXT_MAJOR_VERSION:
        request->major = value;
        return true;
    case OSMESA_CONTEXT_MINOR_VERSION:
        request->minor = value;
        return true;
    default:
        return refuse("attribute 0x%X is unknown", (unsigned)name);
    }
}

static Canvas *create_canvas(Config config, ProgramBuffer settings) {
    ProgramBuffer *buffer = malloc(sizeof *buffer);
    if (!buffer) {
        return NULL;
    }
    *buffer = settings;
    buffer->short_depth &= !(config & CONFIG_STENCIL);
    Canvas *canvas = canvas_create(CANVAS_PIXMAP, config, (Extent){0}, &buffer->presenter);
    if (canvas) {
        canvas->back_only = true; /* GLFW gives it to programs that ask for two buffers */
    }
    return canvas;
}

static OSMesaContext create_context(const int *attributes, OSMesaContext share) {
    HOLD_HANDLE_LOCK();
    ProgramBuffer buffer = {
        {.show = show, .fetch = fetch, .destroy = destroy}, &FORMATS[0], .y_up = true};
    ClientRequest request = {.major = 1, .share = offscreen_client(share)};
    for (; attributes && attributes[0] != 0; attributes += 2) {
        if (!read_attribute(&request, &buffer, attributes[0], attributes[1])) {
            return NULL;
        }
    }
    if (share && !request.share) {
        refuse("there is no such context to share with");
        return NULL;
    }
    request.config |= buffer.format->alpha;
    Client *client;
    const ClientStatus status = client_create(&request, &client);
    OSMesaContext context =
        client ? offscreen_publish(client, create_canvas(request.config, buffer)) : NULL;
    if (!context) {
        refuse("%s", client_cause(&request, status == CLIENT_OK ? CLIENT_NO_MEMORY : status).text);
    }
    return context;
}

static OSMesaContext create_with_bits(GLenum format, GLint depth_bits, GLint stencil_bits,
                                      GLint accum_bits, OSMesaContext share) {
    const int attributes[] = {
        OSMESA_FORMAT, (int)format,       OSMESA_DEPTH_BITS, depth_bits, OSMESA_STENCIL_BITS,
        stencil_bits,  OSMESA_ACCUM_BITS, accum_bits,        0,
    };
    return create_context(attributes, share);
}

OSMesaContext OSMesaCreateContextAttribs(const int *attributes, OSMesaContext share) {
    refusal_begin(__func__);
    return create_context(attributes, share);
}

OSMesaContext OSMesaCreateContextExt(GLenum format, GLint depth_bits, GLint stencil_bits,
                                     GLint accum_bits, OSMesaContext share) {
    refusal_begin(__func__);
    return create_with_bits(format, depth_bits, stencil_bits, accum_bits, share);
}

OSMesaContext OSMesaCreateContext(GLenum format, OSMesaContext share) {
    refusal_begin(__func__);
    return create_with_bits(format, 24, 8, 0, share);
}

void OSMesaDestroyContext(OSMesaContext context) {
    offscreen_destroy(context);
}

static Canvas *find_canvas(OSMesaContext context) {
    Canvas *canvas = offscreen_canvas(context);
    if (!canvas) {
        refuse("%s", offscreen_absence(context));
    }
    return canvas;
}

static bool check_memory(const OsmesaFormat *format, const void *pixels, GLenum type, Extent size) {
    if (!pixels) {
        return refuse("the buffer is NULL");
    }
    if (type != format->type) {
        return refuse("the type is 0x%04X, and this format takes only %s", type,
                      format->type == GL_UNSIGNED_BYTE ? "GL_UNSIGNED_BYTE"
                                                       : "GL_UNSIGNED_SHORT_5_6_5");
    }
    return extent_fits_surface(size) ||
           refuse("the size is %d by %d, and each side must be from 1 to %d", size.width,
                  size.height, IMAGE_MAX_SIZE);
}

/* A context that stays current does not write to its old buffer, which programs free first. */
GLboolean OSMesaMakeCurrent(OSMesaContext context, void *pixels, GLenum type, GLsizei width,
                            GLsizei height) {
    refusal_begin(__func__);
    if ((Client *)context != client_current()) {
        present_flush();
    }
    if (!context && !pixels) {
        client_make_current(NULL, NULL, NULL);
        return GL_TRUE;
    }
    client_finish(); /* the slow part, which needs no lock */
    HOLD_HANDLE_LOCK();
    Canvas *canvas = find_canvas(context);
    ProgramBuffer *buffer = canvas ? (ProgramBuffer *)canvas->presenter : NULL;
    const Extent size = {width, height};
    if (!buffer || !check_memory(buffer->format, pixels, type, size)) {
        return GL_FALSE;
    }
    const bool is_resized = !extent_equals(canvas->size, size);
    if (!canvas_reshape(canvas, canvas->config, size)) {
        return refuse(REFUSAL_NO_MEMORY);
    }
    buffer->depth = is_resized ? NULL : buffer->depth;
    buffer->pixels = pixels;
    client_make_current((Client *)context, canvas, canvas);
    return GL_TRUE;
}

OSMesaContext OSMesaGetCurrentContext(void) {
    return (OSMesaContext)client_current();
}

void OSMesaPixelStore(GLint name, GLint value) {
    refusal_begin(__func__);
    const Client *client = client_current();
    if (!client) {
        refuse("the thread has no context");
        return;
    }
    ProgramBuffer *buffer = (ProgramBuffer *)client->draw->presenter;
    if (name == OSMESA_Y_UP) {
        buffer->y_up = value;
    } else if (name == OSMESA_ROW_LENGTH && value >= 0) {
        buffer->row_length = value;
    } else {
        refuse("parameter 0x%X is unknown, or cannot be %d", (unsigned)name, value);
    }
    present_expect_changes();
}

void OSMesaGetIntegerv(GLint name, GLint *value) {
    static const OsmesaFormat no_format;
    static const ProgramBuffer no_buffer = {.format = &no_format};
    const Client *client = client_current();
    const ProgramBuffer *buffer = client ? (ProgramBuffer *)client->draw->presenter : &no_buffer;
    const Extent size = client ? client->draw->size : (Extent){0};
    const GLint rows[][2] = {
        {OSMESA_WIDTH, size.width},
        {OSMESA_HEIGHT, size.height},
        {OSMESA_FORMAT, (GLint)buffer->format->name},
        {OSMESA_TYPE, (GLint)buffer->format->type},
        {OSMESA_ROW_LENGTH, buffer->row_length},
        {OSMESA_Y_UP, buffer->y_up},
        {OSMESA_MAX_WIDTH, IMAGE_MAX_SIZE},
        {OSMESA_MAX_HEIGHT, IMAGE_MAX_SIZE},
    };
    for (size_t i = 0; value && i < sizeof rows / sizeof *rows; i++) {
        if (rows[i][0] == name) {
            *value = rows[i][1];
            return;
        }
    }
    refusal_begin(__func__);
    refuse("parameter 0x%X is unknown, or the pointer is NULL", (unsigned)name);
}

/* Finishes the drawing and gives the canvas's size, which is 0 until it has a buffer. */
static Canvas *finished_canvas(OSMesaContext context, GLint *width, GLint *height) {
    client_finish();
    HOLD_HANDLE_LOCK();
    Canvas *canvas = find_canvas(context);
    *width = canvas ? canvas->size.width : 0;
    *height = canvas ? canvas->size.height : 0;
    if (canvas && *width == 0) {
        refuse("the context has never been current");
    }
    return *width > 0 ? canvas : NULL;
}

static void *share_depth(ProgramBuffer *buffer, const Image *depth) {
    if (!buffer->depth) {
        free(buffer->depth_copy);
        buffer->depth_copy =
            calloc((size_t)depth->shape.width * (size_t)depth->shape.height, sizeof(uint32_t));
    }
    if (buffer->depth_copy) {
        buffer->depth = depth;
        copy_depth(buffer);
    }
    return buffer->depth_copy;
}

GLboolean OSMesaGetDepthBuffer(OSMesaContext context, GLint *width, GLint *height,
                               GLint *bytes_per_value, void **values) {
    refusal_begin(__func__);
    const Canvas *canvas = finished_canvas(context, width, height);
    ProgramBuffer *buffer =
        canvas && canvas->config & CONFIG_DEPTH ? (ProgramBuffer *)canvas->presenter : NULL;
    *values = buffer ? share_depth(buffer, canvas->surface->depth_stencil) : NULL;
    *bytes_per_value = 0;
    if (*values) {
        *bytes_per_value = buffer->short_depth ? sizeof(uint16_t) : sizeof(uint32_t);
    } else if (canvas) {
        refuse(buffer ? REFUSAL_NO_MEMORY : "the context has no depth buffer");
    }
    return *values != NULL;
}

GLboolean OSMesaGetColorBuffer(OSMesaContext context, GLint *width, GLint *height, GLint *format,
                               void **buffer) {
    refusal_begin(__func__);
    present_flush();
    const Canvas *canvas = finished_canvas(context, width, height);
    *format = canvas ? (GLint)((ProgramBuffer *)canvas->presenter)->format->name : 0;
    *buffer = canvas ? ((ProgramBuffer *)canvas->presenter)->pixels : NULL;
    return canvas != NULL;
}

void OSMesaColorClamp(GLboolean enable) {
    (void)enable;
}

void OSMesaPostprocess(OSMesaContext context, const char *filter, unsigned value) {
    (void)context;
    (void)filter;
    (void)value;
}

OSMESAproc OSMesaGetProcAddress(const char *name) {
    static const NamedFunction functions[] = {
        NAMED_FUNCTION(OSMesaColorClamp, OSMesaColorClamp),
        NAMED_FUNCTION(OSMesaCreateContext, OSMesaCreateContext),
        NAMED_FUNCTION(OSMesaCreateContextAttribs, OSMesaCreateContextAttribs),
        NAMED_FUNCTION(OSMesaCreateContextExt, OSMesaCreateContextExt),
        NAMED_FUNCTION(OSMesaDestroyContext, OSMesaDestroyContext),
        NAMED_FUNCTION(OSMesaGetColorBuffer, OSMesaGetColorBuffer),
        NAMED_FUNCTION(OSMesaGetCurrentContext, OSMesaGetCurrentContext),
        NAMED_FUNCTION(OSMesaGetDepthBuffer, OSMesaGetDepthBuffer),
        NAMED_FUNCTION(OSMesaGetIntegerv, OSMesaGetIntegerv),
        NAMED_FUNCTION(OSMesaGetProcAddress, OSMesaGetProcAddress),
        NAMED_FUNCTION(OSMesaMakeCurrent, OSMesaMakeCurrent),
        NAMED_FUNCTION(OSMesaPixelStore, OSMesaPixelStore),
        NAMED_FUNCTION(OSMesaPostprocess, OSMesaPostprocess),
        {0},
    };
    return functions_find("OSMesa", (const NamedFunction *const[]){functions, NULL}, name);
}
