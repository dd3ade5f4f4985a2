#include "gl_subset/winsys/x11/presenter.h"

#include <stdlib.h>
#include <string.h>
#include <sys/shm.h>

#include "gl_subset/winsys/pixel_rows.h"

typedef struct Layout {
    unsigned long red_mask;
    unsigned depth;
    int bits; /* of a pixel in an XImage */
    GLenum format, type;
} Layout;

typedef struct X11Presenter {
    Presenter presenter;
    Connection *connection;
    DrawableFacts drawable;
    const Layout *layout;
    uint32_t color_mask; /* the bytes of a texel that both the drawable and the canvas hold */
    GC gc;
    XImage *image;           /* what the drawable last held, as far as we know; at first NULL */
    XShmSegmentInfo segment; /* shmaddr is NULL when the image is in our own memory */
    bool unread;             /* the server may still be copying from the segment */
    bool is_gone;            /* the drawable was destroyed before the last measurement */

    /* The traffic as it would be, had there been none but ours since each of these. */
    Traffic at_measurement;
    unsigned long requests_at_image;
} X11Presenter;

static const Layout *find_layout(const DrawableFacts *drawable) {
    static const Layout layouts[] = {
        {0xff0000, 24, 32, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV},
        {0xff0000, 32, 32, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV},
        {0xff, 24, 32, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV},
        {0xff, 32, 32, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV},
        {0x3ff00000, 30, 32, GL_BGRA, GL_UNSIGNED_INT_2_10_10_10_REV},
        {0x3ff, 30, 32, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV},
        {0xf800, 16, 16, GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
        {0x7c00, 15, 16, GL_BGRA, GL_UNSIGNED_SHORT_1_5_5_5_REV},
    };
    for (size_t i = 0; drawable->visual && i < sizeof layouts / sizeof *layouts; i++) {
        if (layouts[i].red_mask == drawable->visual->red_mask &&
            layouts[i].depth == drawable->depth) {
            return &layouts[i];
        }
    }
    return NULL;
}

bool x11_can_present(const DrawableFacts *drawable) {
    return find_layout(drawable) != NULL;
}

/* A server on another machine refuses the segment, with an error. */
static bool attach_segment(Display *display, XShmSegmentInfo *segment, size_t bytes) {
    if (!xlib.has_shm || !xlib.XShmQueryExtension(display)) {
        return false;
    }
    const int id = shmget(IPC_PRIVATE, bytes, IPC_CREAT | 0600);
    if (id < 0) {
        return false;
    }
    char *address = shmat(id, NULL, 0);
    shmctl(id, IPC_RMID, NULL); /* Linux keeps it, and lets the server attach, until we detach */
    if ((intptr_t)address == -1) {
        return false;
    }
    *segment = (XShmSegmentInfo){.shmid = id, .shmaddr = address, .readOnly = True};
    if (!xlib_attach_segment(display, segment)) {
        shmdt(address);
        segment->shmaddr = NULL;
    }
    return segment->shmaddr != NULL;
}

static void free_image(X11Presenter *self) {
    if (self->segment.shmaddr) {
        if (self->connection->display) {
            xlib.XShmDetach(self->connection->display, &self->segment);
        }
        shmdt(self->segment.shmaddr);
        self->segment.shmaddr = NULL;
        self->image->data = self->image->obdata = NULL;
    }
    if (self->image) {
        XDestroyImage(self->image);
        self->image = NULL;
    }
}

static void allocate_image(X11Presenter *self, ImageShape shape) {
    HOLD_HANDLE_LOCK();
    free_image(self);
    Display *display = self->connection->display;
    XImage *image =
        xlib.XCreateImage(display, self->drawable.visual, self->drawable.depth, ZPixmap, 0, NULL,
                          (unsigned)shape.width, (unsigned)shape.height, 32, 0);
    if (!image) {
        return;
    }
    const size_t bytes = (size_t)image->bytes_per_line * (size_t)image->height;
    if (attach_segment(display, &self->segment, bytes)) {
        image->data = self->segment.shmaddr;
        image->obdata = (char *)&self->segment;
    } else {
        image->data = calloc(1, bytes);
    }
    self->image = image;
    if (!image->data || image->bits_per_pixel != self->layout->bits) {
        free_image(self);
    }
}

static PixelRows rows_of(const X11Presenter *self, const XImage *image) {
    return (PixelRows){
        .format = self->layout->format,
        .type = self->layout->type,
        .data = image->data,
        .row_length = image->bytes_per_line / (self->layout->bits / 8),
        .top_first = true,
        .swap_bytes = image->byte_order == MSBFirst,
    };
}

static bool has_image_for(const X11Presenter *self, const Image *frame) {
    return self->image && self->image->width == frame->shape.width &&
           self->image->height == frame->shape.height;
}

static bool fill_image(X11Presenter *self, const Image *frame) {
    if (self->unread) {
        xlib.XSync(self->connection->display, False);
    }
    if (!has_image_for(self, frame)) {
        allocate_image(self, frame->shape);
    }
    if (self->image) {
        const PixelRows rows = rows_of(self, self->image);
        pixel_rows_store(&rows, frame);
    }
    return self->image != NULL;
}

static void put_image(X11Presenter *self, Drawable drawable) {
    Display *display = self->connection->display;
    const unsigned width = (unsigned)self->image->width;
    const unsigned height = (unsigned)self->image->height;
    if (self->segment.shmaddr) {
        xlib.XShmPutImage(display, drawable, self->gc, self->image, 0, 0, 0, 0, width, height,
                          False);
        self->unread = true;
    } else {
        xlib.XPutImage(display, drawable, self->gc, self->image, 0, 0, 0, 0, width, height);
    }
}

/* Returns how many requests have been sent since `first`, which are to count as ours. */
static unsigned long requests_since(const X11Presenter *self, unsigned long first) {
    return xlib.XNextRequest(self->connection->display) - first;
}

static void note_image_matches(X11Presenter *self, unsigned long first) {
    const unsigned long ours = requests_since(self, first);
    self->at_measurement.requests += ours;
    self->requests_at_image = first + ours;
}

static void show(Presenter *presenter, const Image *frame) {
    X11Presenter *self = (X11Presenter *)presenter;
    Display *display = self->connection->display;
    if (!display || self->is_gone) {
        return;
    }
    const unsigned long first = xlib.XNextRequest(display);
    if (!fill_image(self, frame)) {
        return;
    }
    put_image(self, self->drawable.id);
    /* Nothing else orders this request before those of the program's own connection. */
    if (self->connection->is_private) {
        xlib.XSync(display, False);
        self->unread = false;
    } else {
        xlib.XFlush(display);
    }
    note_image_matches(self, first);
}

/* The reply also shows that the server has read the last frame. */
static bool measure(Presenter *presenter, Extent *size) {
    X11Presenter *self = (X11Presenter *)presenter;
    if (self->connection->display) {
        const unsigned long first = xlib.XNextRequest(self->connection->display);
        self->is_gone = !connection_measure(self->connection, self->drawable.id, size);
        self->at_measurement = connection_traffic(self->connection);
        self->requests_at_image += requests_since(self, first);
    }
    self->unread = false;
    return !self->is_gone;
}

static bool has_news(Presenter *presenter) {
    const X11Presenter *self = (X11Presenter *)presenter;
    if (!self->connection->display) {
        return false;
    }
    const Traffic now = connection_traffic(self->connection);
    return self->connection->is_private || now.requests != self->at_measurement.requests ||
           now.events != self->at_measurement.events;
}

/* What is hidden of a window has no contents, and XGetImage may refuse it. A copy passes over those
 * parts, and so leaves our own image there. */
static XImage *get_image(X11Presenter *self) {
    Display *display = self->connection->display;
    const unsigned width = (unsigned)self->image->width;
    const unsigned height = (unsigned)self->image->height;
    const Pixmap copy = xlib.XCreatePixmap(display, RootWindow(display, self->drawable.screen),
                                           width, height, self->drawable.depth);
    put_image(self, copy);
    xlib.XCopyArea(display, self->drawable.id, copy, self->gc, 0, 0, width, height, 0, 0);
    XImage *image = xlib.XGetImage(display, copy, 0, 0, width, height, AllPlanes, ZPixmap);
    xlib.XFreePixmap(display, copy);
    self->unread = false;
    return image;
}

/* Before its first frame a window holds only its background, which would make pictures depend on
 * the server. */
static bool is_worth_fetching(const X11Presenter *self, const Image *front, bool is_asked) {
    if (!has_image_for(self, front)) {
        return !front->is_unseen && (is_asked || !self->drawable.is_window);
    }
    return is_asked || self->connection->is_private ||
           requests_since(self, self->requests_at_image) > 0;
}

static void fetch(Presenter *presenter, Image *front, bool is_asked) {
    X11Presenter *self = (X11Presenter *)presenter;
    Extent size;
    if (!self->connection->display || !is_worth_fetching(self, front, is_asked) ||
        !connection_measure(self->connection, self->drawable.id, &size)) {
        return;
    }
    const unsigned long first = xlib.XNextRequest(self->connection->display);
    XImage *now = has_image_for(self, front) || fill_image(self, front) ? get_image(self) : NULL;
    if (now && now->bytes_per_line == self->image->bytes_per_line) {
        const PixelRows rows = rows_of(self, now);
        pixel_rows_merge(&rows, self->image->data, self->color_mask, front);
        memcpy(self->image->data, now->data, (size_t)now->bytes_per_line * (size_t)now->height);
        note_image_matches(self, first);
    }
    if (now) {
        XDestroyImage(now);
    }
}

static void destroy(Presenter *presenter) {
    X11Presenter *self = (X11Presenter *)presenter;
    free_image(self);
    if (self->connection->display) {
        xlib.XFreeGC(self->connection->display, self->gc);
    } else {
        xlib.XFree(self->gc);
    }
    handle_release(self->connection);
    free(self);
}

Presenter *x11_presenter_create(Connection *connection, const DrawableFacts *drawable,
                                Config config) {
    X11Presenter *self = malloc(sizeof *self);
    XGCValues values = {.graphics_exposures = False};
    GC gc = self ? xlib.XCreateGC(connection->display, drawable->id, GCGraphicsExposures, &values)
                 : NULL;
    if (!gc) {
        free(self);
        return NULL;
    }
    *self = (X11Presenter){
        .presenter = {show, fetch, measure, has_news, destroy},
        .connection = handle_retain(connection),
        .drawable = *drawable,
        .layout = find_layout(drawable),
        .color_mask = config & CONFIG_ALPHA && drawable->depth == 32 ? UINT32_MAX : RGB_BYTES,
        .gc = gc,
    };
    return &self->presenter;
}
