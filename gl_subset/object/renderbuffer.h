/* Renderbuffer objects. Their storage needs the image lock. */
#ifndef GL_SUBSET_OBJECT_RENDERBUFFER_H
#define GL_SUBSET_OBJECT_RENDERBUFFER_H

#include "gl_subset/object/level.h"
#include "gl_subset/object/names.h"

typedef struct Renderbuffer {
    Object object;
    ImageLevel storage;
} Renderbuffer;

#endif
