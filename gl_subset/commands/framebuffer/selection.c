#include "gl_subset/commands/framebuffer/selection.h"

#include "backend/scalar.h"
#include "gl_subset/commands/framebuffer/completeness.h"
#include "gl_subset/commands/framebuffer/window.h"
#include "gl_subset/commands/image/derivations.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/image_lock.h"
#include "gl_subset/context/topic.h"

static Attachment attachment_at(const Framebuffer *framebuffer, int32_t index) {
    if (index < 0 || !framebuffer->points[index].level) {
        return (Attachment){0};
    }
    return (Attachment){framebuffer->points[index].level->image, framebuffer->points[index].slice};
}

static const InternalFormat *format_at(const Framebuffer *framebuffer, int32_t index) {
    return index >= 0 && framebuffer->points[index].level ? framebuffer->points[index].level->format
                                                          : NULL;
}

static GLenum format_name_at(const Framebuffer *framebuffer, int32_t index) {
    return format_at(framebuffer, index) ? format_at(framebuffer, index)->name : GL_NONE;
}

/* Attachments may differ in size, and then all of them end where the smallest does. */
static Buffers object_buffers(const Framebuffer *framebuffer, GLenum name) {
    const InternalFormat *format = format_at(framebuffer, color_point(name));
    Buffers buffers = {
        {{attachment_at(framebuffer, color_point(name))},
         attachment_at(framebuffer, POINT_DEPTH),
         attachment_at(framebuffer, POINT_STENCIL)},
        IMAGE_MAX_SIZE,
        IMAGE_MAX_SIZE,
        (internal_format_bits(format, COMPONENT_RED) ? RGB_BYTES : 0) |
            (internal_format_bits(format, COMPONENT_ALPHA) ? ALPHA_BYTE : 0),
        format_name_at(framebuffer, POINT_DEPTH),
        format_name_at(framebuffer, POINT_STENCIL),
    };
    for (int32_t i = 0; i < ATTACHMENT_POINTS; i++) {
        const ImageLevel *level = framebuffer->points[i].level;
        if (level) {
            buffers.width = min_int(buffers.width, level->shape.width);
            buffers.height = min_int(buffers.height, level->shape.height);
        }
    }
    return buffers;
}

static void move_reference(Attachment from, Attachment to) {
    if (from.image != to.image) {
        image_retain(to.image);
        image_release(from.image);
    }
}

static const Buffers *hold(Buffers *held, Buffers buffers) {
    for (int32_t i = 0; i < MAX_COLOR_BUFFERS; i++) {
        move_reference(held->target.color[i], buffers.target.color[i]);
    }
    move_reference(held->target.depth, buffers.target.depth);
    move_reference(held->target.stencil, buffers.target.stencil);
    *held = buffers;
    return held;
}

static Framebuffer *bound_framebuffer(const Context *context, bool reads) {
    return reads ? context->framebuffers.read : context->framebuffers.draw;
}

static const Surface *bound_surface(const Context *context, bool reads) {
    return reads ? context->read_surface : context->draw_surface;
}

static void report_use(const Context *context, FrontUse use) {
    const bool reads = use == FRONT_READ;
    Surface *surface = reads ? context->read_surface : context->draw_surface;
    if (surface && surface->hooks.before_use && !bound_framebuffer(context, reads)) {
        const BufferSelection window = context->framebuffers.window;
        const uint32_t named = window_color_buffers(surface, reads ? window.read : window.draw);
        surface->hooks.before_use(surface, named & WINDOW_FRONT ? use : FRONT_UNUSED);
    }
}

const Buffers *framebuffer_prepare_for(Context *context, FrontUse use) {
    report_use(context, use);
    const bool reads = use == FRONT_READ;
    FramebufferState *state = &context->framebuffers;
    const Framebuffer *framebuffer = bound_framebuffer(context, reads);
    const Surface *surface = bound_surface(context, reads);
    Buffers *held = reads ? &state->prepared_read : &state->prepared_draw;
    GLenum status = GL_FRAMEBUFFER_UNDEFINED;
    if (framebuffer) {
        HOLD_IMAGE_LOCK(context);
        const BufferSelection selection = framebuffer->selection;
        status = framebuffer_status(context, framebuffer);
        if (status == GL_FRAMEBUFFER_COMPLETE) {
            return hold(held, object_buffers(framebuffer, reads ? selection.read : selection.draw));
        }
    } else if (surface) {
        return hold(held, window_buffers(surface, reads ? state->window.read : state->window.draw));
    }
    if (status == GL_FRAMEBUFFER_UNSUPPORTED) {
        tell_refused(context);
    }
    context_error(context, GL_INVALID_FRAMEBUFFER_OPERATION,
                  "the %s framebuffer's status is 0x%04X", reads ? "read" : "draw", status);
    return NULL;
}

