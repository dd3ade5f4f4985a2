#include "tools/conform/culprit/culprit.h"

#include <stdlib.h>
#include <string.h>

#include "tools/conform/culprit/footprint.h"
#include "tools/scenes/reduction/reductions.h"
#include "tools/scenes/text/writer.h"

/* A later draw may hide a wrong one, so each round tries this many evenly spaced draws in order,
 * where halving would try one. A scene's pixels make each try dearer. */
enum { FEWEST_TRIES = 4, MOST_TRIES = 64, PIXELS_OF_A_ROUND = 1 << 22 };

bool scene_is_from_file(const Scene *scene) {
    return scene->call_count > 0 && scene->calls[scene->call_count - 1].line > 0;
}

/* An array in the call's text may be long. */
static void name_draw(Culprit *culprit, const char *lead, const Scene *scene, size_t call) {
    enum { LONGEST_CALL = 100 };
    char text[LONGEST_CALL + 1] = "";
    FILE *stream = fmemopen(text, LONGEST_CALL, "w");
    if (stream) {
        scene_write_call(scene, call, stream);
        fclose(stream);
    }
    char *end = strchr(text, ';');
    const size_t used = strlen(culprit->text);
    snprintf(culprit->text + used, sizeof culprit->text - used, "%s line %d: %.*s%s", lead,
             scene->calls[call].line, end ? (int)(end - text) : LONGEST_CALL, text,
             end ? "" : "...");
}

typedef struct Hunt {
    const Lookout *lookout;
    const Scene *scene;
    DrawSpans draws;
    size_t first, last; /* of the draws that may be the one; the scene is wrong after the last */
    Sighting sighting;
} Hunt;

static bool is_wrong_after(Hunt *hunt, size_t draw) {
    Scene *prefix = scene_prefix(hunt->scene, hunt->draws.items[draw].end, &(Problem){0});
    const Sighting sighting =
        prefix ? lookout_scan(hunt->lookout, prefix, hunt->sighting) : (Sighting){DRAW_REFUSED};
    const bool is_wrong =
        sighting.status == hunt->sighting.status && (sighting.status != DRAWN || sighting.distance);
    scene_destroy(prefix);
    hunt->sighting = is_wrong ? sighting : hunt->sighting;
    return is_wrong;
}

static size_t tries_of_a_round(const Hunt *hunt) {
    const SceneTarget target = hunt->scene->target;
    const size_t tries = PIXELS_OF_A_ROUND / ((size_t)target.width * (size_t)target.height);
    if (hunt->sighting.status != DRAWN) {
        return 2; /* nothing hides a crash */
    }
    return tries < FEWEST_TRIES ? FEWEST_TRIES : tries > MOST_TRIES ? MOST_TRIES : tries;
}

static void close_in(Hunt *hunt) {
    const size_t tries = tries_of_a_round(hunt);
    while (hunt->first < hunt->last) {
        const size_t step = (hunt->last - hunt->first + tries) / tries;
        size_t draw = hunt->first + step - 1;
        for (; draw < hunt->last && !is_wrong_after(hunt, draw); draw += step) {
            hunt->first = draw + 1;
        }
        hunt->last = draw < hunt->last ? draw : hunt->last;
    }
}

/* Among the draws that end after call `start`. It leaves the culprit as it is if none is wrong. */
static bool hunt_in(const Lookout *lookout, const Scene *scene, size_t start, const char *lead,
                    Culprit *culprit, DrawSpan *found) {
    Hunt hunt = {lookout, scene, .sighting = culprit->sighting};
    Problem problem;
    bool is_found = scene_find_draws(scene, &hunt.draws, &problem) && hunt.draws.count > 0 &&
                    is_wrong_after(&hunt, hunt.last = hunt.draws.count - 1);
    while (hunt.first < hunt.last && hunt.draws.items[hunt.first].end <= start) {
        hunt.first++;
    }
    if (is_found) {
        close_in(&hunt);
        *found = hunt.draws.items[hunt.last];
        Scene *prefix = scene_prefix(scene, found->end, &problem);
        name_draw(culprit, lead, scene, found->first);
        scene_destroy(culprit->prefix);
        culprit->prefix = prefix;
        culprit->sighting = hunt.sighting;
        is_found = prefix;
    }
    free(hunt.draws.items);
    return is_found;
}

static bool runs_a_list(const Scene *scene, DrawSpan draw) {
    return call_runs_lists(scene->calls[draw.first].id) ||
           scene->calls[draw.first].id == CALL_NEW_LIST;
}

/* How many calls the scene has before this one, once its lists are unrolled. */
static size_t unrolled_position(const Scene *scene, size_t call) {
    Problem problem;
    Scene *before = scene_prefix(scene, call, &problem);
    Scene *unrolled = before ? scene_unrolled(before, &problem) : NULL;
    const size_t position = unrolled ? unrolled->call_count : call;
    scene_destroy(unrolled);
    scene_destroy(before);
    return position;
}

/* If the unrolled scene is right, the fault is in lists themselves. */
Culprit culprit_on_driver(const Lookout *lookout, const Scene *scene, Sighting last) {
    Culprit culprit = {.sighting = last};
    DrawSpan draw;
    if (hunt_in(lookout, scene, 0, "the first wrong draw is at", &culprit, &draw) &&
        runs_a_list(scene, draw)) {
        Scene *unrolled = scene_unrolled(culprit.prefix, &(Problem){0});
        if (unrolled) {
            hunt_in(lookout, unrolled, unrolled_position(scene, draw.first), ", and within that at",
                    &culprit, &draw);
        }
        scene_destroy(unrolled);
    }
    return culprit;
}

Culprit culprit_in_picture(const Scene *scene, const Verdict *verdict, int32_t x, int32_t y) {
    Culprit culprit = {.sighting = {DRAWN, 1, x, y}};
    Problem problem;
    Scene *unrolled = scene_unrolled(scene, &problem);
    const Scene *flat = unrolled ? unrolled : scene;
    DrawSpans draws;
    bool *is_reached =
        scene_find_draws(flat, &draws, &problem) ? calloc(draws.count + 1, sizeof(bool)) : NULL;
    size_t best;
    if (is_reached && footprints_at(flat, draws, x, y, is_reached, &problem) &&
        footprints_match(flat, draws, is_reached, verdict, &best, &problem) && best < draws.count) {
        name_draw(&culprit, "the likeliest wrong draw is at", flat, draws.items[best].first);
    }
    free(is_reached);
    free(draws.items);
    scene_destroy(unrolled);
    return culprit;
}
