#include "tools/conform/diagnosis/diagnoser.h"

#include <stdlib.h>

#include "tools/conform/diagnosis/symptom.h"

struct Diagnoser {
    size_t scene_count;
};

Diagnoser *diagnoser_create(void) {
    return calloc(1, sizeof(Diagnoser));
}

void diagnoser_destroy(Diagnoser *diagnoser) {
    free(diagnoser);
}

bool diagnose(Diagnoser *diagnoser, const Evidence *evidence, Cause *causes, Problem *problem) {
    for (size_t i = 0; i < evidence->scene->case_count; i++) {
        causes[i] = (Cause){0};
    }
    if (evidence->standard->has_profile) {
        return true;
    }
    diagnoser->scene_count++;
    Inquiry inquiry;
    const bool fine = inquiry_open(&inquiry, evidence, causes, problem) &&
                      symptom_tell_blank(&inquiry) && symptom_tell(&inquiry);
    inquiry_close(&inquiry);
    return fine;
}
