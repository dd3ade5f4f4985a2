/* Setting and querying the pixel storage and pixel transfer modes. */
#include "gl_subset/commands/pixel/modes.h"

#include "gl_subset/api/convert.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

#define FIELD(field) QUERY_FIELD(pixels.field)

enum { STORE_MODES = 16, TRANSFER_MODES = 14 };

/* The setters find their fields here too: first the storage modes, then the transfer modes. */
static const Query queries[] = {
    {GL_UNPACK_ALIGNMENT, QUERY_INT, 1, API_ANY, FIELD(unpack.alignment)},
    {GL_UNPACK_ROW_LENGTH, QUERY_INT, 1, API_DESKTOP, FIELD(unpack.row_length)},
    {GL_UNPACK_SKIP_PIXELS, QUERY_INT, 1, API_DESKTOP, FIELD(unpack.skip_pixels)},
    {GL_UNPACK_SKIP_ROWS, QUERY_INT, 1, API_DESKTOP, FIELD(unpack.skip_rows)},
    {GL_UNPACK_SWAP_BYTES, QUERY_BOOL, 1, API_DESKTOP, FIELD(unpack.swap_bytes)},
    {GL_UNPACK_LSB_FIRST, QUERY_BOOL, 1, API_DESKTOP, FIELD(unpack.lsb_first)},
    {GL_UNPACK_IMAGE_HEIGHT, QUERY_INT, 1, API_DESKTOP, FIELD(unpack.image_height)},
    {GL_UNPACK_SKIP_IMAGES, QUERY_INT, 1, API_DESKTOP, FIELD(unpack.skip_images)},
    {GL_PACK_ALIGNMENT, QUERY_INT, 1, API_ANY, FIELD(pack.alignment)},
    {GL_PACK_ROW_LENGTH, QUERY_INT, 1, API_DESKTOP, FIELD(pack.row_length)},
    {GL_PACK_SKIP_PIXELS, QUERY_INT, 1, API_DESKTOP, FIELD(pack.skip_pixels)},
    {GL_PACK_SKIP_ROWS, QUERY_INT, 1, API_DESKTOP, FIELD(pack.skip_rows)},
    {GL_PACK_SWAP_BYTES, QUERY_BOOL, 1, API_DESKTOP, FIELD(pack.swap_bytes)},
    {GL_PACK_LSB_FIRST, QUERY_BOOL, 1, API_DESKTOP, FIELD(pack.lsb_first)},
    {GL_PACK_IMAGE_HEIGHT, QUERY_INT, 1, API_DESKTOP, FIELD(pack.image_height)},
    {GL_PACK_SKIP_IMAGES, QUERY_INT, 1, API_DESKTOP, FIELD(pack.skip_images)},

    [STORE_MODES] = {GL_MAP_COLOR, QUERY_BOOL, 1, API_DESKTOP, FIELD(transfer.map_color)},
    {GL_MAP_STENCIL, QUERY_BOOL, 1, API_DESKTOP, FIELD(transfer.map_stencil)},
    {GL_INDEX_SHIFT, QUERY_INT, 1, API_DESKTOP, FIELD(transfer.index_shift)},
    {GL_INDEX_OFFSET, QUERY_INT, 1, API_DESKTOP, FIELD(transfer.index_offset)},
    {GL_RED_SCALE, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.scale[0])},
    {GL_GREEN_SCALE, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.scale[1])},
    {GL_BLUE_SCALE, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.scale[2])},
    {GL_ALPHA_SCALE, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.scale[3])},
    {GL_RED_BIAS, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.bias[0])},
    {GL_GREEN_BIAS, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.bias[1])},
    {GL_BLUE_BIAS, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.bias[2])},
    {GL_ALPHA_BIAS, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.bias[3])},
    {GL_DEPTH_SCALE, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.depth_scale)},
    {GL_DEPTH_BIAS, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.depth_bias)},

    [STORE_MODES +
        TRANSFER_MODES] = {GL_ZOOM_X, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.zoom_x)},
    {GL_ZOOM_Y, QUERY_FLOAT, 1, API_DESKTOP, FIELD(transfer.zoom_y)},
    {GL_IMPLEMENTATION_COLOR_READ_FORMAT, QUERY_ENUM, 1, API_ANY, .constant = GL_RGBA},
    {GL_IMPLEMENTATION_COLOR_READ_TYPE, QUERY_ENUM, 1, API_ANY, .constant = GL_UNSIGNED_BYTE},
    {0},
};

static const Query *find_mode(Context *context, const Query *modes, int32_t count, GLenum name) {
    for (int32_t i = 0; i < count; i++) {
        if (modes[i].name == name && context_has_api(context, modes[i].only)) {
            return &modes[i];
        }
    }
    context_bad_enum(context, "parameter name", name);
    return NULL;
}

static void set_mode(Context *context, const Query *mode, double value) {
    void *field = (char *)context + mode->offset;
    if (mode->type == QUERY_BOOL) {
        *(bool *)field = value != 0;
    } else if (mode->type == QUERY_INT) {
        *(int32_t *)field = double_to_int(value);
    } else {
        *(float *)field = (float)value;
    }
}

void gl_pixel_storei(Context *context, GLenum name, GLint value) {
    const Query *mode = find_mode(context, queries, STORE_MODES, name);
    if (!mode) {
        return;
    }
    const bool valid = name == GL_UNPACK_ALIGNMENT || name == GL_PACK_ALIGNMENT
                           ? value == 1 || value == 2 || value == 4 || value == 8
                           : value >= 0 || mode->type == QUERY_BOOL;
    if (valid) {
        set_mode(context, mode, value);
    } else {
        context_error(context, GL_INVALID_VALUE, "%d is out of range", value);
    }
}

void pixel_transfer_set(Context *context, GLenum name, double value) {
    const Query *mode = find_mode(context, queries + STORE_MODES, TRANSFER_MODES, name);
    if (mode) {
        set_mode(context, mode, value);
    }
}

void gl_pixel_transferf(Context *context, GLenum name, GLfloat value) {
    pixel_transfer_set(context, name, value);
}

void gl_pixel_zoom(Context *context, GLfloat x, GLfloat y) {
    context->pixels.transfer.zoom_x = x;
    context->pixels.transfer.zoom_y = y;
}

static bool init(Context *context) {
    context->pixels.pack = context->pixels.unpack = PIXEL_STORE_DEFAULT;
    context->pixels.transfer =
        (PixelTransfer){.scale = {1, 1, 1, 1}, .depth_scale = 1, .zoom_x = 1, .zoom_y = 1};
    return true;
}

static const AttribGroup groups[] = {
    {GL_PIXEL_MODE_BIT, ATTRIB_FIELD(pixels.transfer)},
    {GL_CLIENT_PIXEL_STORE_BIT, .client = true, ATTRIB_FIELD(pixels.pack)},
    {GL_CLIENT_PIXEL_STORE_BIT, .client = true, ATTRIB_FIELD(pixels.unpack)},
    {0},
};

const Topic pixel_topic = {.init = init, .queries = queries, .groups = groups};
