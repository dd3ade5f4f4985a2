/* Puts what display lists hold in place of the calls that run them. */
#include <stdlib.h>

#include "base/growable.h"
#include "gl_subset/commands/list/execute.h"
#include "gl_subset/signature/data_size.h"
#include "gl_subset/state/lists.h"
#include "tools/common/picture/compare.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/reduction/client_calls.h"
#include "tools/scenes/reduction/draws.h"
#include "tools/scenes/reduction/reductions.h"

/* Lists that call each other may ask for any amount of work. */
enum { MOST_STEPS = 4 * 1000 * 1000 };

/* The client state under which a call was compiled. Its buffers are known by name alone. */
typedef struct CompiledUnder {
    ShadowArray arrays[CLIENT_ARRAY_COUNT];
    GLuint array_buffers[CLIENT_ARRAY_COUNT], element_buffer, unpack_buffer;
    PixelStore unpack;
} CompiledUnder;

typedef struct ListDefinition {
    GLuint name; /* 0 once it is deleted */
    size_t first, end;
} ListDefinition;

typedef struct Unrolling {
    Rewriter rewriter;
    ListDefinition *lists;
    size_t list_count, list_capacity;
    CompiledUnder **under; /* for each call; NULL unless it is compiled and reads client state */
    GLuint base;
    int32_t depth, steps;
} Unrolling;

static bool reads_arrays(CallId id) {
    return call_starts_drawing(id) && id != CALL_BEGIN &&
           call_signatures[id].implemented_as != CALL_RECTF;
}

static bool reads_pixels(CallId id) {
    const Signature *signature = &call_signatures[id];
    return signature->parameter_count > 0 &&
           signature->parameters[signature->parameter_count - 1].data >= DATA_PIXELS;
}

static void fail(Unrolling *unrolling, const char *cause) {
    unrolling->rewriter.has_failed = !FAIL(unrolling->rewriter.problem, "%s", cause);
}

static void note_client_state(Unrolling *unrolling, size_t call) {
    const ClientState *client = unrolling->rewriter.scene->client;
    CompiledUnder *under = unrolling->under[call] = malloc(sizeof *under);
    if (!under) {
        unrolling->rewriter.has_failed = !fail_out_of_memory(unrolling->rewriter.problem);
        return;
    }
    under->element_buffer = shadow_buffer_name(client->vertex.element_buffer);
    under->unpack_buffer = shadow_buffer_name(client->pixel.unpack_buffer);
    under->unpack = client->pixel.unpack;
    for (int slot = 0; slot < CLIENT_ARRAY_COUNT; slot++) {
        under->arrays[slot] = client->vertex.arrays[slot];
        under->array_buffers[slot] = shadow_buffer_name(client->vertex.arrays[slot].buffer);
    }
}

static void restate_arrays(Rewriter *rewriter, const CompiledUnder *under) {
    for (int slot = 0; slot < CLIENT_ARRAY_COUNT; slot++) {
        rewriter_enable_array(rewriter, slot, under->arrays[slot].enabled);
        if (under->arrays[slot].enabled) {
            rewriter_point_array(rewriter, slot, &under->arrays[slot], under->array_buffers[slot]);
        }
    }
    rewriter_bind_buffer(rewriter, GL_ELEMENT_ARRAY_BUFFER, under->element_buffer);
}

static void restate_unpacking(Rewriter *rewriter, const CompiledUnder *under) {
    const PixelStore *wanted = &under->unpack, *held = &rewriter->scene->client->pixel.unpack;
    const int32_t modes[][3] = {
        {GL_UNPACK_ALIGNMENT, wanted->alignment, held->alignment},
        {GL_UNPACK_ROW_LENGTH, wanted->row_length, held->row_length},
        {GL_UNPACK_IMAGE_HEIGHT, wanted->image_height, held->image_height},
        {GL_UNPACK_SKIP_PIXELS, wanted->skip_pixels, held->skip_pixels},
        {GL_UNPACK_SKIP_ROWS, wanted->skip_rows, held->skip_rows},
        {GL_UNPACK_SKIP_IMAGES, wanted->skip_images, held->skip_images},
    };
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        if (modes[i][1] != modes[i][2]) {
            REWRITER_CALL(rewriter, CALL_PIXEL_STOREI, modes[i][0], modes[i][1]);
        }
    }
    rewriter_bind_buffer(rewriter, GL_PIXEL_UNPACK_BUFFER, under->unpack_buffer);
}

static void keep_as_compiled(Rewriter *rewriter, size_t call, const CompiledUnder *under) {
    const bool draws = reads_arrays(rewriter->from->calls[call].id);
    REWRITER_CALL(rewriter, CALL_PUSH_CLIENT_ATTRIB,
                  draws ? GL_CLIENT_VERTEX_ARRAY_BIT : GL_CLIENT_PIXEL_STORE_BIT);
    (draws ? restate_arrays : restate_unpacking)(rewriter, under);
    rewriter_keep(rewriter, call);
    REWRITER_CALL(rewriter, CALL_POP_CLIENT_ATTRIB, 0);
}

static void execute(Unrolling *unrolling, size_t call);

