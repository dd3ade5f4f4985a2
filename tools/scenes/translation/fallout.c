#include "tools/scenes/translation/fallout.h"

#include "tools/scenes/abilities/family.h"
#include "tools/scenes/scene/bounds.h"
#include "tools/scenes/scene/units.h"

static bool blame(Translator *translator, const Lack *lack) {
    translator->lack = *lack;
    return false;
}

/* An offset of 0 would pass for NULL, which leaves an image undefined. */
static bool has_pixel_offset(const Call *call) {
    const Signature *signature = &call_signatures[call->id];
    for (int i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].data >= DATA_PIXELS && !call->arguments[i].data) {
            return true;
        }
    }
    return false;
}

bool fallout_check(const Fallout *fallout, Translator *translator, const Call *call) {
    Problem problem;
    if (is_lack(&fallout->list) && !(call_signatures[call->id].flags & CALL_NOW)) {
        return blame(translator, &fallout->list);
    }
    if (is_lack(&fallout->unit) && acts_on_unit(family_of(call->id), call->arguments[0].value.i,
                                                translator->context->transform.matrix_mode)) {
        return blame(translator, &fallout->unit);
    }
    if (is_lack(&fallout->pixel_buffer) && has_pixel_offset(call)) {
        return blame(translator, &fallout->pixel_buffer);
    }
    return !is_lack(&fallout->client) ||
           bounds_check(translator->meant.scene->client, call->id, call->arguments, &problem) ||
           blame(translator, &fallout->client);
}

static void follow_stack(Fallout *fallout, const Call *call) {
    if (call->id == CALL_PUSH_ATTRIB && fallout->depth < MAX_ATTRIB_DEPTH) {
        fallout->pushed[fallout->depth].saves_unit = call->arguments[0].value.i & GL_TEXTURE_BIT;
        fallout->pushed[fallout->depth++].unit = fallout->unit;
    } else if (call->id == CALL_POP_ATTRIB && fallout->depth > 0 &&
               fallout->pushed[--fallout->depth].saves_unit) {
        fallout->unit = fallout->pushed[fallout->depth].unit;
    }
}

void fallout_follow(Fallout *fallout, const Call *call, const Lack *lack) {
    const Lack reason = lack ? *lack : (Lack){0};
    const bool is_now = call_signatures[call->id].flags & CALL_NOW;
    if (call->id == CALL_NEW_LIST || call->id == CALL_END_LIST) {
        fallout->list = call->id == CALL_NEW_LIST ? reason : (Lack){0};
    } else if (call->id == CALL_ACTIVE_TEXTURE && !is_lack(&fallout->list)) {
        fallout->unit = reason;
    } else if (lack && is_now) {
        fallout->client = reason;
    } else if (!lack) {
        follow_stack(fallout, call);
    }
    if (lack && call->id == CALL_BIND_BUFFER &&
        feature_of_enum(ROLE_ANY, (GLenum)call->arguments[0].value.i) == FEATURE_PIXEL_BUFFERS) {
        fallout->pixel_buffer = call->arguments[1].value.i ? reason : (Lack){0};
    }
}
