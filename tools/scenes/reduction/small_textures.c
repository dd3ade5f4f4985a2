/* Makes 2D textures smaller and plainer. */
#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"
#include "gl_subset/signature/data_size.h"
#include "tools/scenes/mutation/rewriter.h"
#include "tools/scenes/reduction/reductions.h"
#include "tools/scenes/scene/shadow.h"

/* The positions of glTexImage2D's and glTexSubImage2D's arguments. */
enum { TARGET, LEVEL, X_OFFSET, Y_OFFSET, PIXELS = 8, ARGUMENT_COUNT };

static bool gives_texels(CallId id) {
    return id == CALL_TEX_IMAGE_2D || id == CALL_TEX_SUB_IMAGE_2D;
}

static bool concerns_mipmaps(const Scene *scene, size_t call) {
    const CallId id = call_signatures[scene->calls[call].id].implemented_as;
    const SceneArgument *arguments = scene_arguments(scene, call);
    if (id == CALL_TEX_PARAMETERFV) {
        const int64_t name = arguments[1].value.i;
        return arguments[TARGET].value.i == GL_TEXTURE_2D &&
               (name == GL_TEXTURE_MIN_FILTER || name == GL_GENERATE_MIPMAP ||
                name == GL_TEXTURE_BASE_LEVEL);
    }
    return gives_texels(id) && arguments[TARGET].value.i == GL_TEXTURE_2D &&
           arguments[LEVEL].value.i > 0;
}

Scene *scene_without_mipmaps(const Scene *scene, Problem *problem) {
    Rewriter rewriter = rewriter_start(scene, NULL, problem);
    for (size_t call = 0; call < scene->call_count; call++) {
        if (concerns_mipmaps(scene, call)) {
            continue;
        }
        rewriter_keep(&rewriter, call);
        if (scene->calls[call].id == CALL_TEX_IMAGE_2D &&
            scene_arguments(scene, call)[TARGET].value.i == GL_TEXTURE_2D) {
            REWRITER_CALL(&rewriter, CALL_TEX_PARAMETERI, GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                          GL_LINEAR);
        }
    }
    return rewriter_finish(&rewriter);
}

static PixelRectangle rectangle_of(CallId id, const SceneArgument *arguments) {
    Argument values[CALL_MAX_PARAMETERS];
    scene_values(id, arguments, values);
    return call_rectangle(id, DATA_PIXELS, values);
}

/* Both rectangles lie as the storage modes say. */
static SceneData *halve_pixels(Rewriter *rewriter, SceneArgument pixels, PixelRectangle whole,
                               PixelRectangle half) {
    const PixelStore *store = &rewriter->scene->client->pixel.unpack;
    const PixelRectangle one = {whole.format, whole.type, 1, 1, 1, false};
    const size_t each = pixel_rectangle_extent(&PIXEL_STORE_TIGHT, one);
    const Addressing from = address_pixels(store, whole, (int32_t)each);
    const Addressing to = address_pixels(store, half, (int32_t)each);

    uint8_t *bytes = calloc(to.end, 1);
    for (size_t y = 0; bytes && y < (size_t)half.height; y++) {
        for (size_t x = 0; x < (size_t)half.width; x++) {
            memcpy(bytes + to.first + y * to.row_stride + x * each,
                   scene_bytes(pixels) + from.first + 2 * (y * from.row_stride + x * each), each);
        }
    }
    const ValueType type = value_type_of(whole.type);
    SceneData *data = bytes ? rewriter_array(rewriter, type, bytes, to.end) : NULL;
    rewriter->has_failed |= !bytes && !fail_out_of_memory(rewriter->problem);
    free(bytes);
    return data;
}

static void halve_call(Rewriter *rewriter, size_t call) {
    const CallId id = rewriter->from->calls[call].id;
    SceneArgument arguments[ARGUMENT_COUNT];
    memcpy(arguments, scene_arguments(rewriter->from, call), sizeof arguments);
    const PixelRectangle whole = rectangle_of(id, arguments);
    SceneArgument *size = &arguments[call_parameter_index(id, "width")];
    if (!rectangle_has_pixels(whole) || whole.type == GL_BITMAP ||
        (id == CALL_TEX_IMAGE_2D &&
         (size[2].value.i != 0 || max_int(whole.width, whole.height) == 1))) {
        rewriter_keep(rewriter, call);
        return;
    }
    size[0].value.i = max_int(whole.width / 2, 1);
    size[1].value.i = max_int(whole.height / 2, 1);
    if (id == CALL_TEX_SUB_IMAGE_2D) {
        arguments[X_OFFSET].value.i /= 2;
        arguments[Y_OFFSET].value.i /= 2;
    }
    if (arguments[PIXELS].data) {
        arguments[PIXELS] = (SceneArgument){
            .data = halve_pixels(rewriter, arguments[PIXELS], whole, rectangle_of(id, arguments))};
    }
    rewriter->line = rewriter->from->calls[call].line;
    rewriter_add(rewriter, id, arguments);
}

Scene *scene_with_halved_textures(const Scene *scene, Problem *problem) {
    Rewriter rewriter = rewriter_start(scene, NULL, problem);
    for (size_t call = 0; !rewriter.has_failed && call < scene->call_count; call++) {
        (gives_texels(scene->calls[call].id) ? halve_call : rewriter_keep)(&rewriter, call);
    }
    return rewriter_finish(&rewriter);
}
