/* Compares images, and copies their texels out for a trace's calls. */
#ifndef GL_SUBSET_TRACE_TEXELS_H
#define GL_SUBSET_TRACE_TEXELS_H

#include "gl_subset/trace/trace.h"

/* Some part of each texel, as a client's pixels. */
typedef struct TexelForm {
    GLenum format, type;
    uint32_t mask; /* the bits that it takes */
} TexelForm;

TexelForm texel_form(PixelContent content, BaseFormat base);

/* The images have one shape, and `twin` is the mirror's. It finishes both contexts' work on them.
 */
bool texels_differ(const Trace *trace, const Context *context, Image *image, Image *twin,
                   uint32_t mask);

/* In rows as the initial storage modes have them, for the caller to free. NULL if the trace fails.
 */
void *texels_copy(Trace *trace, const Context *context, Image *image, TexelForm form);

#endif
