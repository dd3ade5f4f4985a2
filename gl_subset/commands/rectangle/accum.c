#include "gl_subset/commands/rectangle/accum.h"

#include "backend/scalar.h"
#include "gl_subset/algebra/vec4.h"
#include "gl_subset/commands/fragment/fragment.h"
#include "gl_subset/commands/framebuffer/selection.h"
#include "gl_subset/commands/framebuffer/source.h"
#include "gl_subset/commands/image/allocate.h"
#include "gl_subset/commands/rectangle/raw_copy.h"
#include "gl_subset/context/calls.h"

/* The part of the buffer that an operation covers. */
typedef struct Region {
    Vec4 *first;
    ptrdiff_t stride; /* in pixels */
    Box box;
} Region;

static bool has_accum(const Context *context) {
    return !context->framebuffers.draw && context->draw_surface->format.accum;
}

/* False when it is empty, or with the error recorded when memory runs out. */
static bool find_region(Context *context, Box box, Region *region) {
    if (box_is_empty(box)) {
        return false;
    }
    Vec4 *pixels = (Vec4 *)surface_accum(context->draw_surface);
    if (!pixels) {
        context_out_of_memory(context);
        return false;
    }
    const ptrdiff_t stride = context->draw_surface->width;
    *region = (Region){pixels + box.y0 * stride + box.x0, stride, box};
    return true;
}

static void fill(Region region, Vec4 value) {
    for (int32_t y = 0; y < box_height(region.box); y++) {
        Vec4 *row = region.first + y * region.stride;
        for (int32_t x = 0; x < box_width(region.box); x++) {
            row[x] = value;
        }
    }
}

static void scale_and_add(Region region, float factor, float term) {
    for (int32_t y = 0; y < box_height(region.box); y++) {
        Vec4 *row = region.first + y * region.stride;
        for (int32_t x = 0; x < box_width(region.box); x++) {
            row[x] = row[x] * factor + term;
        }
    }
}

void accum_clear(Context *context, Box box) {
    const float *value = context->framebuffers.clear.accum;
    ImageWatcher *watcher = context->backend->watcher;
    Region region;
    if (has_accum(context) && watcher) {
        watcher->accumulate(
            watcher,
            &(Accumulation){ACCUM_CLEAR, {value[0], value[1], value[2], value[3]}, .bounds = box});
    } else if (has_accum(context) && find_region(context, box, &region)) {
        fill(region, vec4_load(value));
    }
}

static void accumulate(Context *context, Region region, bool loads, float value) {
    const Buffers *source = framebuffer_prepare_read(context);
    if (!source || !buffers_check(context, source, CONTENT_COLOR)) {
        return;
    }
    if (loads) {
        fill(region, (Vec4){0});
    }
    Image *image = source->target.color[0].image;
    backend_claim(context->backend, image, ACCESS_READ);
    const Rows rows = {(uint8_t *)region.first,
                       (const uint8_t *)(image_row(image, region.box.y0, 0) + region.box.x0),
                       region.stride * (ptrdiff_t)sizeof(Vec4),
                       image_row_bytes(image),
                       4 * box_width(region.box),
                       box_height(region.box)};
    context->kernels->accumulate(&rows, value / 255.0f);
}

static void return_run(const RowKernels *kernels, const Vec4 *from, uint32_t *to, int32_t count,
                       float value) {
    Vec4 scaled[PIXEL_RUN];
    for (int32_t x = 0; x < count; x++) {
        scaled[x] = from[x] * value;
    }
    kernels->to_bytes(ROW(to, scaled, 4 * count), GL_FLOAT);
}

static void return_colors(Context *context, const Buffers *buffers, Region region, float value) {
    const Box size = {0, 0, box_width(region.box), box_height(region.box)};
    const TexelPlace place = allocate_scratch(context, size.x1, size.y1);
    if (!place.image) {
        return;
    }
    for (int32_t y = 0; y < size.y1; y++) {
        for (int32_t x = 0; x < size.x1; x += PIXEL_RUN) {
            return_run(context->kernels, region.first + y * region.stride + x,
                       place_row(place, y, 0) + x, min_int(PIXEL_RUN, size.x1 - x), value);
        }
    }
    const RawCopy copy = {region.box, place.image, float_box(size)};
    raw_copy_color(context, copy, &buffers->target,
                   fragment_color_mask(context) & buffers->color_mask, FILTER_NEAREST);
}

static void operate(Context *context, const Buffers *buffers, Region region, GLenum op,
                    float value) {
    if (op == GL_ACCUM || op == GL_LOAD) {
        accumulate(context, region, op == GL_LOAD, value);
    } else if (op == GL_MULT || op == GL_ADD) {
        scale_and_add(region, op == GL_MULT ? value : 1.0f, op == GL_ADD ? value : 0.0f);
    } else {
        return_colors(context, buffers, region, value);
    }
}

/* The operations are in the order of their names. */
static void tell_operation(Context *context, const Buffers *buffers, Box box, GLenum op,
                           float value) {
    if (op == GL_ACCUM || op == GL_LOAD) {
        buffers = framebuffer_prepare_read(context);
        if (!buffers || !buffers_check(context, buffers, CONTENT_COLOR)) {
            return;
        }
    }
    const Accumulation accumulation = {
        .operation = (AccumOperation)(op - GL_ACCUM),
        .value = {value, value, value, value},
        .target = buffers->target,
        .bounds = box,
        .color_mask = fragment_color_mask(context) & buffers->color_mask,
        .dithers = is_enabled(context, CAP_DITHER),
    };
    context->backend->watcher->accumulate(context->backend->watcher, &accumulation);
}

void gl_accum(Context *context, GLenum op, GLfloat value) {
    if (op < GL_ACCUM || op > GL_ADD) {
        context_bad_enum(context, "accumulation operation", op);
        return;
    }
    const Buffers *buffers = framebuffer_prepare(context);
    if (!buffers) {
        return;
    }
    if (!has_accum(context) || context->framebuffers.read ||
        context->read_surface != context->draw_surface) {
        context_error(context, GL_INVALID_OPERATION,
                      "there is no accumulation buffer, or the read framebuffer is another one");
        return;
    }
    const Box box = fragment_scissor(context, buffers->width, buffers->height);
    const bool renders = context->render_mode.mode == GL_RENDER;
    Region region;
    if (renders && context->backend->watcher) {
        tell_operation(context, buffers, box, op, value);
    } else if (renders && find_region(context, box, &region)) {
        operate(context, buffers, region, op, value);
    }
}
