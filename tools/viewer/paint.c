#include "tools/viewer/paint.h"

#include <stdio.h>
#include <string.h>

#include "backend/scalar.h"
#include "backend/target.h"
#include "tools/scenes/demos/font.h"

enum { MARGIN = 8, LINE_HEIGHT = 12 };

/* As pack_rgba() gives them. */
enum { BACKDROP = 0x303030, PANEL = 0x1c1818, TEXT = 0xe0e0e0, NOTE = 0x60d0ff, MARK = 0xff00ff };

static const char help[] = "click           inspect a pixel; click outside to come back here\n"
                           "wheel, + and -  zoom\n"
                           "right button    drag the picture\n"
                           "0               fit the window\n"
                           "Tab             ours, the capture, their difference\n"
                           "Space           pause a demo\n"
                           ".               its next frame\n"
                           "R               read the scene and its PNG files again\n"
                           "Page Down, Up   the next scene, the one before\n"
                           "Esc, Q          quit\n";

static void fill(Picture *canvas, Box box, uint32_t color) {
    box = box_intersect(box, (Box){0, 0, canvas->width, canvas->height});
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            memcpy(picture_pixel(canvas, x, y), &color, sizeof color);
        }
    }
}

static void paint_glyph(Picture *canvas, Position at, int character, uint32_t color) {
    for (int row = 0; row < FONT_HEIGHT; row++) {
        for (int column = 0; column < FONT_WIDTH; column++) {
            if (font_has_ink(character, column, FONT_HEIGHT - 1 - row)) {
                fill(canvas, (Box){at.x + column, at.y + row, at.x + column + 1, at.y + row + 1},
                     color);
            }
        }
    }
}

/* How much of `text` goes on its first line: up to a newline, or to the last space that fits. */
static size_t line_length(const char *text, size_t columns) {
    const size_t length = strcspn(text, "\n");
    if (length <= columns) {
        return length;
    }
    const char *space = memrchr(text + 1, ' ', columns);
    return space ? (size_t)(space - text) : columns;
}

/* Returns the y of the next line. Only lines inside `clip` are painted. */
static int32_t paint_text(Picture *canvas, Box clip, int32_t y, const char *text, uint32_t color) {
    const size_t columns = (size_t)max_int((clip.x1 - clip.x0) / FONT_ADVANCE, 1);
    for (; *text && y + FONT_HEIGHT <= clip.y1; y += LINE_HEIGHT) {
        const size_t length = line_length(text, columns);
        for (size_t i = 0; y >= clip.y0 && i < length; i++) {
            const int character = (uint8_t)text[i] <= '~' ? text[i] : '?';
            paint_glyph(canvas, (Position){clip.x0 + (int32_t)i * FONT_ADVANCE, y}, character,
                        color);
        }
        text += length + (text[length] == '\n' || text[length] == ' ');
    }
    return y;
}

static void paint_picture(const View *view, Picture *canvas) {
    const Picture *picture = view_picture(view);
    const uint32_t backdrop = BACKDROP;
    for (int32_t y = 0; y < canvas->height - STATUS_HEIGHT; y++) {
        for (int32_t x = 0; x < canvas->width - PANEL_WIDTH; x++) {
            Position pixel;
            const bool inside = view_pixel_at(view, (Position){x, y}, &pixel);
            memcpy(picture_pixel(canvas, x, y),
                   inside ? picture_pixel(picture, pixel.x, pixel.y) : (const uint8_t *)&backdrop,
                   4);
        }
    }
}

/* A frame that leaves the pixel itself in sight. */
static void paint_mark(const View *view, Picture *canvas) {
    const int32_t row = view_picture(view)->height - 1 - view->inspected.y;
    const int32_t size = max_int(view_scaled(view, 1), 1);
    const int32_t x = view->corner.x + view_scaled(view, view->inspected.x);
    const int32_t y = view->corner.y + view_scaled(view, row);
    fill(canvas, (Box){x - 2, y - 2, x + size + 2, y}, MARK);
    fill(canvas, (Box){x - 2, y + size, x + size + 2, y + size + 2}, MARK);
    fill(canvas, (Box){x - 2, y, x, y + size}, MARK);
    fill(canvas, (Box){x + size, y, x + size + 2, y + size}, MARK);
}

static void paint_panel(const View *view, Picture *canvas) {
    const Box panel = {canvas->width - PANEL_WIDTH, 0, canvas->width, canvas->height};
    const Box clip = {panel.x0 + MARGIN, MARGIN, panel.x1 - MARGIN, panel.y1 - STATUS_HEIGHT};
    fill(canvas, panel, PANEL);
    if (view->inspecting && view->explanation) {
        paint_text(canvas, clip, MARGIN - view->scroll * LINE_HEIGHT, view->explanation, TEXT);
        return;
    }
    const int32_t y = paint_text(canvas, clip, MARGIN, help, TEXT);
    if (view->demo) {
        paint_text(canvas, clip, y + LINE_HEIGHT, view->demo->keys, NOTE);
    }
}

void view_title(const View *view, char *title, size_t size) {
    static const char *const pictures[SHOW_COUNT] = {"ours", "capture", "difference"};
    char frame[32] = "";
    if (view->demo && view->paused) {
        snprintf(frame, sizeof frame, ", frame %d", view->frame);
    }
    snprintf(title, size, "%s%s: %s, zoom %s%d", view->names[view->current], frame,
             pictures[view_picture(view) - view->pictures], view->zoom < 0 ? "1/" : "",
             1 << (view->zoom < 0 ? -view->zoom : view->zoom));
}

static void paint_status(const View *view, Picture *canvas) {
    const Box bar = {0, canvas->height - STATUS_HEIGHT, canvas->width, canvas->height};
    const Box clip = {MARGIN, bar.y0 + MARGIN, bar.x1 - MARGIN, bar.y1};
    char line[512];
    view_title(view, line, sizeof line / 2);
    Position pixel;
    if (view_pixel_at(view, view->pointer, &pixel)) {
        const Picture *picture = view_picture(view);
        const uint8_t *value = picture_pixel(picture, pixel.x, pixel.y);
        snprintf(line + strlen(line), sizeof line / 2, "   (%d, %d) is %d %d %d %d", pixel.x,
                 picture->height - 1 - pixel.y, value[0], value[1], value[2], value[3]);
    }
    fill(canvas, bar, PANEL);
    paint_text(canvas, clip, paint_text(canvas, clip, clip.y0, line, TEXT), view->note.text, NOTE);
}

void view_paint(const View *view, Picture *canvas) {
    paint_picture(view, canvas);
    if (view->inspecting) {
        paint_mark(view, canvas);
    }
    paint_panel(view, canvas);
    paint_status(view, canvas);
}
