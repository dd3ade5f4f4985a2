#include "raster/raster.h"

#include <stdlib.h>

#include "backend/apron.h"
#include "backend/scalar.h"
#include "raster/bin.h"
#include "raster/workers.h"

enum {
    BAND_BYTES = 512 * 1024,    /* of all buffers, to stay in a second-level cache */
    BANDS_PER_THREAD = 8,       /* so that the threads end at about the same time */
    MIN_BAND_PIXELS = 8 * 1024, /* unless that makes a band not worth its set-up */
    HELPER_COST = 96 * 1024,    /* the least work, in pixels, that pays for waking a thread */
    EARLY_START = 512 * 1024,   /* bytes of queued work for which idle workers wait no longer */
};

/* The caller fills `open` while the workers draw `running`. */
typedef struct Raster {
    Backend backend;
    int32_t threads;
    void *scratch;
    Queue *open, *running, *spare;
    Job job;
    const Program *program; /* in the open queue, or NULL */
    uint64_t version;       /* of its state */
} Raster;

static void retire_running(Raster *raster) {
    if (raster->running) {
        workers_finish(&raster->job, raster->scratch);
        queue_reset(raster->running);
        raster->spare = raster->running;
        raster->running = NULL;
    }
}

static void start_open(Raster *raster) {
    retire_running(raster);
    const Queue *queue = raster->open;
    const int64_t worthwhile = queue->cost / HELPER_COST;
    raster->job.queue = queue;
    raster->job.helpers = min_int(raster->threads - 1, queue->band_count);
    if (worthwhile < raster->job.helpers) {
        raster->job.helpers = (int32_t)worthwhile;
    }
    raster->program = NULL;
    workers_start(&raster->job);
}

static void finish_open(Raster *raster) {
    workers_finish(&raster->job, raster->scratch);
    queue_reset(raster->open);
}

static void finish(Backend *backend) {
    Raster *raster = (Raster *)backend;
    start_open(raster);
    finish_open(raster);
}

/* Leaves the open queue empty. Its work goes on in the background if it can. */
static void flush(Raster *raster) {
    start_open(raster);
    if (raster->job.helpers > 0 && !raster->spare) {
        raster->spare = queue_create();
    }
    if (raster->job.helpers == 0 || !raster->spare) {
        finish_open(raster);
        return;
    }
    raster->running = raster->open;
    raster->open = raster->spare;
    raster->spare = NULL;
}

static int32_t choose_band_shift(const Raster *raster, const Target *target, ImageShape shape) {
    const int32_t row_bytes = shape.width * (target->depth.image ? 8 : 4);
    const int32_t bands = raster->threads > 1 ? raster->threads * BANDS_PER_THREAD : 0;
    int32_t shift = MAX_BAND_SHIFT;
    while (shift > MIN_BAND_SHIFT &&
           (row_bytes << shift > BAND_BYTES ||
            (shape.height >> shift < bands && shape.width << shift > MIN_BAND_PIXELS))) {
        shift--;
    }
    return shift;
}

/* The images of one command, and how it uses them. */
typedef struct Uses {
    int32_t attached, count;
    Image *images[MAX_COMMAND_IMAGES];
} Uses;

static void add_use(Uses *uses, Image *image) {
    uses->images[uses->count] = image;
    uses->count += image != NULL;
}

static void list_attachments(Uses *uses, const Target *target) {
    uses->count = 0;
    for (int32_t i = 0; i < MAX_COLOR_BUFFERS; i++) {
        add_use(uses, target->color[i].image);
    }
    add_use(uses, target->depth.image);
    add_use(uses, target->stencil.image);
    uses->attached = uses->count;
}

/* Also readies each image for its sampler. False when memory runs out. */
static bool list_textures(Raster *raster, Uses *uses, const Sampler *sampler) {
    for (int32_t face = 0; face < sampler_faces(sampler); face++) {
        for (int32_t level = 0; level < sampler->level_count; level++) {
            Image *image = sampler->images[face * IMAGE_MAX_LEVELS + level];
            if (!apron_is_ready(image, sampler)) {
                backend_claim(&raster->backend, image, ACCESS_READ);
                if (!apron_prepare(image, sampler)) {
                    return false;
                }
            }
            add_use(uses, image);
        }
    }
    return true;
}

static Use use_of(const Uses *uses, int32_t index) {
    return index < uses->attached ? USE_ATTACHED : USE_SAMPLED;
}

