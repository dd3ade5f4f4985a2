#include "backend/apron.h"

#include <sched.h>
#include <string.h>

#include "base/fork_gate.h"

/* Image.apron is the border colour << 32 and these bits. Contexts that share a texture may get here
 * together, so FILLING locks it. */
enum { FILLING = APRON_STALE << 1, FILLED = FILLING << 1, S_REPEATS = FILLED << 1 };
#define BORDER_BITS ((uint64_t)UINT32_MAX << 32)

static uint64_t apron_key(const Sampler *sampler) {
    uint64_t key = (uint64_t)sampler->border << 32 | FILLED;
    for (int32_t axis = 0; axis < 3; axis++) {
        key |= sampler->wrap[axis] == WRAP_REPEAT ? (uint64_t)S_REPEATS << axis : 0;
    }
    return key;
}

/* The bits of the key that matter to the sampler: none if no texel of the apron gets a weight. */
static uint64_t needed_bits(const Image *image, const Sampler *sampler) {
    const bool filters =
        sampler->min_filter == FILTER_LINEAR || sampler->mag_filter == FILTER_LINEAR;
    const uint64_t current = APRON_STALE | FILLING | FILLED;
    uint64_t bits = image->shape.border ? current : 0;
    for (int32_t axis = 0; axis < image->shape.dimensions; axis++) {
        const Wrap wrap = sampler->wrap[axis];
        if (wrap == WRAP_CLAMP_TO_BORDER ||
            (filters && (wrap == WRAP_REPEAT || wrap == WRAP_CLAMP))) {
            bits |= current | (uint64_t)S_REPEATS << axis | (wrap == WRAP_REPEAT ? 0 : BORDER_BITS);
        }
    }
    return bits;
}

bool apron_is_ready(const Image *image, const Sampler *sampler) {
    const uint64_t differences =
        atomic_load_explicit(&image->apron, memory_order_acquire) ^ apron_key(sampler);
    return differences == 0 || (differences & needed_bits(image, sampler)) == 0;
}

static int32_t border_on(const Image *image, int32_t axis) {
    return axis < image->shape.dimensions ? image->shape.border : 0;
}

enum { NO_TEXEL = -1 };

/* The image's own index for an index from -1 to `size` of its interior, or NO_TEXEL. */
static int32_t source_index(const Image *image, const Sampler *sampler, int32_t axis, int32_t index,
                            int32_t size) {
    if (sampler->wrap[axis] == WRAP_REPEAT) {
        index = index < 0 ? size - 1 : index < size ? index : 0;
    }
    const int32_t border = border_on(image, axis);
    return border || (index >= 0 && index < size) ? index + border : NO_TEXEL;
}

static void fill_row(const Image *image, const Sampler *sampler, const Image *interior, int32_t y,
                     int32_t z) {
    const ImageShape shape = interior->shape;
    const int32_t source_y = source_index(image, sampler, 1, y, shape.height);
    const int32_t source_z = source_index(image, sampler, 2, z, shape.depth);
    uint32_t *row = image_row(interior, y, z);
    if (source_y == NO_TEXEL || source_z == NO_TEXEL) {
        for (int32_t x = -1; x <= shape.width; x++) {
            row[x] = sampler->border;
        }
        return;
    }
    const uint32_t *source = image_row(image, source_y, source_z);
    if (source != row) {
        memcpy(row, source + image->shape.border, (size_t)shape.width * sizeof *row);
    }
    for (int32_t x = -1; x <= shape.width; x += shape.width + 1) {
        const int32_t source_x = source_index(image, sampler, 0, x, shape.width);
        row[x] = source_x == NO_TEXEL ? sampler->border : source[source_x];
    }
}

static bool fill(Image *image, const Sampler *sampler) {
    if (image->shape.border && !image->interior) {
        image->interior = image_create((ImageShape){
            .width = image->shape.width - 2 * border_on(image, 0),
            .height = image->shape.height - 2 * border_on(image, 1),
            .depth = image->shape.depth - 2 * border_on(image, 2),
            .dimensions = image->shape.dimensions,
        });
    }
    const Image *interior = apron_interior(image);
    if (!interior) {
        return false;
    }
    const int32_t rows = interior->shape.dimensions >= 2;
    const int32_t slices = interior->shape.dimensions == 3;
    for (int32_t z = -slices; z < interior->shape.depth + slices; z++) {
        for (int32_t y = -rows; y < interior->shape.height + rows; y++) {
            fill_row(image, sampler, interior, y, z);
        }
    }
    return true;
}

bool apron_prepare(Image *image, const Sampler *sampler) {
    const uint64_t key = apron_key(sampler);
    fork_gate_enter();
    uint64_t seen = atomic_load(&image->apron);
    while (seen & FILLING || !atomic_compare_exchange_weak(&image->apron, &seen, FILLING)) {
        sched_yield();
        seen = atomic_load(&image->apron);
    }
    const bool ready = seen == key || fill(image, sampler);
    /* This keeps the mark of a change that came meanwhile. */
    atomic_fetch_xor(&image->apron, FILLING | (ready ? key : 0));
    fork_gate_leave();
    return ready;
}
