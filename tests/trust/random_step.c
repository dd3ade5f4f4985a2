#include "tests/trust/random_step.h"

#include "gl_subset/context/context.h"
#include "tests/trust/usual_values.h"

#define COUNT(array) (uint32_t)(sizeof(array) / sizeof *(array))

static int32_t roll(Caller *caller, int32_t low, int32_t high) {
    return random_int(&caller->chance.random, low, high);
}

static bool one_in(Caller *caller, uint32_t count) {
    return random_one_in(&caller->chance.random, count);
}

/* For an argument that several calls must share. */
static int64_t usual(Caller *caller, CallId call, int index) {
    int64_t value = 0;
    usual_argument(call, index, &caller->chance.random, &value);
    return value;
}

static void call(Caller *caller, CallId id) {
    random_call(caller, id, NULL, 0);
}

static void call_some(Caller *caller, const CallId *calls, uint32_t count, int32_t times) {
    for (; times > 0; times--) {
        call(caller, calls[random_below(&caller->chance.random, count)]);
    }
}

/* The table lists a call's variants right after it. */
static void call_variant(Caller *caller, CallId family) {
    int32_t count = 1;
    while (family + (CallId)count < CALL_COUNT &&
           call_signatures[family + (CallId)count].implemented_as == family) {
        count++;
    }
    call(caller, family + (CallId)roll(caller, 0, count - 1));
}

static void call_any(Caller *caller, Random *choice) {
    CallId id = random_below(choice, CALL_COUNT);
    const bool wants_es = current_context->api == API_ES && !random_one_in(choice, 8);
    while (call_signatures[id].implemented_as != id ||
           (wants_es && !(call_signatures[id].flags & CALL_IN_ES))) {
        id = random_below(choice, CALL_COUNT);
    }
    call_variant(caller, id);
}

static void draw_immediate(Caller *caller) {
    static const CallId extras[] = {
        CALL_NORMAL3F,     CALL_MULTI_TEX_COORD4F, CALL_SECONDARY_COLOR3F, CALL_FOG_COORDF,
        CALL_EDGE_FLAG,    CALL_MATERIALFV,        CALL_ARRAY_ELEMENT,     CALL_CALL_LIST,
        CALL_EVAL_COORD2F, CALL_TEX_COORD4F,       CALL_VERTEX4F,          CALL_EVAL_POINT1,
    };
    const bool is_smooth = one_in(caller, 2);
    const int32_t extra_count = roll(caller, 0, 1);
    call(caller, CALL_BEGIN);
    for (int32_t left = roll(caller, 2, one_in(caller, 32) ? 300 : 6); left > 0; left--) {
        if (is_smooth) {
            call(caller, CALL_COLOR4UB);
        }
        call_some(caller, extras, COUNT(extras), extra_count);
        call(caller, CALL_TEX_COORD3F);
        call(caller, CALL_VERTEX3F);
    }
    call(caller, CALL_END);
}

/* Upright quads have fast paths of their own, most of all where a texel is a pixel. */
static void draw_sprite(Caller *caller) {
    const bool is_placed = one_in(caller, 2);
    if (is_placed) {
        const int32_t x = roll(caller, -4, 20);
        const int32_t size = 1 << roll(caller, 2, 6);
        CALL_WITH(caller, CALL_VIEWPORT, x, x / 2, size, size);
    }
    call(caller, CALL_COLOR4UB);
    CALL_WITH(caller, CALL_BEGIN, GL_QUADS);
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t s = corner == 1 || corner == 2;
        const int32_t t = corner / 2;
        CALL_WITH(caller, CALL_TEX_COORD2F, s, t);
        CALL_WITH(caller, CALL_VERTEX2F, 2 * s - 1, 2 * t - 1);
    }
    call(caller, CALL_END);
}

static void fill_buffer(Caller *caller, GLenum target) {
    CALL_WITH(caller, CALL_BIND_BUFFER, target, one_in(caller, 2) ? 0 : ANY);
    CALL_WITH(caller, CALL_BUFFER_DATA, target, 1024);
}

