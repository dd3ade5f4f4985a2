#include "gl_subset/commands/image/changes.h"

#include "gl_subset/context/image_lock.h"

void texture_changed(Context *context, Texture *texture) {
    object_release(texture->view);
    texture->view = NULL;
    announce_image_change(context, DIRTY_TEXTURE);
}

static void detach(Context *context, Framebuffer *framebuffer, const Object *object) {
    for (int32_t i = 0; framebuffer && i < ATTACHMENT_POINTS; i++) {
        if (framebuffer->points[i].object == object) {
            object_release(framebuffer->points[i].object);
            framebuffer->points[i] = (AttachmentPoint){GL_NONE};
            announce_image_change(context, DIRTY_FRAMEBUFFER);
        }
    }
}

void framebuffer_detach_deleted(Context *context, const Object *object) {
    detach(context, context->framebuffers.draw, object);
    detach(context, context->framebuffers.read, object);
}
