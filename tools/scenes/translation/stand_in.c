#include "tools/scenes/translation/stand_in.h"

#include <string.h>

#include "gl_subset/pixel/internal_format.h"

static const struct {
    Feature lacking;
    GLenum given, other;
} swaps[] = {
    {FEATURE_MATERIAL_FACES, GL_FRONT, GL_FRONT_AND_BACK},
    {FEATURE_STENCIL_WRAP, GL_INCR_WRAP, GL_INCR},
    {FEATURE_STENCIL_WRAP, GL_DECR_WRAP, GL_DECR},
};

static bool is_feature(const Lack *lack, Feature feature) {
    return strcmp(lack->feature, feature_sources[feature].name) == 0;
}

bool stand_in_add(StandIn *stand_in, CallId id, uint8_t argument, uint16_t value) {
    const Signature *signature = &call_signatures[id];
    if (stand_in->count == STAND_IN_MAX_CHANGES || argument >= signature->parameter_count ||
        !parameter_takes_enum(&signature->parameters[argument])) {
        return false;
    }
    stand_in->arguments[stand_in->count] = argument;
    stand_in->values[stand_in->count++] = value;
    return true;
}

/* An image may be kept in its pixels' format. */
static void keep_format(StandIn *stand_in, const Call *call) {
    const int internal = call_parameter_index(call->id, "internalformat");
    const int format = call_parameter_index(call->id, "format");
    const int64_t name = format < 0 ? 0 : call->arguments[format].value.i;
    if (internal >= 0 && internal_format_find((GLenum)name)) {
        stand_in_add(stand_in, call->id, (uint8_t)internal, (uint16_t)name);
    }
}

StandIn stand_in_find(const Call *call, const Lack *lack) {
    StandIn stand_in = {0};
    if (is_feature(lack, FEATURE_FORMAT_CONVERSION)) {
        keep_format(&stand_in, call);
    }
    for (uint8_t i = 0; i < call_signatures[call->id].parameter_count; i++) {
        for (size_t row = 0; row < sizeof swaps / sizeof *swaps; row++) {
            if (call->arguments[i].value.i == swaps[row].given &&
                is_feature(lack, swaps[row].lacking)) {
                stand_in_add(&stand_in, call->id, i, (uint16_t)swaps[row].other);
            }
        }
    }
    return stand_in;
}

Call stand_in_apply(Call call, StandIn stand_in) {
    for (int i = 0; i < stand_in.count; i++) {
        call.arguments[stand_in.arguments[i]].value.i = stand_in.values[i];
    }
    return call;
}
