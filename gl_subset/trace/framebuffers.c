#include "gl_subset/trace/framebuffers.h"

#include <string.h>

#include "backend/scalar.h"
#include "gl_subset/commands/framebuffer/window.h"
#include "gl_subset/trace/settings.h"
#include "gl_subset/trace/texels.h"
#include "gl_subset/trace/textures.h"

/* One kind of content of a buffer that the mirror can draw to now. */
typedef struct BufferContents {
    PixelContent content;
    Image *image, *twin;
    GLenum draw_buffer; /* for colour */
} BufferContents;

static TexelForm form_of(const BufferContents *contents) {
    return texel_form(contents->content, BASE_RGBA);
}

static bool contents_differ(const Trace *trace, const Context *context,
                            const BufferContents *contents) {
    return texels_differ(trace, context, contents->image, contents->twin, form_of(contents).mask);
}

static bool is_uniform(const Image *image, uint32_t mask) {
    uint32_t difference = 0;
    for (int32_t y = 0; y < image->shape.height; y++) {
        for (int32_t x = 0; x < image->shape.width; x++) {
            difference |= image_row(image, y, 0)[x] ^ image->texels[0];
        }
    }
    return !(difference & mask);
}

static void clear_to(Trace *trace, PixelContent content, uint32_t texel) {
    if (content == CONTENT_COLOR) {
        Argument color[4];
        for (int i = 0; i < 4; i++) {
            color[i] = (Argument){.f = (float)(uint8_t)(texel >> 8 * i) / UINT8_MAX};
        }
        trace_say(trace, CALL_CLEAR_COLOR, color);
        SAY(trace, CALL_CLEAR, GL_COLOR_BUFFER_BIT);
    } else if (content == CONTENT_DEPTH) {
        trace_say(trace, CALL_CLEAR_DEPTH,
                  &(Argument){.d = (double)(texel >> DEPTH_SHIFT) / DEPTH_MAX});
        SAY(trace, CALL_CLEAR, GL_DEPTH_BUFFER_BIT);
    } else {
        SAY(trace, CALL_CLEAR_STENCIL, texel & STENCIL_MAX);
        SAY(trace, CALL_CLEAR, GL_STENCIL_BUFFER_BIT);
    }
}

static void draw_from_corner(Trace *trace, ImageShape shape, TexelForm form, const void *pixels) {
    const RasterPosition *position = &trace->mirror->raster_position;
    if (!position->valid || position->window[0] != 0 || position->window[1] != 0) {
        trace_say(trace, CALL_WINDOW_POS3F, (Argument[3]){{.f = 0}, {.f = 0}, {.f = 0}});
    }
    trace_say(
        trace, CALL_DRAW_PIXELS,
        (Argument[]){{shape.width}, {shape.height}, {form.format}, {form.type}, {.p = pixels}});
}

