#include "tools/scenes/translation/spoilt_textures.h"

#include "gl_subset/commands/texture/target.h"
#include "tools/scenes/abilities/family.h"

static bool bears_on_completeness(const Call *call) {
    if (family_of(call->id) != CALL_TEX_PARAMETERFV) {
        return call_parameter_index(call->id, "border") >= 0;
    }
    const int64_t pname = call->arguments[1].value.i;
    return pname == GL_TEXTURE_MIN_FILTER || pname == GL_TEXTURE_BASE_LEVEL ||
           pname == GL_TEXTURE_MAX_LEVEL || pname == GL_GENERATE_MIPMAP;
}

static const SpoiltTexture *find_spoilt(const SpoiltTextures *spoilt, const Texture *texture) {
    for (size_t i = 0; i < spoilt->count; i++) {
        if (spoilt->items[i].texture == texture) {
            return &spoilt->items[i];
        }
    }
    return NULL;
}

void spoilt_textures_note(Translator *translator, const Call *call, const Lack *lack) {
    const Context *context = translator->context;
    SpoiltTextures *spoilt = &translator->spoilt;
    const TextureTarget *target =
        bears_on_completeness(call) ? target_look_up(context, (GLenum)call->arguments[0].value.i,
                                                     TARGET_TEXTURE | TARGET_IMAGE, ANY_DIMENSIONS)
                                    : NULL;
    const Texture *texture =
        target ? context->textures.units[context->active_texture].bound[target->kind] : NULL;
    if (!texture || find_spoilt(spoilt, texture)) {
        return;
    }
    SpoiltTexture *items = translator_grow(translator, spoilt->items, &spoilt->capacity,
                                           spoilt->count + 1, sizeof *items);
    if (items) {
        spoilt->items = items;
        items[spoilt->count++] = (SpoiltTexture){texture, *lack};
    }
}

/* Of a unit's enabled targets, the last has precedence (section 3.8.15). */
bool spoilt_textures_check(Translator *translator) {
    const Context *context = translator->context;
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS && !is_in_list(translator); unit++) {
        const Texture *texture = NULL;
        for (int32_t kind = 0; kind < TEXTURE_KINDS; kind++) {
            const bool is_on = context->enables.units[unit] >> kind & 1;
            texture = is_on ? context->textures.units[unit].bound[kind] : texture;
        }
        const SpoiltTexture *spoilt = find_spoilt(&translator->spoilt, texture);
        if (spoilt && texture_complete_levels(texture) == 0) {
            translator->lack = spoilt->lack;
            return false;
        }
    }
    return true;
}
