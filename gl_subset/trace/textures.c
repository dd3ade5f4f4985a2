#include "gl_subset/trace/textures.h"

#include <search.h>

#include "gl_subset/context/image_lock.h"
#include "gl_subset/trace/settings.h"
#include "gl_subset/trace/texels.h"

GLenum texture_kind_target(TextureKind kind) {
    static const GLenum targets[TEXTURE_KINDS] = {
        GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_RECTANGLE, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP};
    return targets[kind];
}

static Texture **binding(Context *context, TextureKind kind) {
    return &context->textures.units[context->active_texture].bound[kind];
}

/* Another context may have given the name to another kind. */
static void bind(Trace *trace, TextureKind kind, GLuint name) {
    if ((*binding(trace->mirror, kind))->object.name != name &&
        !SAY(trace, CALL_BIND_TEXTURE, texture_kind_target(kind), name)) {
        trace_say(trace, CALL_DELETE_TEXTURES, (Argument[]){{.i = 1}, {.p = &name}});
        SAY(trace, CALL_BIND_TEXTURE, texture_kind_target(kind), name);
    }
}

void match_texture_bindings(Trace *trace, const Context *context) {
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        for (TextureKind kind = 0; kind <= TEXTURE_CUBE; kind++) {
            const GLuint name = context->textures.units[unit].bound[kind]->object.name;
            if (trace->mirror->textures.units[unit].bound[kind]->object.name != name) {
                mirror_select_unit(trace, unit);
                bind(trace, kind, name);
            }
        }
    }
}

/* Desktop GL has no palettes. */
static const InternalFormat *desktop_format(const ImageLevel *level) {
    if (!level->format) {
        return internal_format_find(GL_RGBA);
    }
    return level_has_class(level, FORMAT_PALETTED) ? internal_format_base(level->format)
                                                   : level->format;
}

static bool levels_differ(const Trace *trace, const Context *context, const ImageLevel *level,
                          const ImageLevel *twin) {
    if (!level->image || !twin->image) {
        return level->image || twin->image;
    }
    return desktop_format(level) != twin->format ||
           bytes_differ(&level->shape, &twin->shape, sizeof level->shape) ||
           texels_differ(trace, context, level->image, twin->image, UINT32_MAX);
}

static bool textures_differ(const Trace *trace, const Context *context, const Texture *texture,
                            const Texture *twin) {
    bool differ = !twin || twin->kind != texture->kind ||
                  bytes_differ(&texture->parameters, &twin->parameters, sizeof twin->parameters);
    for (int32_t i = 0; !differ && i < level_index(texture_faces(texture), 0); i++) {
        differ = levels_differ(trace, context, &texture->levels[i], &twin->levels[i]);
    }
    return differ;
}

static void say_level(Trace *trace, const Context *context, const Texture *texture, int32_t index) {
    static const CallId calls[] = {CALL_TEX_IMAGE_1D, CALL_TEX_IMAGE_2D, CALL_TEX_IMAGE_3D};
    const ImageLevel *level = &texture->levels[index];
    const InternalFormat *format = desktop_format(level);
    const TexelForm form = texel_form(format->content, format->base);
    const ImageShape shape = level->shape;
    const int dimensions = texture->kind == TEXTURE_1D ? 1 : texture->kind == TEXTURE_3D ? 3 : 2;
    const int64_t face = GL_TEXTURE_CUBE_MAP_POSITIVE_X + index / IMAGE_MAX_LEVELS;
    Argument arguments[CALL_MAX_PARAMETERS] = {
        {texture->kind == TEXTURE_CUBE ? face : texture_kind_target(texture->kind)},
        {index % IMAGE_MAX_LEVELS},
        {format->name},
        {shape.width},
        {shape.height},
        {shape.depth}};
    Argument *rest = arguments + 3 + dimensions;
    rest[0].i = shape.border;
    if (level->blocks) {
        rest[1].i = (int64_t)level_compressed_size(level);
        rest[2].p = level->blocks;
        trace_say(trace, CALL_COMPRESSED_TEX_IMAGE_2D, arguments);
        return;
    }
    void *pixels = level->image ? texels_copy(trace, context, level->image, form) : NULL;
    rest[1].i = form.format;
    rest[2].i = form.type;
    rest[3].p = pixels;
    trace_say(trace, calls[dimensions - 1], arguments);
    free(pixels);
}

/* The pristine context lends a binding, through which the program's texture can be queried. */
static void say_parameters(Trace *trace, Texture *texture) {
    Context *model = trace->pristine;
    model->active_texture = trace->mirror->active_texture;
    Texture **place = binding(model, texture->kind);
    Texture *own = *place;
    *place = texture;
    match_texture_parameters(trace, model, texture_kind_target(texture->kind));
    *place = own;
    model->active_texture = 0;
}

static void say_texture(Trace *trace, const Context *context, Texture *texture) {
    Texture **twin = binding(trace->mirror, texture->kind);
    const GLuint previous = (*twin)->object.name;
    const size_t logged = trace->log.size;
    match_pixel_transfer(trace, trace->pristine);
    trace->doubts |= trace->log.size > logged ? DOUBT_STATE : 0;
    match_unpack_modes(trace, &PIXEL_STORE_DEFAULT);
    bind(trace, texture->kind, texture->object.name);
    for (int32_t i = 0;
         (*twin)->kind == texture->kind && i < level_index(texture_faces(texture), 0); i++) {
        if (levels_differ(trace, context, &texture->levels[i], &(*twin)->levels[i])) {
            say_level(trace, context, texture, i);
        }
    }
    say_parameters(trace, texture);
    bind(trace, texture->kind, previous);
}

static int compare_addresses(const void *a, const void *b) {
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

void match_texture(Trace *trace, const Context *context, Texture *texture) {
    if (tfind(texture, &trace->same_textures, compare_addresses)) {
        return;
    }
    if (tsearch(texture, &trace->same_textures, compare_addresses)) {
        object_retain(texture);
    }
    const Context *mirror = trace->mirror;
    const GLuint name = texture->object.name;
    Texture *twin = name ? names_acquire(&mirror->shared->names[NAMES_TEXTURES], name)
                         : object_retain(mirror->textures.defaults[texture->kind]);
    HOLD_IMAGE_LOCK(context);
    if (textures_differ(trace, context, texture, twin)) {
        say_texture(trace, context, texture);
    }
    object_release(twin);
}

void match_named_texture(Trace *trace, const Context *context, GLuint name) {
    Texture *texture = names_acquire(&context->shared->names[NAMES_TEXTURES], name);
    if (texture) {
        match_texture(trace, context, texture);
    }
    object_release(texture);
    for (TextureKind kind = 0; name == 0 && kind <= TEXTURE_CUBE; kind++) {
        match_texture(trace, context, context->textures.defaults[kind]);
    }
}

void match_bound_textures(Trace *trace, const Context *context, bool all) {
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        const uint32_t enabled = context->enables.units[unit] & UNIT_TEXTURE_MASK;
        for (TextureKind kind = 0; (all || enabled) && kind <= TEXTURE_CUBE; kind++) {
            if (all || enabled >> kind == 1) {
                match_texture(trace, context, context->textures.units[unit].bound[kind]);
            }
        }
    }
}

void forget_textures(Trace *trace) {
    tdestroy(trace->same_textures, object_release);
    trace->same_textures = NULL;
}
