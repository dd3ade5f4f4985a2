/* GLX 1.4 section 3.3.11: an X font as display lists of bitmaps. */
#define GL_GLEXT_PROTOTYPES
#include <stdlib.h>

#include "gl_subset/winsys/glx/screen.h"

static const XCharStruct NO_GLYPH;

/* Xlib's manual, "Font Metrics": a code is a row and a column. */
static const XCharStruct *glyph_metrics(const XFontStruct *font, unsigned code) {
    const unsigned row = code >> 8, column = code & UINT8_MAX;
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
    glBitmap(bits ? image->width : 0, bits ? image->height : 0, (GLfloat)-glyph->lbearing,
             (GLfloat)glyph->descent, (GLfloat)glyph->width, 0, bits);
    glEndList();
    free(bits);
    if (image) {
        XDestroyImage(image);
    }
}

static void use_x_font(Font name, int first, int count, int list) {
    static const GLenum zeroed[] = {GL_UNPACK_LSB_FIRST, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                                    GL_UNPACK_SKIP_PIXELS};
    HOLD_HANDLE_LOCK();
    Display *display = glx_current_display();
    XFontStruct *font = display ? XQueryFont(display, name) : NULL;
    if (!font) {
        if (display) {
            glx_raise_core(display, X_GLXUseXFont, BadFont, name);
        }
        return;
    }
    glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (size_t i = 0; i < sizeof zeroed / sizeof *zeroed; i++) {
        glPixelStorei(zeroed[i], 0);
    }
    for (int i = 0; i < count; i++) {
        record_glyph(display, font, (unsigned)first + (unsigned)i, (GLuint)list + (GLuint)i);
    }
    glPopClientAttrib();
    XFreeFontInfo(NULL, font, 1);
}

const NamedFunction glx_font_functions[] = {NAMED_FUNCTION(glXUseXFont, use_x_font), {0}};
