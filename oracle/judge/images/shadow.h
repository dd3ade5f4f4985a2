/* What the judge knows of an image's texels. An image without a shadow holds its own. */
#ifndef ORACLE_JUDGE_IMAGES_SHADOW_H
#define ORACLE_JUDGE_IMAGES_SHADOW_H

#include "backend/derivation.h"
#include "oracle/judge/images/bounds.h"

typedef struct ShadowLayer {
    TexelBounds rest;    /* if it is pending, each texel waits for the pixel in its place */
    TexelBounds *texels; /* NULL while all are as the rest */
    /* While a slice is drawn to, this has it instead. */
    Ledger *ledger;
    int32_t slice;
} ShadowLayer;

typedef struct ImageShadow {
    ImageNotes notes;
    Demands *demands;
    TexelFormat format;
    bool has_format; /* a pixel rectangle has none, and keeps what it is given */
    bool is_derived; /* from drawing, so that texels may be pending */
    bool is_numbered;
    uint32_t number; /* see Demands */
    ShadowLayer layers[ASPECT_COUNT];
} ImageShadow;

static inline ImageShadow *shadow_of(const Image *image) {
    return (ImageShadow *)image->notes;
}

/* Makes one if there is none. Running out of memory, here or below, is noted in the Demands; this
 * then returns NULL. */
ImageShadow *shadow_provide(Image *image, Demands *demands);

void shadow_note_derived(ImageShadow *shadow);

/* Bounded, pending or unknown. Any place may be asked for. */
TexelBounds shadow_read(const Image *image, Aspect aspect, TexelIndex at);

/* These are for an image with a shadow. */
void shadow_write(const Image *image, Aspect aspect, TexelIndex at, TexelBounds bounds);
void shadow_fill(const Image *image, Aspect aspect, TexelBounds bounds);

/* Takes back what the layer's ledger knows. */
void shadow_settle(const Image *image, Aspect aspect);

/* They count as coarse unless they are plain bytes. */
ColorLevels format_levels(const TexelFormat *format);

/* The fewest bits that the driver may keep of each component, by the format and by its habit. */
ColorLevels shadow_levels(const ImageShadow *shadow, const Leeway *leeway);

/* The greatest spacing of its depths. */
double shadow_depth_step(const ImageShadow *shadow, const Leeway *leeway);

/* shadow_read(), with the driver's habit for texels. */
TexelBounds shadow_read_kept(const Image *image, Aspect aspect, TexelIndex at,
                             const Leeway *leeway);

#endif
