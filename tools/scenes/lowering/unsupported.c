#include "tools/scenes/lowering/unsupported.h"

#include <stdlib.h>
#include <string.h>

#include "tools/scenes/abilities/needs.h"
#include "tools/scenes/player/own.h"

typedef struct LackSearch {
    const Scene *scene;
    const Withheld *withheld;
    Picture whole;  /* of the scene with every call */
    uint16_t *map;  /* each pixel's case */
    bool *is_open;  /* for each case: it is unsupported, and its feature is yet to be found */
    bool *differs;  /* for each case: in the last picture */
    bool *is_taken; /* for each lack: its calls are left out of the next picture */
    Problem *problem;
} LackSearch;

static bool draw(const Scene *scene, Picture *picture, Problem *problem) {
    RasterOptions options;
    return own_driver_threadless_options(&options, problem) &&
           own_driver_draw_with(scene, options, picture, problem);
}

static bool compare(const LackSearch *search, const Scene *changed, bool *differs) {
    Picture picture = {0};
    if (!draw(changed, &picture, search->problem)) {
        return false;
    }
    memset(differs, false, search->scene->case_count);
    const uint16_t *owner = search->map;
    for (int32_t y = 0; y < picture.height; y++) {
        for (int32_t x = 0; x < picture.width; x++) {
            differs[*owner++] |= memcmp(picture_window_pixel(&picture, x, y),
                                        picture_window_pixel(&search->whole, x, y), 4) != 0;
        }
    }
    picture_free(&picture);
    return true;
}

static bool has_any(const LackSearch *search, const bool *cases) {
    return memchr(cases, true, search->scene->case_count);
}

/* Leaves out one more lack's calls. If the rest make no safe scene, no case differs yet. */
static bool take_out(LackSearch *search, size_t lack) {
    search->is_taken[lack] = true;
    if (!memchr(search->is_taken, false, search->withheld->lack_count)) {
        memcpy(search->differs, search->is_open, search->scene->case_count);
        return true;
    }
    memset(search->differs, false, search->scene->case_count);
    Problem refusal;
    Scene *changed = withheld_apply(search->withheld, search->scene, search->is_taken, &refusal);
    const bool fine = !changed || compare(search, changed, search->differs);
    scene_destroy(changed);
    return fine;
}

/* The lack of the first withheld call that names the scene's subject, or else lack_count. */
static size_t lack_of_subject(const Scene *scene, const Withheld *withheld) {
    for (size_t i = 0; scene->subject && i < scene->call_count; i++) {
        const Call call = scene_call(scene, i);
        if (withheld->calls[i].lack && call_mentions(&call, scene->subject)) {
            return withheld->calls[i].lack - 1;
        }
    }
    return withheld->lack_count;
}

/* Every case goes by the subject's lack, and otherwise by the first to change it. Those met last
 * are tried first, since what a scene tests comes after what it sets up. */
static bool name_lacks(LackSearch *search, Lack *lacks) {
    const Withheld *withheld = search->withheld;
    const size_t subject = lack_of_subject(search->scene, withheld);
    for (size_t turn = 0; turn <= withheld->lack_count && has_any(search, search->is_open);
         turn++) {
        const size_t lack = turn == 0 ? subject : withheld->lack_count - turn;
        if (lack == withheld->lack_count || search->is_taken[lack]) {
            continue;
        }
        if (!take_out(search, lack)) {
            return false;
        }
        const bool takes_all = lack == subject && has_any(search, search->differs);
        for (size_t i = 0; i < search->scene->case_count; i++) {
            if (takes_all || (search->is_open[i] && search->differs[i])) {
                lacks[i] = withheld->lacks[lack];
                search->is_open[i] = false;
            }
        }
    }
    return true;
}

bool unsupported_find(const Scene *scene, const Scene *meant, const Withheld *withheld, Lack *lacks,
                      Problem *problem) {
    bool *flags = calloc(2 * scene->case_count + withheld->lack_count, sizeof *flags);
    if (!flags) {
        return fail_out_of_memory(problem);
    }
    LackSearch search = {scene,
                         withheld,
                         .map = scene_case_map(scene, problem),
                         .is_open = flags,
                         .differs = flags + scene->case_count,
                         .is_taken = flags + 2 * scene->case_count,
                         .problem = problem};
    const bool fine = search.map && draw(scene, &search.whole, problem) &&
                      compare(&search, meant, search.is_open) && name_lacks(&search, lacks);
    picture_free(&search.whole);
    free(search.map);
    free(flags);
    return fine;
}