static void draw_arrays(Caller *caller) {
    static const struct {
        GLenum name;
        CallId pointer;
    } arrays[] = {
        {GL_VERTEX_ARRAY, CALL_VERTEX_POINTER},
        {GL_COLOR_ARRAY, CALL_COLOR_POINTER},
        {GL_TEXTURE_COORD_ARRAY, CALL_TEX_COORD_POINTER},
        {GL_NORMAL_ARRAY, CALL_NORMAL_POINTER},
    };
    static const CallId draws[] = {CALL_DRAW_ARRAYS, CALL_DRAW_ELEMENTS, CALL_DRAW_RANGE_ELEMENTS,
                                   CALL_MULTI_DRAW_ARRAYS, CALL_MULTI_DRAW_ELEMENTS};
    if (one_in(caller, 3)) {
        fill_buffer(caller, GL_ARRAY_BUFFER);
        fill_buffer(caller, GL_ELEMENT_ARRAY_BUFFER);
    }
    for (int32_t i = roll(caller, -1, COUNT(arrays) - 1); i >= 0; i--) {
        CALL_WITH(caller, CALL_ENABLE_CLIENT_STATE, arrays[i].name);
        call(caller, arrays[i].pointer);
    }
    call_some(caller, draws, current_context->api == API_ES ? 2 : COUNT(draws), 2);
}

static void draw_rectangle_of_pixels(Caller *caller) {
    static const CallId draws[] = {CALL_BITMAP, CALL_DRAW_PIXELS, CALL_COPY_PIXELS, CALL_PIXEL_ZOOM,
                                   CALL_READ_PIXELS};
    call(caller, CALL_WINDOW_POS2F);
    call_some(caller, draws, COUNT(draws), 3);
}

static void draw_evaluated(Caller *caller) {
    const bool is_surface = one_in(caller, 2);
    for (int32_t i = 0; i < 2; i++) {
        const int64_t map =
            (is_surface ? GL_MAP2_VERTEX_4 : GL_MAP1_VERTEX_4) - roll(caller, 0, i ? 8 : 1);
        CALL_WITH(caller, is_surface ? CALL_MAP2F : CALL_MAP1D, map);
        CALL_WITH(caller, CALL_ENABLE, map);
    }
    call(caller, is_surface ? CALL_MAP_GRID2F : CALL_MAP_GRID1F);
    call(caller, is_surface ? CALL_EVAL_MESH2 : CALL_EVAL_MESH1);
}

static void draw(Caller *caller) {
    static void (*const ways[])(Caller *) = {
        draw_arrays, draw_arrays, draw_immediate,           draw_immediate, draw_immediate,
        draw_sprite, draw_sprite, draw_rectangle_of_pixels, draw_evaluated,
    };
    ways[current_context->api == API_ES ? 0 : roll(caller, 0, COUNT(ways) - 1)](caller);
}

static void define_image(Caller *caller, int64_t target, int64_t internal, int32_t width,
                         int32_t height) {
    const int64_t format =
        internal == GL_DEPTH_COMPONENT || current_context->api == API_ES ? internal : GL_RGBA;
    const int32_t border = target != GL_TEXTURE_RECTANGLE && one_in(caller, 8);
    width += 2 * border;
    height += 2 * border;
    if (target == GL_TEXTURE_1D) {
        CALL_WITH(caller, CALL_TEX_IMAGE_1D, target, 0, internal, width, border, format,
                  GL_UNSIGNED_BYTE);
    } else if (target == GL_TEXTURE_3D) {
        CALL_WITH(caller, CALL_TEX_IMAGE_3D, target, 0, internal, width, height, 3, border, format,
                  GL_UNSIGNED_BYTE);
    } else {
        const bool is_cube = target == GL_TEXTURE_CUBE_MAP;
        for (int32_t face = 0; face < (is_cube ? CUBE_FACES : 1); face++) {
            CALL_WITH(caller, CALL_TEX_IMAGE_2D,
                      is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target, 0, internal, width,
                      is_cube ? width : height, border, format, GL_UNSIGNED_BYTE);
        }
    }
}

