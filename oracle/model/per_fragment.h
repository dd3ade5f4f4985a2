/* The per-fragment operations of section 4.1, in the order of figure 4.1. */
#ifndef ORACLE_MODEL_PER_FRAGMENT_H
#define ORACLE_MODEL_PER_FRAGMENT_H

#include "oracle/model/fragment.h"

#define DEPTH_BITS_MASK ((uint32_t)DEPTH_MAX << DEPTH_SHIFT)

/* Tests the fragment, and updates the target's buffers. */
void model_store_fragment(const DrawState *state, const Fragment *fragment);

typedef enum { FAILS_ALPHA_TEST, FAILS_STENCIL_TEST, FAILS_DEPTH_TEST, PASSES_ALL_TESTS } Fate;

/* These change nothing. */
Fate model_test_fragment(const DrawState *state, const Fragment *fragment);
Fate model_test_stencil_and_depth(const DrawState *state, const Fragment *fragment);

/* Updates all but the colour buffers. */
void model_record_fate(const DrawState *state, const Fragment *fragment, Fate fate);

/* Applies the logic operation and the colour mask. */
void model_write_color(const DrawState *state, Attachment buffer, const Fragment *fragment,
                       uint32_t blended);

static inline uint32_t pixel_under(const Fragment *fragment, Attachment attachment) {
    return image_row(attachment.image, fragment->y, attachment.slice)[fragment->x];
}

/* Changes the bits that are set in the mask. */
void model_write_pixel(Attachment attachment, int32_t x, int32_t y, uint32_t value, uint32_t mask);

#endif
