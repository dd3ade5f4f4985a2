/* GLX 1.4 section 3.3.11: an X font as display lists of bitmaps. */
#define GL_GLEXT_PROTOTYPES
#include <stdlib.h>

#include "gl_subset/context/context.h"
#include "gl_subset/winsys/glx/screen.h"
#include "gl_subset/winsys/present.h"

static const XCharStruct NO_GLYPH;

/* Xlib's manual, "Font Metrics": a code is a row and a column, unless the font has one row. */
static const XCharStruct *glyph_metrics(const XFontStruct *font, unsigned code) {
    const bool has_rows = font->max_byte1 > 0;
    const unsigned row = has_rows ? code >> 8 : 0, column = has_rows ? code & UINT8_MAX : code;
    if (row < font->min_byte1 || row > font->max_byte1 || column < font->min_char_or_byte2 ||
        column > font->max_char_or_byte2) {
        return &NO_GLYPH;
    }
    const unsigned columns = font->max_char_or_byte2 - font->min_char_or_byte2 + 1;
    const unsigned index = (row - font->min_byte1) * columns + column - font->min_char_or_byte2;
    return font->per_char ? &font->per_char[index] : &font->max_bounds;
}

static XImage *draw_glyph(Display *display, Font font, unsigned code, const XCharStruct *glyph) {
    const unsigned width = (unsigned)(glyph->rbearing - glyph->lbearing);
    const unsigned height = (unsigned)(glyph->ascent + glyph->descent);
    const Pixmap pixmap = XCreatePixmap(display, DefaultRootWindow(display), width, height, 1);
    GC gc = XCreateGC(display, pixmap, GCFont, &(XGCValues){.font = font});
    XFillRectangle(display, pixmap, gc, 0, 0, width, height);
    XSetForeground(display, gc, 1);
    const XChar2b character = {(unsigned char)(code >> 8), (unsigned char)code};
    XDrawString16(display, pixmap, gc, -glyph->lbearing, glyph->ascent, &character, 1);
    XImage *image = XGetImage(display, pixmap, 0, 0, width, height, 1, XYPixmap);
    XFreeGC(display, gc);
    XFreePixmap(display, pixmap);
    return image;
}

/* Unpadded rows from the bottom, most significant bit first. NULL when memory runs out. */
static GLubyte *pack_bitmap(XImage *image) {
    const size_t row_bytes = ((size_t)image->width + 7) / 8;
    GLubyte *bits = calloc(row_bytes, (size_t)image->height);
    for (int y = 0; bits && y < image->height; y++) {
        GLubyte *row = bits + row_bytes * (size_t)(image->height - 1 - y);
        for (int x = 0; x < image->width; x++) {
            row[x / 8] |= (GLubyte)(XGetPixel(image, x, y) << (7 - x % 8));
        }
    }
    return bits;
}

static void record_glyph(Display *display, const XFontStruct *font, unsigned code, GLuint list) {
    const XCharStruct *glyph = glyph_metrics(font, code);
    const bool has_ink = glyph->rbearing > glyph->lbearing && glyph->ascent + glyph->descent > 0;
    XImage *image = has_ink ? draw_glyph(display, font->fid, code, glyph) : NULL;
    GLubyte *bits = image ? pack_bitmap(image) : NULL;
    glNewList(list, GL_COMPILE);
    if (has_ink || glyph->width) {
        glBitmap(bits ? image->width : 0, bits ? image->height : 0, (GLfloat)-glyph->lbearing,
                 (GLfloat)glyph->descent, (GLfloat)glyph->width, 0, bits);
    }
    glEndList();
    free(bits);
    if (image) {
        XDestroyImage(image);
    }
}

/* The program's own attribute stack may be full, so its unpacking state is kept here. */
static void record_glyphs(Display *display, const XFontStruct *font, int first, int count,
                          int list) {
    static const GLenum modes[] = {GL_UNPACK_ALIGNMENT, GL_UNPACK_LSB_FIRST, GL_UNPACK_ROW_LENGTH,
                                   GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS};
    enum { MODES = sizeof modes / sizeof *modes };
    GLint saved[MODES], buffer;
    for (size_t i = 0; i < MODES; i++) {
        glGetIntegerv(modes[i], &saved[i]);
        glPixelStorei(modes[i], modes[i] == GL_UNPACK_ALIGNMENT);
    }
    glGetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &buffer);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (int i = 0; i < count; i++) {
        record_glyph(display, font, (unsigned)first + (unsigned)i, (GLuint)list + (GLuint)i);
    }
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)buffer);
    for (size_t i = 0; i < MODES; i++) {
        glPixelStorei(modes[i], saved[i]);
    }
}

static void use_x_font(Font name, int first, int count, int list) {
    Display *display = glx_current_display();
    GLX_ENTER(display, glXUseXFont, X_GLXUseXFont);
    if (!display || !glx_check_current(present_wait_for_gl())) {
        return;
    }
    if (client_current()->context->dispatch.gates & GATE_COMPILING) {
        glx_raise(GLX_OWN + GLXBadContextState, None, "a display list is open");
        return;
    }
    XFontStruct *font = XQueryFont(display, name);
    if (!font) {
        glx_raise(BadFont, name, "there is no such font");
        return;
    }
    record_glyphs(display, font, first, count, list);
    XFreeFontInfo(NULL, font, 1);
}

const NamedFunction glx_font_functions[] = {NAMED_FUNCTION(glXUseXFont, use_x_font), {0}};