static void set_up_texture(Caller *caller) {
    const int64_t target = usual(caller, CALL_BIND_TEXTURE, 0);
    const int32_t width = one_in(caller, 2) ? 1 << roll(caller, 0, 6) : roll(caller, 1, 20);
    const int32_t height = one_in(caller, 2) ? width : roll(caller, 1, 20);
    call(caller, CALL_ACTIVE_TEXTURE);
    CALL_WITH(caller, CALL_BIND_TEXTURE, target);
    CALL_WITH(caller, CALL_TEX_PARAMETERI, target, GL_GENERATE_MIPMAP, !one_in(caller, 4));
    define_image(caller, target, usual(caller, CALL_TEX_IMAGE_2D, 2), width, height);
    CALL_WITH(caller, CALL_TEX_PARAMETERI, target, GL_TEXTURE_MIN_FILTER);
    for (int32_t left = roll(caller, 0, 4); left > 0; left--) {
        CALL_WITH(caller, CALL_TEX_PARAMETERFV, target);
        CALL_WITH(caller, CALL_TEX_ENVFV, GL_TEXTURE_ENV);
    }
    CALL_WITH(caller, CALL_ENABLE, target);
}

/* GL_PALETTE8_RGBA8_OES has 256 entries of 4 bytes, and a byte for each texel. */
static void define_paletted(Caller *caller) {
    const int32_t size = 2 << roll(caller, 0, 3);
    const int32_t level = roll(caller, -1, 0);
    CALL_WITH(caller, CALL_COMPRESSED_TEX_IMAGE_2D, GL_TEXTURE_2D, level, GL_PALETTE8_RGBA8_OES,
              size, size, 0, 256 * 4 + size * size - level * size * size / 4);
}

/* A block of FXT1 is 8 by 4 texels in 16 bytes. */
static void define_compressed(Caller *caller) {
    const int32_t format = roll(caller, GL_COMPRESSED_RGB_FXT1_3DFX, GL_COMPRESSED_RGBA_FXT1_3DFX);
    const int32_t size = roll(caller, 1, 20);
    CALL_WITH(caller, CALL_COMPRESSED_TEX_IMAGE_2D, GL_TEXTURE_2D, 0, format, size, size, 0,
              (int64_t)((size + 7) / 8) * ((size + 3) / 4) * 16);
    CALL_WITH(caller, CALL_COMPRESSED_TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, 0, ANY, ANY, 8, 4, format,
              16);
    CALL_WITH(caller, CALL_GET_COMPRESSED_TEX_IMAGE, GL_TEXTURE_2D);
}

/* Lone calls seldom fit inside an image. */
static void edit_texture(Caller *caller) {
    if (one_in(caller, 3)) {
        (current_context->api == API_ES ? define_paletted : define_compressed)(caller);
    }
    const int32_t width = roll(caller, 1, 8);
    const int32_t height = roll(caller, 1, 4);
    CALL_WITH(caller, CALL_TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, ANY, 0, ANY, width, height);
    CALL_WITH(caller, CALL_COPY_TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, ANY, ANY, 0, ANY, ANY, width,
              height);
    CALL_WITH(caller, CALL_GET_TEX_IMAGE, GL_TEXTURE_2D, 0);
}

static void read_back(Caller *caller) {
    CALL_WITH(caller, CALL_READ_PIXELS, 0, 0, 40, 40, GL_RGBA, GL_UNSIGNED_BYTE);
}

static void draw_to_texture(Caller *caller) {
    const int32_t name = roll(caller, 1, 3);
    const int32_t size = roll(caller, 1, 40);
    CALL_WITH(caller, CALL_BIND_FRAMEBUFFER_EXT, ANY, name);
    CALL_WITH(caller, CALL_BIND_TEXTURE, GL_TEXTURE_2D, name);
    if (one_in(caller, 2)) {
        define_image(caller, GL_TEXTURE_2D, GL_RGBA, size, size);
    }
    CALL_WITH(caller, CALL_FRAMEBUFFER_TEXTURE_2D, GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
              GL_TEXTURE_2D, name, 0);
    if (one_in(caller, 2)) {
        CALL_WITH(caller, CALL_BIND_RENDERBUFFER_EXT, GL_RENDERBUFFER, name);
        CALL_WITH(caller, CALL_RENDERBUFFER_STORAGE, GL_RENDERBUFFER, GL_DEPTH24_STENCIL8);
        CALL_WITH(caller, CALL_FRAMEBUFFER_RENDERBUFFER, GL_FRAMEBUFFER, ANY, GL_RENDERBUFFER,
                  name);
    }
    draw(caller);
    call(caller, CALL_BLIT_FRAMEBUFFER);
    read_back(caller);
    CALL_WITH(caller, CALL_BIND_FRAMEBUFFER_EXT, GL_FRAMEBUFFER, one_in(caller, 4) ? ANY : 0);
}