static void draw_contents(Trace *trace, const Context *context, const BufferContents *contents) {
    void *pixels = texels_copy(trace, context, contents->image, form_of(contents));
    if (contents->content == CONTENT_DEPTH) {
        SAY(trace, CALL_COLOR_MASK, GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        SAY(trace, CALL_ENABLE, GL_DEPTH_TEST);
        SAY(trace, CALL_DEPTH_FUNC, GL_ALWAYS);
    }
    draw_from_corner(trace, contents->image->shape, form_of(contents), pixels);
    free(pixels);
}

static void begin_restoring(Trace *trace, uint32_t restores, GLenum draw_buffer) {
    match_unpack_modes(trace, &PIXEL_STORE_DEFAULT);
    trace->restores = restores;
    SAY(trace, CALL_PUSH_ATTRIB, GL_ALL_ATTRIB_BITS);
    match_settings(trace, trace->pristine);
    if (draw_buffer) {
        SAY(trace, CALL_DRAW_BUFFER, draw_buffer);
    }
}

static void end_restoring(Trace *trace) {
    SAY(trace, CALL_POP_ATTRIB, 0);
    trace->restores = 0;
}

static void match_contents(Trace *trace, const Context *context, const BufferContents *contents) {
    if (!contents->image || !contents->twin || !contents_differ(trace, context, contents)) {
        return;
    }
    begin_restoring(trace,
                    contents->content == CONTENT_COLOR   ? RESTORES_COLOR
                    : contents->content == CONTENT_DEPTH ? RESTORES_DEPTH
                                                         : RESTORES_STENCIL,
                    contents->draw_buffer);
    if (is_uniform(contents->image, form_of(contents).mask)) {
        clear_to(trace, contents->content, contents->image->texels[0]);
    }
    if (contents_differ(trace, context, contents)) {
        draw_contents(trace, context, contents);
    }
    end_restoring(trace);
}

/* Adds as many 255ths of `scale` to each of the mirror's values as it still lacks. */
static void accumulate_digits(Trace *trace, size_t count, const float *held, float scale) {
    const float *wanted = trace->surface->accum;
    uint8_t *digits = trace_allocate(trace, count, 1);
    bool has_any = false;
    for (size_t i = 0; digits && i < count; i++) {
        digits[i] = (uint8_t)clamp_float((wanted[i] - held[i]) / scale * UINT8_MAX, 0, UINT8_MAX);
        has_any |= digits[i] != 0;
    }
    if (has_any) {
        draw_from_corner(trace, trace->surface->front->shape, texel_form(CONTENT_COLOR, BASE_RGBA),
                         digits);
        trace_say(trace, CALL_ACCUM, (Argument[]){{GL_ACCUM}, {.f = scale}});
    }
    free(digits);
}

/* Only a colour buffer's bytes can go in, so the floats are built seven bits at a time. */
static void match_accumulation(Trace *trace, GLenum draw_buffer) {
    enum { DIGITS = 7, BASE = 128 };
    const Surface *surface = trace->surface;
    const size_t count = (size_t)surface->width * (size_t)surface->height * 4;
    const float *held = surface->accum ? surface_accum(trace->mirror->draw_surface) : NULL;
    if (!held || !bytes_differ(surface->accum, held, count * sizeof *held)) {
        return;
    }
    float least = 0, scale = 2;
    for (size_t i = 0; i < count; i++) {
        least = min_float(least, surface->accum[i]);
    }
    begin_restoring(trace, RESTORES_ACCUM, draw_buffer);
    trace_say(trace, CALL_CLEAR_ACCUM,
              (Argument[]){{.f = least}, {.f = least}, {.f = least}, {.f = least}});
    SAY(trace, CALL_CLEAR, GL_ACCUM_BUFFER_BIT);
    for (int digit = 0; digit < DIGITS; digit++) {
        accumulate_digits(trace, count, held, scale);
        scale /= BASE;
    }
    clear_to(trace, CONTENT_COLOR, 0);
    end_restoring(trace);
}

static GLuint name_of(const void *object) {
    return object ? ((const Object *)object)->name : 0;
}

static void bind_framebuffers(Trace *trace, GLuint draw, GLuint read) {
    const FramebufferState *held = &trace->mirror->framebuffers;
    if (name_of(held->draw) != draw) {
        SAY(trace, CALL_BIND_FRAMEBUFFER_EXT, GL_FRAMEBUFFER, draw);
    }
    if (name_of(held->read) != read) {
        SAY(trace, CALL_BIND_FRAMEBUFFER_EXT, GL_READ_FRAMEBUFFER, read);
    }
    trace->doubts |= DOUBT_STATE;
}

void match_window(Trace *trace, const Context *context) {
    const Surface *surface = trace->surface;
    const Surface *twin = trace->mirror->draw_surface;
    const bool is_hidden = trace->mirror->framebuffers.window.draw == GL_NONE;
    const BufferContents all[] = {
        {CONTENT_COLOR, surface_frame(surface), twin->front, is_hidden ? INITIAL_BUFFER : GL_NONE},
        {CONTENT_DEPTH, surface->format.depth ? surface->depth_stencil : NULL, twin->depth_stencil},
        {CONTENT_STENCIL, surface->format.stencil ? surface->depth_stencil : NULL,
         twin->depth_stencil},
    };
    bind_framebuffers(trace, 0, 0);
    match_accumulation(trace, all[0].draw_buffer);
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        match_contents(trace, context, &all[i]);
    }
}

static void match_renderbuffer(Trace *trace, const Renderbuffer *renderbuffer) {
    const ImageLevel *level = &renderbuffer->storage;
    const GLuint name = renderbuffer->object.name;
    Renderbuffer *twin = names_acquire(&trace->mirror->shared->names[NAMES_RENDERBUFFERS], name);
    if (level->format && (!twin || twin->storage.format != level->format ||
                          bytes_differ(&twin->storage.shape, &level->shape, sizeof level->shape))) {
        SAY(trace, CALL_BIND_RENDERBUFFER_EXT, GL_RENDERBUFFER, name);
        SAY(trace, CALL_RENDERBUFFER_STORAGE, GL_RENDERBUFFER, level->format->name,
            level->shape.width, level->shape.height);
    }
    object_release(twin);
}

