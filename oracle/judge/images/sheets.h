/* A ledger for each set of buffers that is drawn to. One slice of an image is in one ledger at a
 * time, and goes back to its shadow when another needs it. */
#ifndef ORACLE_JUDGE_IMAGES_SHEETS_H
#define ORACLE_JUDGE_IMAGES_SHEETS_H

#include "oracle/judge/images/shadow.h"

typedef struct Sheet Sheet;

typedef struct Sheets {
    Ledger *window;
    Charge charge; /* of the window's ledger */
    Demands *demands;
    int64_t eager_size; /* an object of at most so many pixels is tracked whole, undemanded */
    /* These start as zeros. */
    Image *window_images[ASPECT_COUNT];
    Sheet *objects;
    Sheet *current; /* NULL while the window is drawn to */
    uint32_t last_number;
} Sheets;

void sheets_free(Sheets *sheets);

/* Where to draw. NULL, noted in the Demands, when memory runs out. */
Ledger *sheets_ledger(Sheets *sheets, const Target *target);

/* Comes before the target's images are read. */
void sheets_meet(Sheets *sheets, const Target *target);

/* Comes before the image is written other than by drawing. Returns shadow_provide(). */
ImageShadow *sheets_take_back(Sheets *sheets, Image *image);

/* Gives one buffer of a tracked pixel a texel's value. */
void put_texel(Ledger *ledger, Demands *demands, Aspect aspect, TexelIndex at, TexelBounds bounds);

static inline Attachment target_buffer(const Target *target, Aspect aspect) {
    return aspect == ASPECT_COLOR   ? target->color[0]
           : aspect == ASPECT_DEPTH ? target->depth
                                    : target->stencil;
}

#endif
