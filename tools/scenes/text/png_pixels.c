#include "tools/scenes/text/png_pixels.h"

#include "tools/common/picture/png_file.h"
#include "tools/scenes/scene/client_state.h"

enum { R, G, B, A };

/* Which of the picture's channels each of a format's components takes. */
typedef struct Channels {
    GLenum format;
    uint32_t count;
    uint8_t from[4];
} Channels;

static const Channels formats[] = {
    {GL_RGBA, 4, {R, G, B, A}}, {GL_BGRA, 4, {B, G, R, A}}, {GL_ABGR_EXT, 4, {A, B, G, R}},
    {GL_RGB, 3, {R, G, B}},     {GL_BGR, 3, {B, G, R}},     {GL_LUMINANCE_ALPHA, 2, {R, A}},
    {GL_LUMINANCE, 1, {R}},     {GL_RED, 1, {R}},           {GL_GREEN, 1, {G}},
    {GL_BLUE, 1, {B}},          {GL_ALPHA, 1, {A}},
};

static const Channels *find_channels(PixelRectangle rectangle) {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (formats[i].format == rectangle.format && rectangle.type == GL_UNSIGNED_BYTE) {
            return &formats[i];
        }
    }
    return NULL;
}

/* With a row length or skips, the call takes a part of the picture. */
static bool check_size(const Picture *picture, PixelRectangle rectangle, const PixelStore *store,
                       const char *path, Problem *problem) {
    const int32_t width = store->row_length ? store->row_length : rectangle.width;
    const int64_t height = (int64_t)rectangle.height * rectangle.depth;
    const bool is_part = store->row_length || store->skip_rows || store->skip_images;
    return (picture->width == width && (is_part || picture->height == height)) ||
           FAIL(problem, "%s is %d by %d pixels, but the call reads %d by %lld", path,
                picture->width, picture->height, width, (long long)height);
}

static SceneData *lay_out(Scene *scene, const Picture *picture, const Channels *channels,
                          Problem *problem) {
    const size_t alignment = (size_t)scene->client->pixel.unpack.alignment;
    const size_t stride =
        ((size_t)picture->width * channels->count + alignment - 1) / alignment * alignment;
    SceneData *data = scene_add_data(scene, VALUE_UBYTE, problem);
    if (!data || !scene_resize_data(scene, data, stride * (size_t)picture->height, problem)) {
        return NULL;
    }
    /* A mask or a glyph sheet is often saved as grey. */
    const bool grey_is_alpha = channels->format == GL_ALPHA && picture->lacks_alpha;
    for (int32_t y = 0; y < picture->height; y++) {
        uint8_t *out = data->bytes + (size_t)y * stride;
        for (int32_t x = 0; x < picture->width; x++) {
            for (size_t i = 0; i < channels->count; i++) {
                *out++ = picture_window_pixel(picture, x, y)[grey_is_alpha ? R : channels->from[i]];
            }
        }
    }
    return data;
}

SceneData *scene_add_png(Scene *scene, const char *path, PixelRectangle rectangle,
                         Problem *problem) {
    const Channels *channels = find_channels(rectangle);
    if (!channels) {
        problem_set(problem, "a PNG file needs a colour format and GL_UNSIGNED_BYTE");
        return NULL;
    }
    Picture picture;
    const bool fine =
        png_load_still(path, &picture, problem) &&
        check_size(&picture, rectangle, &scene->client->pixel.unpack, path, problem) &&
        protect_input(path, problem);
    SceneData *data = fine ? lay_out(scene, &picture, channels, problem) : NULL;
    picture_free(&picture);
    return data;
}
