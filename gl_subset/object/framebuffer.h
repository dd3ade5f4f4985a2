/* Framebuffer objects (ARB_framebuffer_object). All but their names needs the image lock. */
#ifndef GL_SUBSET_OBJECT_FRAMEBUFFER_H
#define GL_SUBSET_OBJECT_FRAMEBUFFER_H

#include "gl_subset/object/level.h"
#include "gl_subset/object/names.h"

enum { MAX_COLOR_ATTACHMENTS = 8 };
enum { POINT_DEPTH = MAX_COLOR_ATTACHMENTS, POINT_STENCIL, ATTACHMENT_POINTS };

/* The arguments of glDrawBuffer and glReadBuffer. */
typedef struct BufferSelection {
    GLenum draw, read;
} BufferSelection;

typedef struct AttachmentPoint {
    GLenum type;       /* GL_NONE, GL_TEXTURE or GL_RENDERBUFFER */
    Object *object;    /* holds a reference */
    ImageLevel *level; /* within the object */
    GLenum cube_face;
    int32_t level_number, slice;
} AttachmentPoint;

typedef struct Framebuffer {
    Object object;
    AttachmentPoint points[ATTACHMENT_POINTS];
    BufferSelection selection;
} Framebuffer;

/* The colour attachment point that a name stands for, or -1. */
static inline int32_t color_point(GLenum name) {
    const GLenum number = name - GL_COLOR_ATTACHMENT0;
    return number < MAX_COLOR_ATTACHMENTS ? (int32_t)number : -1;
}

#endif
