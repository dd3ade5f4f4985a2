/* The off-screen interface of libOSMesa.so.8, for machines whose Mesa no longer has it. Programs
 * that were built with Mesa's header work unchanged. */
#ifndef OSMESA_H
#define OSMESA_H

#include <GL/gl.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the interface, not of spangl. */
#define OSMESA_MAJOR_VERSION 11
#define OSMESA_MINOR_VERSION 2
#define OSMESA_PATCH_VERSION 0

/* Formats: the bytes of a pixel in memory order, or a 16-bit word. Colour index is refused. */
#define OSMESA_COLOR_INDEX GL_COLOR_INDEX
#define OSMESA_RGBA GL_RGBA
#define OSMESA_BGRA 0x1
#define OSMESA_ARGB 0x2
#define OSMESA_RGB GL_RGB
#define OSMESA_BGR 0x4
#define OSMESA_RGB_565 0x5

/* For OSMesaPixelStore and OSMesaGetIntegerv. */
#define OSMESA_ROW_LENGTH 0x10 /* in pixels; 0, the default, means the width */
#define OSMESA_Y_UP 0x11       /* whether the bottom row comes first, as it does by default */

/* For OSMesaGetIntegerv. */
#define OSMESA_WIDTH 0x20
#define OSMESA_HEIGHT 0x21
#define OSMESA_FORMAT 0x22
#define OSMESA_TYPE 0x23
#define OSMESA_MAX_WIDTH 0x24
#define OSMESA_MAX_HEIGHT 0x25

/* For OSMesaCreateContextAttribs, with OSMESA_FORMAT. */
#define OSMESA_DEPTH_BITS 0x30
#define OSMESA_STENCIL_BITS 0x31
#define OSMESA_ACCUM_BITS 0x32
#define OSMESA_PROFILE 0x33
#define OSMESA_CORE_PROFILE 0x34
#define OSMESA_COMPAT_PROFILE 0x35
#define OSMESA_CONTEXT_MAJOR_VERSION 0x36
#define OSMESA_CONTEXT_MINOR_VERSION 0x37

typedef struct osmesa_context *OSMesaContext;
typedef void (*OSMESAproc)(void);

/* Each returns NULL on failure. The first gives depth and stencil buffers. Any count of bits above
 * 0 gives a buffer of spangl's own size. The list holds names and values, then 0. */
GLAPI OSMesaContext OSMesaCreateContext(GLenum format, OSMesaContext share);
GLAPI OSMesaContext OSMesaCreateContextExt(GLenum format, GLint depth_bits, GLint stencil_bits,
                                           GLint accum_bits, OSMesaContext share);
GLAPI OSMesaContext OSMesaCreateContextAttribs(const int *attributes, OSMesaContext share);
GLAPI void OSMesaDestroyContext(OSMesaContext context);

/* GL draws over what `buffer` holds. glFlush, glFinish or a change of context brings it up to date,
 * and it is the program's to read or write from then until GL next draws. Drawing that has not been
 * flushed moves with a context to a new buffer of the same size. `type` is GL_UNSIGNED_BYTE, or
 * GL_UNSIGNED_SHORT_5_6_5 for OSMESA_RGB_565. With no context and no buffer, leaves the thread with
 * no context. */
GLAPI GLboolean OSMesaMakeCurrent(OSMesaContext context, void *buffer, GLenum type, GLsizei width,
                                  GLsizei height);
GLAPI OSMesaContext OSMesaGetCurrentContext(void);

/* These two apply to the current context. */
GLAPI void OSMesaPixelStore(GLint name, GLint value);
GLAPI void OSMesaGetIntegerv(GLint name, GLint *value);

/* Gives a copy, which is renewed whenever the colour buffer is written and lasts until the size
 * changes: unpadded rows from the bottom, of 32-bit words with depth in the low 24 bits and stencil
 * in the high 8. A context that asked for at most 16 bits of depth and no stencil gets 16-bit
 * words. */
GLAPI GLboolean OSMesaGetDepthBuffer(OSMesaContext context, GLint *width, GLint *height,
                                     GLint *bytes_per_value, void **values);

/* Brings the program's buffer up to date, and gives it back. */
GLAPI GLboolean OSMesaGetColorBuffer(OSMesaContext context, GLint *width, GLint *height,
                                     GLint *format, void **buffer);

GLAPI OSMESAproc OSMesaGetProcAddress(const char *name);

/* These two have no effect: 8-bit colour is always clamped, and there are no filters. */
GLAPI void OSMesaColorClamp(GLboolean enable);
GLAPI void OSMesaPostprocess(OSMesaContext context, const char *filter, unsigned value);

#ifdef __cplusplus
}
#endif

#endif