/* Makes the open queue one that can take a command of `size` bytes, and holds its images. */
static void admit(Raster *raster, const Uses *uses, size_t size, const Target *target, Box bounds) {
    bool fits = queue_has_room(raster->open, size, bounds);
    for (int32_t i = 0; fits && i < uses->count; i++) {
        fits = !queue_conflicts(raster->open, uses->images[i], use_of(uses, i));
    }
    if (!fits) {
        flush(raster);
    }
    Queue *queue = raster->open;
    if (queue->band_count == 0) {
        queue->band_shift = choose_band_shift(
            raster, target, uses->attached ? uses->images[0]->shape : (ImageShape){0});
    }
    queue_reach(queue, bounds.y1);
    for (int32_t i = 0; i < uses->count; i++) {
        queue_hold(queue, uses->images[i], use_of(uses, i));
    }
}

/* Leaves room for `vertex_size` more bytes. */
static bool queue_program(Raster *raster, const DrawState *state, size_t vertex_size) {
    Uses uses;
    list_attachments(&uses, &state->target);
    if (state->auxiliary.kind >= AUXILIARY_BITMAP) {
        add_use(&uses, state->auxiliary.image);
    }
    for (int32_t i = 0; i < state->unit_count; i++) {
        if (!list_textures(raster, &uses, &state->units[i].sampler)) {
            return false;
        }
    }
    const size_t size = program_size(state);
    admit(raster, &uses, size + vertex_size, &state->target, state->bounds);
    Program *program = queue_allocate(raster->open, size);
    program_compile(program, state);
    raster->program = program;
    raster->version = state->version;
    return true;
}

static bool should_start_early(const Raster *raster) {
    return raster->threads > 1 && raster->open->used > EARLY_START &&
           (!raster->running || workers_are_done(&raster->job));
}

static bool draw(Backend *backend, const DrawState *state, const Geometry *geometry) {
    Raster *raster = (Raster *)backend;
    if (box_is_empty(state->bounds)) {
        return true;
    }
    const size_t size = bin_size(state, geometry);
    for (int32_t next = 0; next < geometry->primitive_count;) {
        if (!queue_has_room(raster->open, size, state->bounds) || should_start_early(raster)) {
            flush(raster);
        }
        const bool compiled = raster->program && raster->version == state->version;
        if (!compiled && !queue_program(raster, state, size)) {
            return false;
        }
        next = bin_primitives(raster->open, raster->program, state, geometry, next);
    }
    return true;
}

/* Returns NULL when there is nothing to set. */
static const Fill *queue_fill(Queue *queue, Attachment attachment, Box box, uint32_t value,
                              uint32_t mask) {
    if (!attachment.image || mask == 0) {
        return NULL;
    }
    const Slice buffer = attachment_buffer(attachment);
    Fill *fill = queue_allocate(queue, (sizeof *fill + 15) / 16 * 16);
    *fill = (Fill){{buffer.texels, mask}, buffer, value};
    queue_add(queue, queue_offset(queue, fill) + ENTRY_FILL, 0, 0, 0, pack_box(box));
    return fill;
}

static void clear(Backend *backend, const Clear *clear) {
    Raster *raster = (Raster *)backend;
    const Target *target = &clear->target;
    if (box_is_empty(clear->bounds)) {
        return;
    }
    Uses uses;
    list_attachments(&uses, target);
    admit(raster, &uses, 0, target, clear->bounds);

    const uint32_t value = clear->depth << DEPTH_SHIFT | clear->stencil;
    const uint32_t depth_mask = clear->depth_mask ? ~(uint32_t)STENCIL_MAX : 0;
    if (attachment_buffer(target->depth).texels == attachment_buffer(target->stencil).texels) {
        queue_fill(raster->open, target->depth, clear->bounds, value,
                   depth_mask | clear->stencil_mask);
    } else {
        queue_fill(raster->open, target->depth, clear->bounds, value, depth_mask);
        queue_fill(raster->open, target->stencil, clear->bounds, value, clear->stencil_mask);
    }
    for (int32_t i = 0; i < MAX_COLOR_BUFFERS && target->color[i].image; i++) {
        const Fill *fill = queue_fill(raster->open, target->color[i], clear->bounds, clear->color,
                                      clear->color_mask);
        if (fill) {
            queue_cover(raster->open, &fill->command, target->color[i].image, clear->bounds);
        }
    }
}

static void free_raster(Raster *raster) {
    free(raster->open);
    free(raster->spare);
    free(raster->scratch);
    free(raster);
}

static void destroy(Backend *backend) {
    finish(backend);
    free_raster((Raster *)backend);
}

Backend *raster_create(RasterOptions options) {
    Raster *raster = malloc(sizeof *raster);
    if (!raster) {
        return NULL;
    }
    *raster = (Raster){
        .backend = {.draw = draw, .clear = clear, .finish = finish, .destroy = destroy},
        .threads = options.threads,
        .scratch = aligned_alloc(SCRATCH_ALIGNMENT, SCRATCH_SIZE),
        .open = queue_create(),
        .job.kernels = isa_kernels(options.isa),
    };
    if (!raster->scratch || !raster->open) {
        free_raster(raster);
        return NULL;
    }
    return &raster->backend;
}
