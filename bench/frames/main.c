/* Times one case on whichever EGL driver the environment names. bench/compare.py runs it.
 *
 *   frames                    lists each case after its group
 *   frames CASE [PICTURE]     answers each line of input, a number of seconds, with frame times
 *
 * The first process to be given a PICTURE file writes frame 0 there, and later ones compare. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "bench/frames/case.h"
#include "bench/frames/pbuffer.h"
#include "tools/scenes/demos/demo.h"

enum { WARM_UP_FRAMES = 2, MIN_FRAMES = 3, FAR_APART = 24 };

static void set_up_demo(const Case *self) {
    demos[self->variant]->set_up();
}

static void draw_demo(const Case *self, int frame) {
    demos[self->variant]->draw(frame, "");
}

static Case demo_cases[DEMO_COUNT + 1];

static const struct {
    const char *name;
    const Case *cases;
} groups[] = {
    {"demos", demo_cases},        {"scenes", layer_cases},  {"scenes", sprite_cases},
    {"scenes", world_cases},      {"features", mesh_cases}, {"features", stage_cases},
    {"features", transfer_cases},
};

/* Lists them all when the name is NULL. */
static const Case *find_case(const char *name) {
    for (int i = 0; i < DEMO_COUNT; i++) {
        const Demo *demo = demos[i];
        demo_cases[i] = (Case){demo->name,        set_up_demo, draw_demo,   i,
                               demo->needs_depth, demo->width, demo->height};
    }
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
        for (const Case *each = groups[i].cases; each->name; each++) {
            if (!name) {
                printf("%s %s\n", groups[i].name, each->name);
            } else if (strcmp(name, each->name) == 0) {
                return each;
            }
        }
    }
    return NULL;
}

/* Returns the share of pixels that are far from the file's in some component. */
static double compare_picture(const Case *chosen, const char *path) {
    const size_t count = (size_t)chosen->width * (size_t)chosen->height;
    unsigned char(*ours)[4] = calloc(2 * count, sizeof *ours);
    FILE *file = fopen(path, "a+b");
    if (!ours || !file) {
        err(2, "%s", path);
    }
    unsigned char(*theirs)[4] = ours + count;
    chosen->draw(chosen, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glReadPixels(0, 0, chosen->width, chosen->height, GL_RGBA, GL_UNSIGNED_BYTE, ours);
    if (fread(theirs, sizeof *theirs, count, file) == 0) {
        fwrite(ours, sizeof *ours, count, file);
        theirs = ours;
    }
    size_t far = 0;
    for (size_t i = 0; i < count; i++) {
        bool differs = false;
        for (int c = 0; c < 4; c++) {
            differs |= abs(ours[i][c] - theirs[i][c]) > FAR_APART;
        }
        far += differs;
    }
    fclose(file);
    free(ours);
    return (double)far / (double)count;
}

static void time_frames(const Case *chosen, double seconds) {
    const double end = seconds_now() + seconds;
    for (int frame = 0; frame < MIN_FRAMES || seconds_now() < end; frame++) {
        const double start = seconds_now();
        chosen->draw(chosen, frame);
        glFinish();
        printf("%.9f ", seconds_now() - start);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    const Case *found = find_case(argc > 1 ? argv[1] : NULL);
    if (!found) {
        return argc > 1 ? 2 : 0;
    }
    Case chosen = *found;
    chosen.width = chosen.width ? chosen.width : WIDTH;
    chosen.height = chosen.height ? chosen.height : HEIGHT;
    pbuffer_open(chosen.width, chosen.height, chosen.depth);
    if (chosen.set_up != set_up_demo) {
        glMatrixMode(GL_PROJECTION);
        glOrtho(0, chosen.width, 0, chosen.height, -1, 1);
        glMatrixMode(GL_MODELVIEW);
    }
    chosen.set_up(&chosen);
    for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
        chosen.draw(&chosen, frame);
    }
    const double disagreement = argc > 2 ? compare_picture(&chosen, argv[2]) : 0;
    const GLenum error = glGetError();
    if (error != GL_NO_ERROR && chosen.set_up != set_up_demo) {
        errx(2, "%s: GL error %#x", chosen.name, error);
    }
    glFinish();
    printf("%s, %s\n%f\n", glGetString(GL_RENDERER), glGetString(GL_VERSION), disagreement);
    for (char line[64]; fflush(stdout) == 0 && fgets(line, sizeof line, stdin);) {
        time_frames(&chosen, strtod(line, NULL));
    }
    return 0;
}