static void do_anything(Caller *caller) {
    for (int32_t left = roll(caller, 1, 6); left > 0; left--) {
        if (one_in(caller, 4)) {
            draw(caller);
        } else {
            call_any(caller, &caller->chance.random);
        }
    }
}

static void compile_list(Caller *caller) {
    const int32_t name = roll(caller, 1, 3);
    CALL_WITH(caller, CALL_NEW_LIST, name);
    do_anything(caller);
    call(caller, CALL_END_LIST);
    CALL_WITH(caller, CALL_CALL_LIST, name);
}

static void compile_recursive_list(Caller *caller) {
    CALL_WITH(caller, CALL_NEW_LIST, RECURSIVE_LIST);
    call_any(caller, &caller->chance.random);
    CALL_WITH(caller, CALL_CALL_LIST, RECURSIVE_LIST);
    call(caller, CALL_END_LIST);
    CALL_WITH(caller, CALL_CALL_LIST, RECURSIVE_LIST);
    CALL_WITH(caller, CALL_DELETE_LISTS, RECURSIVE_LIST, 1);
}

static void count_samples(Caller *caller) {
    const int32_t name = roll(caller, 1, 3);
    CALL_WITH(caller, CALL_BEGIN_QUERY, GL_SAMPLES_PASSED, name);
    do_anything(caller);
    call(caller, CALL_END_QUERY);
    CALL_WITH(caller, CALL_GET_QUERY_OBJECTUIV, name, GL_QUERY_RESULT);
}

static void select_or_feed_back(Caller *caller) {
    call(caller, CALL_SELECT_BUFFER);
    call(caller, CALL_FEEDBACK_BUFFER);
    const int32_t mode = roll(caller, GL_FEEDBACK, GL_SELECT);
    CALL_WITH(caller, CALL_RENDER_MODE, mode);
    call(caller, CALL_PUSH_NAME);
    do_anything(caller);
    CALL_WITH(caller, CALL_RENDER_MODE, GL_RENDER);
}

static void push_and_pop(Caller *caller) {
    call(caller, CALL_PUSH_ATTRIB);
    call(caller, CALL_PUSH_CLIENT_ATTRIB);
    do_anything(caller);
    call(caller, CALL_POP_CLIENT_ATTRIB);
    call(caller, CALL_POP_ATTRIB);
}

static void enable(Caller *caller) {
    call(caller, CALL_ENABLE);
}

/* Undoes what most often keeps the later steps from drawing. */
static void recover(Caller *caller) {
    call(caller, CALL_END);
    call(caller, CALL_END_LIST);
    call(caller, CALL_LOAD_IDENTITY);
    CALL_WITH(caller, CALL_VIEWPORT, 0, 0, 64, 64);
    CALL_WITH(caller, CALL_BIND_BUFFER, GL_PIXEL_PACK_BUFFER, 0);
    CALL_WITH(caller, CALL_BIND_BUFFER, GL_PIXEL_UNPACK_BUFFER, 0);
    call(caller, CALL_CLEAR);
}

void random_step(Caller *caller, uint64_t step) {
    static void (*const groups[])(Caller *) = {
        draw,
        draw,
        draw,
        draw,
        draw,
        draw,
        enable,
        enable,
        enable,
        enable,
        set_up_texture,
        set_up_texture,
        compile_list,
        count_samples,
        draw_to_texture,
        push_and_pop,
        read_back,
        recover,
        edit_texture,
        select_or_feed_back,
        compile_recursive_list,
    };
    Random choice = {step & UINT16_MAX};
    caller->chance = (Chance){.random = {step}};
    caller->chance.is_wild = one_in(caller, 5);
    if (random_one_in(&choice, 2)) {
        call_any(caller, &choice);
    } else {
        groups[random_below(&choice, COUNT(groups))](caller);
    }
}
