#include "tools/scenes/driver/texture_names.h"

#include <stdlib.h>
#include <string.h>

#include "base/growable.h"

static TextureName *find_pair(const TextureNames *names, GLuint own) {
    for (size_t i = 0; i < names->count; i++) {
        if (names->pairs[i].own == own) {
            return &names->pairs[i];
        }
    }
    return NULL;
}

/* One at a time, since some libraries give a name again until it is bound. */
static GLuint generated_name(TextureNames *names, GLuint own) {
    const TextureName *known = find_pair(names, own);
    if (known || own == 0) {
        return known ? known->generated : 0;
    }
    TextureName *pairs = grow(names->pairs, &names->capacity, names->count + 1, sizeof *pairs);
    if (!pairs) {
        names->is_out_of_memory = true;
        return own;
    }
    names->pairs = pairs;
    pairs[names->count] = (TextureName){own, own};
    names->generate(1, &pairs[names->count].generated);
    return pairs[names->count++].generated;
}

static void rewrite_deletion(TextureNames *names, Argument *count, Argument *list) {
    free(names->deleted);
    names->deleted = calloc(names->count + 1, sizeof *names->deleted);
    names->is_out_of_memory |= !names->deleted;
    int64_t kept = 0;
    for (int64_t i = 0; names->deleted && i < count->i; i++) {
        GLuint own;
        memcpy(&own, (const char *)list->p + (size_t)i * sizeof own, sizeof own);
        TextureName *pair = find_pair(names, own);
        if (pair) {
            names->deleted[kept++] = pair->generated;
            *pair = names->pairs[--names->count];
        }
    }
    count->i = kept;
    list->p = names->deleted;
}

/* glActiveTexture's `texture` is an enum. */
void texture_names_rewrite(TextureNames *names, CallId id, Argument *arguments) {
    const int index = call_parameter_index(id, "texture");
    if (index >= 0 && call_signatures[id].parameters[index].type == VALUE_UINT) {
        arguments[index].i = generated_name(names, (GLuint)arguments[index].i);
    } else if (id == CALL_DELETE_TEXTURES && arguments[0].i > 0) {
        rewrite_deletion(names, &arguments[0], &arguments[1]);
    }
}

void texture_names_free(TextureNames *names) {
    free(names->pairs);
    free(names->deleted);
}
