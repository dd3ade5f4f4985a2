/* Sets a trace's mirror's arrays and buffer objects for a draw, from what the draw reads. So it
 * does not matter how the program filled them. */
#ifndef GL_SUBSET_TRACE_ARRAYS_H
#define GL_SUBSET_TRACE_ARRAYS_H

#include "gl_subset/pipeline/vertices/elements.h"
#include "gl_subset/trace/trace.h"

/* In all of these the arrays' streams have their data. */

/* Whether a scene can read them from the program's buffer objects. */
bool arrays_can_stay(const VertexArray *arrays, AttributeSet set);

/* These two leave the set enabled, but for UNSAID_ATTRIBUTES, and no other array. */
void mirror_share_arrays(Trace *trace, const VertexArray *arrays, AttributeSet set,
                         ElementRange range);

/* The elements are numbered from 0 in the copies. NULL stands for 0, 1, 2 and so on. */
void mirror_copy_arrays(Trace *trace, const VertexArray *arrays, AttributeSet set,
                        const uint32_t *elements, size_t count);

/* Binds the buffer, which may be NULL, and makes these bytes of the mirror's the program's. */
void mirror_share_buffer(Trace *trace, GLenum target, const BufferObject *buffer, size_t offset,
                         size_t size);

/* The form that a copy of the stream has, and the writing of one element in it. */
Stream copy_describe(Attribute attribute, const Stream *stream);
void copy_element(const Stream *from, uint32_t element, const Stream *form, uint8_t *out);

Vec4 stream_element(const Stream *stream, uint32_t element);

#endif
