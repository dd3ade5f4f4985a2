/* Says why a window system refused a call, under SPANGL_DEBUG. */
#ifndef GL_SUBSET_WINSYS_REFUSAL_H
#define GL_SUBSET_WINSYS_REFUSAL_H

#include <stdarg.h>
#include <stdbool.h>

#define REFUSAL_NO_MEMORY "there is not enough memory"

/* Names the calling thread's call, for the refusals that follow. */
void refusal_begin(const char *call);

/* The cause is a phrase, as for printf. Returns false, for the caller to pass on. */
__attribute__((cold, format(printf, 1, 2))) bool refuse(const char *cause, ...);

/* The same, where the window system has a name for the error. */
__attribute__((cold, format(printf, 2, 0))) void refuse_with(const char *error, const char *cause,
                                                             va_list arguments);

#endif
