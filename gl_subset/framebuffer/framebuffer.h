/* Framebuffer objects (ARB_framebuffer_object). All but their names needs the image lock. */
#ifndef GL_SUBSET_FRAMEBUFFER_FRAMEBUFFER_H
#define GL_SUBSET_FRAMEBUFFER_FRAMEBUFFER_H

#include "gl_subset/framebuffer/state.h"
#include "gl_subset/state/names.h"
#include "gl_subset/surface.h"
#include "gl_subset/texture/level.h"

enum { MAX_COLOR_ATTACHMENTS = 8 };
enum { POINT_DEPTH = MAX_COLOR_ATTACHMENTS, POINT_STENCIL, ATTACHMENT_POINTS };

typedef struct AttachmentPoint {
    GLenum type;    /* GL_NONE, GL_TEXTURE or GL_RENDERBUFFER */
    Object *object; /* holds a reference */
    Level *level;   /* within the object */
    GLenum cube_face;
    int32_t level_number, slice;
} AttachmentPoint;

struct Framebuffer {
    Object object;
    AttachmentPoint points[ATTACHMENT_POINTS];
    BufferSelection selection;
};

/* The binding that a target names, or NULL with the error recorded. */
Framebuffer **framebuffer_binding(Context *context, GLenum target);

/* The window system's framebuffer for a valid target, or NULL. */
const Surface *target_surface(const Context *context, GLenum target);

/* Takes a texture or a renderbuffer off the bound framebuffers. */
void framebuffer_detach_deleted(Context *context, const Object *object);

/* What glCheckFramebufferStatus returns for an object. */
GLenum framebuffer_status(const Context *context, const Framebuffer *framebuffer);

/* The colour attachment point that a name stands for, or -1. */
static inline int32_t color_point(GLenum name) {
    const GLenum number = name - GL_COLOR_ATTACHMENT0;
    return number < MAX_COLOR_ATTACHMENTS ? (int32_t)number : -1;
}

#endif
