#include "oracle/judge/images/tracker.h"

#include <stdlib.h>

#include "oracle/judge/images/blit_range.h"
#include "oracle/judge/images/decode_range.h"
#include "oracle/judge/images/mipmap_range.h"
#include "oracle/judge/images/move_range.h"

static Sheets *sheets_of(ImageWatcher *watcher) {
    return &((ImageTracker *)watcher)->sheets;
}

static ImageShadow *forget_texels(ImageWatcher *watcher, Image *image, const char *feature) {
    ImageShadow *shadow = sheets_take_back(sheets_of(watcher), image);
    for (Aspect aspect = 0; shadow && aspect < ASPECT_COUNT; aspect++) {
        shadow_fill(image, aspect, bounds_unknown(feature));
    }
    return shadow;
}

static void define_image(ImageWatcher *watcher, Image *image, TexelFormat format) {
    ImageShadow *shadow = forget_texels(watcher, image, UNDEFINED_TEXELS);
    if (shadow) {
        shadow->format = format;
        shadow->has_format = true;
    }
}

static void loop_image(ImageWatcher *watcher, Image *image) {
    forget_texels(watcher, image,
                  "a texture that is sampled while it is drawn to, which is undefined");
}

/* Another driver may carry the command out. */
static void refuse_framebuffer(ImageWatcher *watcher) {
    ImageTracker *self = (ImageTracker *)watcher;
    self->lost = "a framebuffer object of luminance or intensity, which spangl does not support";
    ledger_give_up(self->sheets.window, self->sheets.window->scope.box, self->lost);
}

static void move_pixels(ImageWatcher *watcher, const PixelMove *move) {
    ImageTracker *self = (ImageTracker *)watcher;
    self->opened = move->from.memory || move->to.memory ? (MemorySpan){0} : self->opened;
    move_ranges(&self->sheets, &self->parcels, move);
    if (!move->from.memory) {
        demands_tick(self->sheets.demands);
    }
}

static void decode_image(ImageWatcher *watcher, Image *image, Box box) {
    decode_ranges(sheets_of(watcher), image, box);
}

static void halve_image(ImageWatcher *watcher, Image *from, Image *to) {
    halve_ranges(sheets_of(watcher), from, to);
}

static void blit_buffers(ImageWatcher *watcher, const BufferBlit *blit) {
    if (tracker_ledger((ImageTracker *)watcher, &blit->to, blit->bounds)) {
        blit_ranges(sheets_of(watcher), blit);
    }
    demands_tick(sheets_of(watcher)->demands);
}

static void accumulate(ImageWatcher *watcher, const Accumulation *accumulation) {
    ImageTracker *self = (ImageTracker *)watcher;
    accumulate_ranges(&self->sheets, &self->accumulated, accumulation);
}

static MemorySpan span_of(const void *memory, size_t size) {
    return (MemorySpan){(uintptr_t)memory, (uintptr_t)memory + size};
}

/* No move has followed the opening. The next replay may find its pixels exact. */
static void close_memory(ImageTracker *self) {
    if (self->opened.end) {
        parcels_demand(self->parcels, self->opened, self->sheets.demands);
        self->lost = UNFOLLOWED_PIXELS;
        self->opened = (MemorySpan){0};
    }
}

static void open_memory(ImageWatcher *watcher, const void *memory, size_t size) {
    ImageTracker *self = (ImageTracker *)watcher;
    close_memory(self);
    if (parcels_overlap(self->parcels, span_of(memory, size))) {
        self->opened = span_of(memory, size);
    }
}

static void overwrite_memory(ImageWatcher *watcher, const void *memory, size_t size) {
    parcels_overwrite(&((ImageTracker *)watcher)->parcels, span_of(memory, size));
}

ImageTracker tracker_start(Sheets sheets) {
    const ImageWatcher watcher = {
        .define = define_image,
        .move = move_pixels,
        .decode = decode_image,
        .halve = halve_image,
        .loop = loop_image,
        .refuse = refuse_framebuffer,
        .blit = blit_buffers,
        .accumulate = accumulate,
        .open = open_memory,
        .overwrite = overwrite_memory,
    };
    return (ImageTracker){watcher, sheets};
}

void tracker_free(ImageTracker *tracker) {
    sheets_free(&tracker->sheets);
    parcels_overwrite(&tracker->parcels, (MemorySpan){0, UINTPTR_MAX});
    free(tracker->accumulated);
}

static const char *unknown_in_target(const ImageTracker *tracker, const Target *target) {
    const Image *color = target->color[0].image;
    if (target->color[1].image ||
        (target->is_window && color && color != tracker->sheets.window_images[ASPECT_COLOR])) {
        return "a window with two colour buffers";
    }
    return tracker->lost;
}

Ledger *tracker_ledger(ImageTracker *tracker, const Target *target, Box bounds) {
    close_memory(tracker);
    Ledger *ledger = sheets_ledger(&tracker->sheets, target);
    const char *feature = unknown_in_target(tracker, target);
    if (ledger && feature) {
        ledger_give_up(ledger, bounds, feature);
    }
    return ledger && !feature && !box_is_empty(ledger_clip(ledger, bounds)) ? ledger : NULL;
}

bool has_open_stencil_bits(const Target *target) {
    const ImageShadow *shadow = target->stencil.image ? shadow_of(target->stencil.image) : NULL;
    return shadow && shadow->format.stencil_bits != 0 && shadow->format.stencil_bits != 8;
}

static bool is_derived(const Image *image) {
    return image && shadow_of(image) && shadow_of(image)->is_derived;
}

bool reads_derived_texels(const DrawState *state) {
    bool reads = state->auxiliary.kind >= AUXILIARY_COLOR && is_derived(state->auxiliary.image);
    for (int32_t i = 0; i < state->unit_count; i++) {
        const Sampler *sampler = &state->units[i].sampler;
        for (int32_t n = 0; n < sampler_faces(sampler) * sampler->level_count; n++) {
            reads |= is_derived(sampler->images[n / sampler->level_count * IMAGE_MAX_LEVELS +
                                                n % sampler->level_count]);
        }
    }
    return reads;
}
