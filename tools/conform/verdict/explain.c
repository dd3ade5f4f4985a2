#include "tools/conform/verdict/explain.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/context/context.h"
#include "oracle/narrator/narrator.h"
#include "oracle/narrator/vertex_narrator.h"
#include "tools/conform/verdict/playhead.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/text/writer.h"

/* What the vertex stage says, which takes a playing of its own. */
typedef struct VertexNotes {
    Playhead playhead;
    FILE *stream;
    char *text;
    size_t size;
    size_t *ends; /* for each call that starts a draw, where its part of the text ends */
} VertexNotes;

typedef struct Account {
    Playhead playhead;
    FILE *stream;
    int32_t x, y;
    const VertexNotes *notes;
    size_t told;        /* of their text */
    bool is_introduced; /* the draw's call has just been written, before its notes */
    uint32_t result;
} Account;

static void before_noted_call(void *user, size_t call) {
    playhead_enter(&((VertexNotes *)user)->playhead, call);
}

static void after_noted_call(void *user, size_t call) {
    VertexNotes *notes = user;
    playhead_leave(&notes->playhead, call);
    notes->ends[notes->playhead.draw] = (size_t)ftell(notes->stream);
}

/* The caller frees the text and the ends, even after a failure. */
static bool take_notes(VertexNotes *notes, const DriverHabits *habits, int32_t x, int32_t y,
                       Problem *problem) {
    const Scene *scene = notes->playhead.scene;
    notes->ends = calloc(scene->call_count + 1, sizeof *notes->ends);
    notes->stream = notes->ends ? open_memstream(&notes->text, &notes->size) : NULL;
    if (!notes->stream) {
        return fail_out_of_memory(problem);
    }
    const bool fine =
        own_driver_draw(scene, vertex_narrator_create(habits, x, y, notes->stream),
                        &(PlayObserver){before_noted_call, after_noted_call, notes}, NULL, problem);
    const bool is_whole = !ferror(notes->stream);
    return ((fclose(notes->stream) == 0 && is_whole) || fail_out_of_memory(problem)) && fine;
}

static void introduce(void *user) {
    Account *account = user;
    const Scene *scene = account->playhead.scene;
    const size_t call = account->playhead.draw;
    if (account->is_introduced) {
        account->is_introduced = false;
        return;
    }
    if (scene->calls[call].line > 0) {
        fprintf(account->stream, "line %d: ", scene->calls[call].line);
    } else {
        fprintf(account->stream, "call %zu: ", call + 1);
    }
    scene_write_call(scene, call, account->stream);
    fputc('\n', account->stream);
}

static void before_call(void *user, size_t call) {
    Account *account = user;
    const size_t end = account->notes->ends[call];
    playhead_enter(&account->playhead, call);
    account->is_introduced &= account->playhead.draw != call;
    if (end > account->told) {
        introduce(account);
        fwrite(account->notes->text + account->told, 1, end - account->told, account->stream);
        account->told = end;
        account->is_introduced = true;
    }
}

/* A copy of the whole picture would cost more than all the rest. */
static void after_call(void *user, size_t call) {
    Account *account = user;
    playhead_leave(&account->playhead, call);
    if (call + 1 == account->playhead.scene->call_count) {
        account->result =
            image_row(current_context->draw_surface->front, account->y, 0)[account->x];
    }
}

/* Whether one pixel may come to decide another. */
static bool moves_pixels(const Scene *scene) {
    static const char *const PREFIXES[] = {"glCopy", "glReadPixels", "glBindFramebuffer", "glBlit"};
    bool moves = false;
    for (size_t call = 0; call < scene->call_count; call++) {
        for (size_t i = 0; i < sizeof PREFIXES / sizeof *PREFIXES; i++) {
            moves |= strncmp(scene_call_name(scene, call), PREFIXES[i], strlen(PREFIXES[i])) == 0;
        }
    }
    return moves;
}

static bool narrate(Account *account, const DriverHabits *habits, Problem *problem) {
    const Scene *scene = account->playhead.scene;
    VertexNotes notes = {.playhead = {.scene = scene}};
    const Narration narration = {account->x, account->y, account->stream,
                                 introduce,  account,    .draws_all = moves_pixels(scene)};
    account->notes = &notes;
    const bool fine =
        take_notes(&notes, habits, account->x, account->y, problem) &&
        own_driver_draw(scene, narrator_create(narration),
                        &(PlayObserver){before_call, after_call, account}, NULL, problem);
    account->notes = NULL;
    free(notes.text);
    free(notes.ends);
    return fine;
}

static void print_range(FILE *stream, const char *label, uint32_t low, uint32_t high) {
    fprintf(stream, "%-20s", label);
    for (int shift = 0; shift < 32; shift += 8) {
        const uint8_t least = (uint8_t)(low >> shift), greatest = (uint8_t)(high >> shift);
        fprintf(stream, " %d", least);
        if (greatest > least) {
            fprintf(stream, "..%d", greatest);
        }
    }
    fputc('\n', stream);
}

static bool print_allowed(const Scene *scene, const DriverHabits *habits, int32_t x, int32_t y,
                          FILE *stream) {
    AllowedValues allowed;
    if (!judge_one_pixel(scene_drawing(scene), habits, x, y, &allowed)) {
        return false;
    }
    if (allowed.unjudged) {
        fprintf(stream, "%-20s %s\n", "cannot be judged:", allowed.unjudged);
    }
    for (int32_t i = 0; i < allowed.count; i++) {
        print_range(stream, i == 0 ? "allowed" : "  or", allowed.ranges[i].low,
                    allowed.ranges[i].high);
    }
    return true;
}

bool scene_explain_under(const Scene *scene, const DriverHabits *habits, int32_t x, int32_t y,
                         FILE *stream, Problem *problem) {
    const SceneTarget target = scene->target;
    if (x < 0 || x >= target.width || y < 0 || y >= target.height) {
        return FAIL(problem, "pixel (%d, %d) is outside the %d x %d target", x, y, target.width,
                    target.height);
    }
    const size_t owner = scene_case_at(scene, x, y);
    if (scene->case_count > 1) {
        fprintf(stream, "%-20s %s\n", "case", scene_case_name(scene, owner));
    }
    Account account = {{.scene = scene}, stream, x, y};
    if (!narrate(&account, habits, problem)) {
        return false;
    }
    print_range(stream, "result", account.result, account.result);
    return print_allowed(scene, habits, x, y, stream) || fail_out_of_memory(problem);
}

bool scene_explain(const Scene *scene, int32_t x, int32_t y, FILE *stream, Problem *problem) {
    const DriverHabits own = own_habits();
    return scene_explain_under(scene, &own, x, y, stream, problem);
}
