/* Gives a trace's mirror the textures that a frame uses, each when it is first needed. */
#ifndef GL_SUBSET_TRACE_TEXTURES_H
#define GL_SUBSET_TRACE_TEXTURES_H

#include "gl_subset/trace/trace.h"

/* As glBindTexture names the kind. */
GLenum texture_kind_target(TextureKind kind);

/* The bindings alone. It may change the mirror's active unit. */
void match_texture_bindings(Trace *trace, const Context *context);

/* Its images and parameters. It may cast doubt on the mirror's state. */
void match_texture(Trace *trace, const Context *context, Texture *texture);

/* The same for any texture that glBindTexture may mean by the name. */
void match_named_texture(Trace *trace, const Context *context, GLuint name);

/* The same for those that a draw would sample now, or with `all` for every one that is bound. */
void match_bound_textures(Trace *trace, const Context *context, bool all);

/* Has each texture compared again at its next use. */
void forget_textures(Trace *trace);

#endif