const Buffers *framebuffer_prepare(Context *context) {
    return framebuffer_prepare_for(context, FRONT_DRAWN);
}

const Buffers *framebuffer_prepare_read(Context *context) {
    return framebuffer_prepare_for(context, FRONT_READ);
}

static bool has_buffer(const Context *context, bool reads, GLenum name) {
    if (name == GL_NONE) {
        return true;
    }
    return bound_framebuffer(context, reads)
               ? color_point(name) >= 0
               : window_color_buffers(bound_surface(context, reads), name) != 0;
}

static bool check_buffer(Context *context, bool reads, GLenum name) {
    if (name != INITIAL_BUFFER && has_buffer(context, reads, name)) {
        return true;
    }
    if (window_knows(name) || (name >= GL_COLOR_ATTACHMENT0 && name <= GL_COLOR_ATTACHMENT15)) {
        context_error(context, GL_INVALID_OPERATION, "the framebuffer has no buffer 0x%04X", name);
    } else {
        context_bad_enum(context, "colour buffer", name);
    }
    return false;
}

/* Needs the image lock. */
static GLenum *selection_of(Context *context, bool reads) {
    FramebufferState *state = &context->framebuffers;
    Framebuffer *framebuffer = bound_framebuffer(context, reads);
    BufferSelection *selection = framebuffer ? &framebuffer->selection : &state->window;
    return reads ? &selection->read : &selection->draw;
}

/* The read buffer takes part in completeness, so draws depend on it too. */
static void select_buffer(Context *context, bool reads, GLenum name) {
    HOLD_IMAGE_LOCK(context);
    *selection_of(context, reads) = name;
    announce_image_change(context, DIRTY_FRAMEBUFFER);
}

void gl_draw_buffer(Context *context, GLenum name) {
    if (check_buffer(context, false, name)) {
        select_buffer(context, false, name);
    }
}

void gl_read_buffer(Context *context, GLenum name) {
    if (check_buffer(context, true, name)) {
        select_buffer(context, true, name);
    }
}

static GLenum selected(Context *context, bool reads) {
    HOLD_IMAGE_LOCK(context);
    return *selection_of(context, reads);
}

static void get_selected(Context *context, GLenum name, double *values) {
    const bool reads = name == GL_READ_BUFFER;
    const Surface *surface = bound_surface(context, reads);
    const GLenum initial = !surface ? GL_NONE : surface->back ? GL_BACK : GL_FRONT;
    const GLenum buffer = selected(context, reads);
    values[0] = buffer == INITIAL_BUFFER ? initial : buffer;
}

static void save_draw_buffer(Context *context, void *copy) {
    *(GLenum *)copy = selected(context, false);
}

static void save_read_buffer(Context *context, void *copy) {
    *(GLenum *)copy = selected(context, true);
}

/* A buffer of another kind of framebuffer than the one now bound is not restored. The target of
 * glXCopyContext has no surface to ask. */
static void restore_buffer(Context *context, bool reads, GLenum name) {
    if (name == GL_NONE ||
        (color_point(name) >= 0) == (bound_framebuffer(context, reads) != NULL)) {
        select_buffer(context, reads, name);
    }
}

static void restore_draw_buffer(Context *context, const void *copy) {
    restore_buffer(context, false, *(const GLenum *)copy);
}

static void restore_read_buffer(Context *context, const void *copy) {
    restore_buffer(context, true, *(const GLenum *)copy);
}

/* The colour bits are defined where all colour attachments agree, whichever is drawn to. */
static int32_t point_with_bits(const Framebuffer *framebuffer, GLenum name) {
    if (name == GL_DEPTH_BITS || name == GL_STENCIL_BITS) {
        return name == GL_DEPTH_BITS ? POINT_DEPTH : POINT_STENCIL;
    }
    for (int32_t i = 0; i < MAX_COLOR_ATTACHMENTS; i++) {
        if (framebuffer->points[i].level) {
            return i;
        }
    }
    return -1;
}

