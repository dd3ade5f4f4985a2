/* Keeps a trace for each surface that a program draws to, while its frames' calls are wanted. Any
 * thread may call these. Until the first, GL calls cost what they always do. */
#ifndef GL_SUBSET_TRACE_TRACER_H
#define GL_SUBSET_TRACE_TRACER_H

#include "gl_subset/context/context.h"
#include "gl_subset/trace/log.h"

/* Says whether the calls of the process's first frame are wanted. */
void tracer_start(bool is_wanted);

/* Follows each change of the thread's context. It takes no lock. */
void tracer_adopt_context(void);

/* Follows the window system's own drawing in a surface. It takes no lock. */
void tracer_doubt_windows(void);

/* The calls of the frame that has just ended, for the caller to free. There is no log if they were
 * not wanted in time, or memory ran out. */
CallLog tracer_take_log(Surface *surface);

/* Starts the surface's next frame. */
void tracer_next_frame(const Surface *surface, bool is_wanted);

#endif
