/* Texture names, and the textures that each unit has bound (section 3.8.12). */
#include <string.h>

#include "backend/scalar.h"
#include "gl_subset/commands/image/changes.h"
#include "gl_subset/commands/texture/environment.h"
#include "gl_subset/commands/texture/target.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/gen_names.h"
#include "gl_subset/context/image_lock.h"
#include "gl_subset/context/topic.h"

static NameTable *texture_names(const Context *context) {
    return &context->shared->names[NAMES_TEXTURES];
}

/* Takes over the caller's reference. */
static void bind(Context *context, int32_t unit, Texture *texture) {
    Texture **binding = &context->textures.units[unit].bound[texture->kind];
    context->dirty |= *binding != texture ? DIRTY_TEXTURE : 0;
    object_release(*binding);
    *binding = texture;
}

void gl_active_texture(Context *context, GLenum texture) {
    if (texture - GL_TEXTURE0 >= MAX_TEXTURE_UNITS) {
        context_bad_enum(context, "texture unit", texture);
        return;
    }
    context->active_texture = (int32_t)(texture - GL_TEXTURE0);
}

void gl_gen_textures(Context *context, GLsizei count, GLuint *names) {
    gen_names(context, texture_names(context), count, names);
}

static void unbind_deleted(Context *context, Object *object) {
    Texture *texture = (Texture *)object;
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        if (context->textures.units[unit].bound[texture->kind] == texture) {
            bind(context, unit, object_retain(context->textures.defaults[texture->kind]));
        }
    }
    HOLD_IMAGE_LOCK(context);
    texture->deleted = true;
    framebuffer_detach_deleted(context, object);
}

void gl_delete_textures(Context *context, GLsizei count, const GLuint *names) {
    delete_names(context, texture_names(context), count, names, unbind_deleted);
}

GLboolean gl_is_texture(Context *context, GLuint name) {
    return names_has_object(texture_names(context), name);
}

/* NULL, with the error recorded, when memory runs out. */
static Texture *acquire_or_create(Context *context, GLuint name, TextureKind kind) {
    Texture *texture = name ? names_acquire(texture_names(context), name)
                            : object_retain(context->textures.defaults[kind]);
    if (texture) {
        return texture;
    }
    texture = texture_create(name, kind);
    if (!texture || !names_insert(texture_names(context), &texture->object)) {
        object_release(texture);
        context_out_of_memory(context);
        return NULL;
    }
    return texture;
}

void gl_bind_texture(Context *context, GLenum target_name, GLuint name) {
    const TextureTarget *target = target_find(context, target_name, TARGET_TEXTURE, ANY_DIMENSIONS);
    Texture *texture = target ? acquire_or_create(context, name, target->kind) : NULL;
    if (texture && texture->kind == target->kind) {
        bind(context, context->active_texture, texture);
    } else if (texture) {
        context_error(context, GL_INVALID_OPERATION, "texture %u has another target", name);
        object_release(texture);
    }
}

static bool check_count(Context *context, GLsizei count) {
    if (count < 0) {
        context_error(context, GL_INVALID_VALUE, "the count is %d", count);
    }
    return count >= 0;
}

void gl_prioritize_textures(Context *context, GLsizei count, const GLuint *names,
                            const GLfloat *priorities) {
    if (!check_count(context, count) || !names || !priorities) {
        return;
    }
    HOLD_IMAGE_LOCK(context);
    for (GLsizei i = 0; i < count; i++) {
        Texture *texture = names_acquire(texture_names(context), names[i]);
        if (texture) {
            texture->parameters.priority = clamp_float(priorities[i], 0, 1);
            object_release(texture);
        }
    }
}

/* Every texture is resident, and `residences` is written only when one is not. */
GLboolean gl_are_textures_resident(Context *context, GLsizei count, const GLuint *names,
                                   // NOLINTNEXTLINE(readability-non-const-parameter): GL's type
                                   GLboolean *residences) {
    (void)residences;
    if (!check_count(context, count) || !names) {
        return GL_FALSE;
    }
    for (GLsizei i = 0; i < count; i++) {
        if (!gl_is_texture(context, names[i])) {
            context_error(context, GL_INVALID_VALUE, "%u is not a texture", names[i]);
            return GL_FALSE;
        }
    }
    return GL_TRUE;
}

typedef struct SavedUnit {
    const ShareGroup *shared; /* glXCopyContext restores in another context than it saves from */
    Environment environment;
    Texture *bound[TEXTURE_KINDS];
    TextureParameters parameters[TEXTURE_KINDS];
} SavedUnit;

static void save_units(Context *context, void *copy) {
    SavedUnit *saved = copy;
    HOLD_IMAGE_LOCK(context);
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        saved[unit].shared = context->shared;
        saved[unit].environment = context->textures.units[unit].environment;
        for (int32_t kind = 0; kind < TEXTURE_KINDS; kind++) {
            Texture *texture = context->textures.units[unit].bound[kind];
            saved[unit].bound[kind] = object_retain(texture);
            saved[unit].parameters[kind] = texture->parameters;
        }
    }
}