static void attach(Trace *trace, GLenum place, const AttachmentPoint *point) {
    const GLuint name = name_of(point->object);
    if (point->type != GL_TEXTURE) {
        SAY(trace, CALL_FRAMEBUFFER_RENDERBUFFER, GL_FRAMEBUFFER, place, GL_RENDERBUFFER, name);
        return;
    }
    const TextureKind kind = ((const Texture *)point->object)->kind;
    const CallId call = kind == TEXTURE_1D   ? CALL_FRAMEBUFFER_TEXTURE_1D
                        : kind == TEXTURE_3D ? CALL_FRAMEBUFFER_TEXTURE_3D
                                             : CALL_FRAMEBUFFER_TEXTURE_2D;
    SAY(trace, call, GL_FRAMEBUFFER, place,
        kind == TEXTURE_CUBE ? point->cube_face : texture_kind_target(kind), name,
        point->level_number, point->slice);
}

static GLenum place_of(int32_t index) {
    return index == POINT_DEPTH     ? GL_DEPTH_ATTACHMENT
           : index == POINT_STENCIL ? GL_STENCIL_ATTACHMENT
                                    : GL_COLOR_ATTACHMENT0 + (GLenum)index;
}

static void match_point(Trace *trace, const Context *context, const AttachmentPoint *point,
                        int32_t index) {
    const AttachmentPoint *twin = &trace->mirror->framebuffers.draw->points[index];
    if (point->type == GL_TEXTURE) {
        match_texture(trace, context, (Texture *)point->object);
    } else if (point->type == GL_RENDERBUFFER) {
        match_renderbuffer(trace, (const Renderbuffer *)point->object);
    }
    if (point->type != twin->type || name_of(point->object) != name_of(twin->object) ||
        point->cube_face != twin->cube_face || point->level_number != twin->level_number ||
        point->slice != twin->slice) {
        attach(trace, place_of(index), point);
    }
}

static void match_renderbuffer_contents(Trace *trace, const Context *context,
                                        const AttachmentPoint *point, int32_t index) {
    const ImageLevel *twin = trace->mirror->framebuffers.draw->points[index].level;
    if (point->type == GL_RENDERBUFFER && twin) {
        const PixelContent content = index == POINT_DEPTH     ? CONTENT_DEPTH
                                     : index == POINT_STENCIL ? CONTENT_STENCIL
                                                              : CONTENT_COLOR;
        match_contents(trace, context,
                       &(BufferContents){content, point->level->image, twin->image,
                                         content == CONTENT_COLOR ? place_of(index) : GL_NONE});
    }
}

static void match_object(Trace *trace, const Context *context, const Framebuffer *framebuffer) {
    bind_framebuffers(trace, name_of(framebuffer), name_of(framebuffer));
    const Framebuffer *twin = trace->mirror->framebuffers.draw;
    if (!twin) {
        return;
    }
    for (int32_t i = 0; i < ATTACHMENT_POINTS; i++) {
        match_point(trace, context, &framebuffer->points[i], i);
    }
    if (twin->selection.draw != framebuffer->selection.draw) {
        SAY(trace, CALL_DRAW_BUFFER, framebuffer->selection.draw);
    }
    if (twin->selection.read != framebuffer->selection.read) {
        SAY(trace, CALL_READ_BUFFER, framebuffer->selection.read);
    }
    for (int32_t i = 0; i < ATTACHMENT_POINTS; i++) {
        match_renderbuffer_contents(trace, context, &framebuffer->points[i], i);
    }
}

void match_framebuffers(Trace *trace, const Context *context) {
    const FramebufferState *wanted = &context->framebuffers;
    if (wanted->read && wanted->read != wanted->draw) {
        match_object(trace, context, wanted->read);
    }
    if (wanted->draw) {
        match_object(trace, context, wanted->draw);
    }
    bind_framebuffers(trace, name_of(wanted->draw), name_of(wanted->read));
    const bool is_shown = trace->mirror->framebuffers.window.draw != GL_NONE;
    if (!wanted->draw && is_shown != trace_names_frame(trace, wanted->window.draw)) {
        SAY(trace, CALL_DRAW_BUFFER, wanted->window.draw);
    }
}

bool call_reads_framebuffer(CallId call) {
    return call == CALL_BLIT_FRAMEBUFFER || call == CALL_BLIT_FRAMEBUFFER_EXT ||
           call == CALL_ACCUM ||
           strncmp(call_signatures[call].name, "glCopy", strlen("glCopy")) == 0;
}

bool reads_other_buffer(const Trace *trace, const Context *context, CallId call) {
    const FramebufferState *state = &context->framebuffers;
    const Surface *surface = trace->surface;
    const bool reads_frame =
        context->read_surface == surface && window_color_buffers(surface, state->window.read) ==
                                                (surface->back ? WINDOW_BACK : WINDOW_FRONT);
    return !state->read && !reads_frame && call_reads_framebuffer(call);
}