int32_t framebuffer_bits(const Context *context, GLenum name) {
    const Framebuffer *framebuffer = context->framebuffers.draw;
    if (framebuffer) {
        HOLD_IMAGE_LOCK(context);
        return buffer_size_query(format_at(framebuffer, point_with_bits(framebuffer, name)), name,
                                 GL_RED_BITS);
    }
    const GLenum buffer = name == GL_DEPTH_BITS     ? GL_DEPTH
                          : name == GL_STENCIL_BITS ? GL_STENCIL
                                                    : GL_FRONT;
    return buffer_size_query(window_format(context->draw_surface, buffer), name, GL_RED_BITS);
}

static void get_bits(Context *context, GLenum name, double *values) {
    values[0] = framebuffer_bits(context, name);
}

static void get_window_property(Context *context, GLenum name, double *values) {
    const Surface *surface = context->framebuffers.draw ? NULL : context->draw_surface;
    if (name == GL_DOUBLEBUFFER) {
        values[0] = surface && surface->format.double_buffered;
    } else {
        values[0] = surface && surface->format.accum ? SURFACE_ACCUM_BITS : 0;
    }
}

static bool init(Context *context) {
    context->framebuffers.window = (BufferSelection){INITIAL_BUFFER, INITIAL_BUFFER};
    return true;
}

static void release(Context *context) {
    hold(&context->framebuffers.prepared_draw, (Buffers){0});
    hold(&context->framebuffers.prepared_read, (Buffers){0});
}

static const Query queries[] = {
    {GL_DRAW_BUFFER, QUERY_ENUM, 1, API_DESKTOP, .get = get_selected},
    {GL_READ_BUFFER, QUERY_ENUM, 1, API_DESKTOP, .get = get_selected},
    {GL_RED_BITS, QUERY_INT, 1, API_ANY, .get = get_bits},
    {GL_GREEN_BITS, QUERY_INT, 1, API_ANY, .get = get_bits},
    {GL_BLUE_BITS, QUERY_INT, 1, API_ANY, .get = get_bits},
    {GL_ALPHA_BITS, QUERY_INT, 1, API_ANY, .get = get_bits},
    {GL_DEPTH_BITS, QUERY_INT, 1, API_ANY, .get = get_bits},
    {GL_STENCIL_BITS, QUERY_INT, 1, API_ANY, .get = get_bits},
    {GL_ACCUM_RED_BITS, QUERY_INT, 1, API_DESKTOP, .get = get_window_property},
    {GL_ACCUM_GREEN_BITS, QUERY_INT, 1, API_DESKTOP, .get = get_window_property},
    {GL_ACCUM_BLUE_BITS, QUERY_INT, 1, API_DESKTOP, .get = get_window_property},
    {GL_ACCUM_ALPHA_BITS, QUERY_INT, 1, API_DESKTOP, .get = get_window_property},
    {GL_DOUBLEBUFFER, QUERY_BOOL, 1, API_DESKTOP, .get = get_window_property},
    {GL_RGBA_MODE, QUERY_BOOL, 1, API_DESKTOP, .constant = true},
    {GL_INDEX_MODE, QUERY_BOOL, 1, API_DESKTOP, .constant = false},
    {GL_STEREO, QUERY_BOOL, 1, API_DESKTOP, .constant = false},
    {GL_INDEX_BITS, QUERY_INT, 1, API_DESKTOP, .constant = 0},
    {GL_AUX_BUFFERS, QUERY_INT, 1, API_DESKTOP, .constant = 0},
    {GL_SAMPLE_BUFFERS, QUERY_INT, 1, API_ANY, .constant = 0},
    {GL_SAMPLES, QUERY_INT, 1, API_ANY, .constant = 0},
    {0},
};

static const AttribGroup groups[] = {
    {GL_COLOR_BUFFER_BIT, .size = sizeof(GLenum), .save = save_draw_buffer,
     .restore = restore_draw_buffer},
    {GL_PIXEL_MODE_BIT, .size = sizeof(GLenum), .save = save_read_buffer,
     .restore = restore_read_buffer},
    {0},
};

const Topic buffer_selection_topic = {
    .init = init,
    .release = release,
    .queries = queries,
    .groups = groups,
};