/* A texture that has been deleted gives way to the default one, as if it had stayed bound. */
static void restore_binding(Context *context, int32_t unit, Texture *texture,
                            const TextureParameters *parameters) {
    if (texture->deleted) {
        texture = context->textures.defaults[texture->kind];
    } else if (memcmp((const char *)&texture->parameters, (const char *)parameters,
                      sizeof *parameters) != 0) {
        texture->parameters = *parameters;
        texture_changed(context, texture);
    }
    if (context->textures.units[unit].bound[texture->kind] != texture) {
        bind(context, unit, object_retain(texture));
    }
}

static void restore_units(Context *context, const void *copy) {
    const SavedUnit *saved = copy;
    HOLD_IMAGE_LOCK(context);
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        context->textures.units[unit].environment = saved[unit].environment;
        for (int32_t kind = 0; kind < TEXTURE_KINDS; kind++) {
            /* Each context has its own default textures, and each share group its own names. */
            Texture *texture = saved[unit].bound[kind];
            if (texture->object.name == 0 || saved[unit].shared == context->shared) {
                restore_binding(context, unit,
                                texture->object.name ? texture : context->textures.defaults[kind],
                                &saved[unit].parameters[kind]);
            }
        }
    }
}

static void release_each(Texture *const textures[TEXTURE_KINDS]) {
    for (int32_t kind = 0; kind < TEXTURE_KINDS; kind++) {
        object_release(textures[kind]);
    }
}

static void discard_units(void *copy) {
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        release_each(((SavedUnit *)copy)[unit].bound);
    }
}

static bool init(Context *context) {
    TextureState *state = &context->textures;
    for (int32_t kind = 0; kind < TEXTURE_KINDS; kind++) {
        state->defaults[kind] = texture_create(0, (TextureKind)kind);
        if (!state->defaults[kind]) {
            return false;
        }
        for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
            state->units[unit].bound[kind] = object_retain(state->defaults[kind]);
            state->units[unit].environment = initial_environment;
        }
    }
    return true;
}

static void release(Context *context) {
    TextureState *state = &context->textures;
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        release_each(state->units[unit].bound);
        object_release(state->units[unit].view);
    }
    release_each(state->defaults);
    release_each(state->proxies);
}

static void get_binding(Context *context, GLenum name, double *values) {
    static const GLenum names[TEXTURE_KINDS] = {
        GL_TEXTURE_BINDING_1D, GL_TEXTURE_BINDING_2D,       GL_TEXTURE_BINDING_RECTANGLE,
        GL_TEXTURE_BINDING_3D, GL_TEXTURE_BINDING_CUBE_MAP,
    };
    for (int32_t kind = 0; kind < TEXTURE_KINDS; kind++) {
        if (names[kind] == name) {
            values[0] = context->textures.units[context->active_texture].bound[kind]->object.name;
        }
    }
}

static void get_active_texture(Context *context, GLenum name, double *values) {
    (void)name;
    values[0] = GL_TEXTURE0 + context->active_texture;
}

static const Query queries[] = {
    {GL_ACTIVE_TEXTURE, QUERY_ENUM, 1, API_ANY, .get = get_active_texture},
    {GL_TEXTURE_BINDING_1D, QUERY_UINT, 1, API_DESKTOP, .get = get_binding},
    {GL_TEXTURE_BINDING_2D, QUERY_UINT, 1, API_ANY, .get = get_binding},
    {GL_TEXTURE_BINDING_RECTANGLE, QUERY_UINT, 1, API_DESKTOP, .get = get_binding},
    {GL_TEXTURE_BINDING_3D, QUERY_UINT, 1, API_DESKTOP, .get = get_binding},
    {GL_TEXTURE_BINDING_CUBE_MAP, QUERY_UINT, 1, API_DESKTOP, .get = get_binding},
    {GL_MAX_TEXTURE_UNITS, QUERY_INT, 1, API_ANY, .constant = MAX_TEXTURE_UNITS},
    {GL_MAX_TEXTURE_SIZE, QUERY_INT, 1, API_ANY, .constant = IMAGE_MAX_SIZE},
    {GL_MAX_RECTANGLE_TEXTURE_SIZE, QUERY_INT, 1, API_DESKTOP, .constant = IMAGE_MAX_SIZE},
    {GL_MAX_CUBE_MAP_TEXTURE_SIZE, QUERY_INT, 1, API_DESKTOP, .constant = IMAGE_MAX_SIZE},
    {GL_MAX_3D_TEXTURE_SIZE, QUERY_INT, 1, API_DESKTOP, .constant = IMAGE_MAX_3D_SIZE},
    {GL_MAX_TEXTURE_LOD_BIAS, QUERY_FLOAT, 1, API_DESKTOP, .constant = MAX_TEXTURE_LOD_BIAS},
    {0},
};

static const AttribGroup groups[] = {
    {GL_TEXTURE_BIT, DIRTY_TEXTURE, .size = sizeof(SavedUnit[MAX_TEXTURE_UNITS]),
     .save = save_units, .restore = restore_units, .discard = discard_units},
    {GL_TEXTURE_BIT, 0, ATTRIB_FIELD(active_texture)},
    {GL_POINT_BIT, DIRTY_RASTER, ATTRIB_FIELD(textures.coord_replace)},
    {0},
};

const Topic texture_topic = {
    .init = init, .release = release, .queries = queries, .groups = groups};
