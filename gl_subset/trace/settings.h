/* Gives a trace's mirror the state that one call sets and one query reads. */
#ifndef GL_SUBSET_TRACE_SETTINGS_H
#define GL_SUBSET_TRACE_SETTINGS_H

#include "gl_subset/trace/trace.h"

/* In all of these, `model` is a desktop context that nothing else is using. */

/* What decides the fate of a rectangle's pixels, and more that glPushAttrib saves. */
void match_settings(Trace *trace, Context *model);

/* Lights, materials, planes and texture environments. It may change the mirror's modelview matrix
 * and active unit. */
void match_keyed_settings(Trace *trace, Context *model);

void match_pixel_transfer(Trace *trace, Context *model);
void match_unpack_modes(Trace *trace, const PixelStore *store);

/* Of the texture that each context has bound to the target. */
void match_texture_parameters(Trace *trace, Context *model, GLenum target);

void mirror_select_unit(Trace *trace, int32_t unit);

/* `stack` is as in TransformState. */
void mirror_select_stack(Trace *trace, int32_t stack);
void mirror_load_matrix(Trace *trace, int32_t stack, const Matrix *matrix);

/* Compares bits, so that a NaN equals itself. */
bool bytes_differ(const void *a, const void *b, size_t size);

#endif
