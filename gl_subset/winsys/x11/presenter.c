#include "gl_subset/winsys/x11/presenter.h"

#include <stdlib.h>
#include <sys/shm.h>

#include "gl_subset/winsys/pixel_rows.h"

typedef struct X11Presenter {
    Presenter presenter;
    Connection *connection;
    Drawable drawable;
    Visual *visual;
    unsigned depth;
    GC gc;
    XImage *image;           /* NULL until the first frame */
    XShmSegmentInfo segment; /* shmaddr is NULL when the image is in our own memory */
    bool unread;             /* the server may still be copying from the segment */
    bool is_gone;            /* the drawable was destroyed before the last measurement */
} X11Presenter;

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
    XImage *image = xlib.XCreateImage(display, self->visual, self->depth, ZPixmap, 0, NULL,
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
    if (!image->data) {
        free_image(self);
    }
}

static void convert(const XImage *to, const Image *from) {
    static const struct {
        unsigned long red_mask;
        int bits;
        GLenum format, type;
    } visuals[] = {
        {0xff0000, 32, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV},
        {0xff, 32, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV},
        {0x3ff00000, 32, GL_BGRA, GL_UNSIGNED_INT_2_10_10_10_REV},
        {0x3ff, 32, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV},
        {0xf800, 16, GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
        {0x7c00, 16, GL_BGRA, GL_UNSIGNED_SHORT_1_5_5_5_REV},
    };
    for (size_t i = 0; i < sizeof visuals / sizeof *visuals; i++) {
        if (visuals[i].red_mask == to->red_mask && visuals[i].bits == to->bits_per_pixel) {
            const PixelRows rows = {
                .format = visuals[i].format,
                .type = visuals[i].type,
                .data = to->data,
                .row_length = to->bytes_per_line / (to->bits_per_pixel / 8),
                .top_first = true,
                .swap_bytes = to->byte_order == MSBFirst,
            };
            pixel_rows_store(&rows, from);
        }
    }
}

static void put_image(X11Presenter *self, Display *display) {
    const unsigned width = (unsigned)self->image->width;
    const unsigned height = (unsigned)self->image->height;
    if (self->segment.shmaddr) {
        xlib.XShmPutImage(display, self->drawable, self->gc, self->image, 0, 0, 0, 0, width, height,
                          False);
        self->unread = true;
    } else {
        xlib.XPutImage(display, self->drawable, self->gc, self->image, 0, 0, 0, 0, width, height);
    }
    xlib.XFlush(display);
}

static void show(Presenter *presenter, const Image *frame) {
    X11Presenter *self = (X11Presenter *)presenter;
    Display *display = self->connection->display;
    if (!display || self->is_gone) {
        return;
    }
    if (self->unread) {
        xlib.XSync(display, False);
    }
    if (!self->image || self->image->width != frame->shape.width ||
        self->image->height != frame->shape.height) {
        allocate_image(self, frame->shape);
    }
    if (self->image) {
        convert(self->image, frame);
        put_image(self, display);
    }
}

/* The reply also shows that the server has read the last frame. */
static bool measure(Presenter *presenter, Extent *size) {
    X11Presenter *self = (X11Presenter *)presenter;
    self->unread = false;
    self->is_gone = self->connection->display &&
                    !connection_measure(self->connection, self->drawable, size, &self->depth);
    return !self->is_gone;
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

Presenter *x11_presenter_create(Connection *connection, int screen, Drawable drawable,
                                Extent *size) {
    Display *display = connection->display;
    unsigned depth;
    if (!display || !connection_measure(connection, drawable, size, &depth)) {
        return NULL;
    }
    X11Presenter *self = malloc(sizeof *self);
    GC gc = self ? xlib.XCreateGC(display, drawable, 0, NULL) : NULL;
    if (!gc) {
        free(self);
        return NULL;
    }
    *self = (X11Presenter){
        .presenter = {show, measure, destroy},
        .connection = handle_retain(connection),
        .drawable = drawable,
        .visual = connection_visual(display, screen),
        .depth = depth,
        .gc = gc,
    };
    return &self->presenter;
}
