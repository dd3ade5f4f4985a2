/* A blend of 8-bit pixels, compiled into what span/blend_bytes.h reads. */
#ifndef RASTER_BYTE_BLEND_H
#define RASTER_BYTE_BLEND_H

#include <stdbool.h>
#include <stdint.h>

#include "backend/blend_state.h"

/* Where a factor's bytes come from. All but the last have loops of their own. */
typedef enum {
    OPERAND_ZERO,
    OPERAND_ONE,
    OPERAND_SOURCE, /* or from the constant alone */
    OPERAND_DESTINATION,
    OPERAND_SATURATE, /* min(source, 255 - destination) */
    OPERAND_MIXED,    /* colour from one and alpha from another */
} Operand;

/* Which of an operand's bytes a factor takes. */
typedef struct BytePicks {
    uint32_t own;   /* 0xff where it takes the same byte */
    uint32_t alpha; /* 0xff where it takes the alpha */
    uint32_t from;  /* both as a shuffle: each byte's number, or 0x80 for none */
} BytePicks;

/* Each byte of the factor is a byte of the operand, or 0, exclusive-or `flip`. */
typedef struct ByteFactor {
    Operand operand;
    BytePicks picks[OPERAND_MIXED];
    uint32_t flip; /* 0xff for one minus, or the constant */
} ByteFactor;

typedef struct ByteBlend {
    ByteFactor source, destination;
    BlendEquation rgb, alpha;
    uint32_t mask; /* 0xff in each byte that is written */
} ByteBlend;

/* `constant` is the constant colour as a pixel. */
ByteBlend byte_blend_compile(BlendRule rgb, BlendRule alpha, uint32_t constant, uint32_t mask);

bool blend_rule_uses_constant(BlendRule rule);

#endif
