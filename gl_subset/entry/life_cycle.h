/* Makes contexts, makes them current, and destroys them. */
#ifndef GL_SUBSET_ENTRY_LIFE_CYCLE_H
#define GL_SUBSET_ENTRY_LIFE_CYCLE_H

#include "gl_subset/context/context.h"

/* Takes over the back end, even when it fails. The instruction set is an available one. `share` is
 * NULL, or a context whose objects the new one shares. Returns NULL when memory runs out or
 * `backend` is NULL. */
Context *context_create(Backend *backend, Isa isa, Api api, Context *share);

/* Finishes the context's work and frees it. No other thread may have it current. Accepts NULL. */
void context_destroy(Context *context);

/* Sets the calling thread's context, or with NULL leaves it none. The context that was current
 * finishes its work. A context retains its surfaces, which may be NULL, while it is current; the
 * first one that it draws to sets its viewport and scissor box. */
void context_make_current(Context *context, Surface *draw, Surface *read);

/* Gives surfaces to a context that no thread has, for a caller that names it in each call. */
void context_attach(Context *context, Surface *draw, Surface *read);

#endif