static void run_list(Unrolling *unrolling, GLuint name) {
    size_t at = unrolling->list_count;
    while (at > 0 && unrolling->lists[at - 1].name != name) {
        at--;
    }
    if (at == 0 || name == 0 || unrolling->depth == MAX_LIST_NESTING) {
        return;
    }
    const ListDefinition list = unrolling->lists[at - 1];
    unrolling->depth++;
    for (size_t call = list.first; call < list.end && !unrolling->rewriter.has_failed; call++) {
        if (!(call_signatures[unrolling->rewriter.from->calls[call].id].flags & CALL_NOW)) {
            execute(unrolling, call);
        }
    }
    unrolling->depth--;
}

static void run_lists(Unrolling *unrolling, const SceneArgument *arguments) {
    const GLenum type = (GLenum)arguments[1].value.i;
    const GLuint base = unrolling->base;
    for (size_t i = 0; arguments[2].data && i < (size_t)arguments[0].value.i; i++) {
        run_list(unrolling,
                 base + list_offset(type, scene_bytes(arguments[2]) + i * list_name_size(type)));
    }
}

static void execute(Unrolling *unrolling, size_t call) {
    Rewriter *rewriter = &unrolling->rewriter;
    const CallId id = rewriter->from->calls[call].id;
    const SceneArgument *arguments = scene_arguments(rewriter->from, call);
    if (++unrolling->steps > MOST_STEPS) {
        fail(unrolling, "the lists make too many calls");
    } else if (id == CALL_CALL_LIST) {
        run_list(unrolling, (GLuint)arguments->value.i);
    } else if (id == CALL_CALL_LISTS) {
        run_lists(unrolling, arguments);
    } else if (id == CALL_LIST_BASE) {
        unrolling->base = (GLuint)arguments->value.i;
    } else if (unrolling->under[call]) {
        keep_as_compiled(rewriter, call, unrolling->under[call]);
    } else {
        rewriter_keep(rewriter, call);
    }
}

static void add_definition(Unrolling *unrolling, ListDefinition list) {
    ListDefinition *lists =
        grow(unrolling->lists, &unrolling->list_capacity, unrolling->list_count + 1, sizeof list);
    if (lists) {
        unrolling->lists = lists;
        lists[unrolling->list_count++] = list;
    } else {
        unrolling->rewriter.has_failed = !fail_out_of_memory(unrolling->rewriter.problem);
    }
}

static void delete_lists(Unrolling *unrolling, const SceneArgument *arguments) {
    for (size_t i = 0; i < unrolling->list_count; i++) {
        const int64_t offset = unrolling->lists[i].name - arguments[0].value.i;
        if (offset >= 0 && offset < arguments[1].value.i) {
            unrolling->lists[i].name = 0;
        }
    }
}

/* Returns the position of its glEndList. */
static size_t define_list(Unrolling *unrolling, size_t start) {
    const Scene *scene = unrolling->rewriter.from;
    const SceneArgument *arguments = scene_arguments(scene, start);
    size_t call = start + 1;
    for (; call < scene->call_count && scene->calls[call].id != CALL_END_LIST &&
           !unrolling->rewriter.has_failed;
         call++) {
        const CallId id = scene->calls[call].id;
        const bool is_now = call_signatures[id].flags & CALL_NOW;
        if (is_now || arguments[1].value.i == GL_COMPILE_AND_EXECUTE) {
            execute(unrolling, call);
        }
        if (!is_now && (reads_arrays(id) || reads_pixels(id))) {
            note_client_state(unrolling, call);
        }
    }
    add_definition(unrolling, (ListDefinition){(GLuint)arguments->value.i, start + 1, call});
    unrolling->rewriter.is_changed = true;
    return call;
}

static Scene *unroll(const Scene *scene, Problem *problem) {
    Unrolling unrolling = {rewriter_start(scene, NULL, problem),
                           .under = calloc(scene->call_count + 1, sizeof(void *))};
    unrolling.rewriter.has_failed |= !unrolling.under && !fail_out_of_memory(problem);
    for (size_t call = 0;
         unrolling.under && !unrolling.rewriter.has_failed && call < scene->call_count; call++) {
        if (scene->calls[call].id == CALL_NEW_LIST) {
            call = define_list(&unrolling, call);
        } else if (scene->calls[call].id == CALL_DELETE_LISTS) {
            delete_lists(&unrolling, scene_arguments(scene, call));
        } else {
            execute(&unrolling, call);
        }
    }
    for (size_t call = 0; unrolling.under && call < scene->call_count; call++) {
        free(unrolling.under[call]);
    }
    free(unrolling.under);
    free(unrolling.lists);
    return rewriter_finish(&unrolling.rewriter);
}

static bool draw_alike(const Scene *a, const Scene *b, Problem *problem) {
    RasterOptions options;
    Picture first = {0}, second = {0};
    const bool alike = own_driver_threadless_options(&options, problem) &&
                       own_driver_draw_with(a, options, &first, problem) &&
                       own_driver_draw_with(b, options, &second, problem) &&
                       (compare_pictures(&first, &second, (Tolerance){0}).pixels == 0 ||
                        FAIL(problem, "a list holds what cannot be said outside it"));
    picture_free(&first);
    picture_free(&second);
    return alike;
}

/* Not all that a list took in can be put back, such as a buffer's old contents. */
Scene *scene_unrolled(const Scene *scene, Problem *problem) {
    Scene *unrolled = unroll(scene, problem);
    if (unrolled && !draw_alike(scene, unrolled, problem)) {
        scene_destroy(unrolled);
        return NULL;
    }
    return unrolled;
}
