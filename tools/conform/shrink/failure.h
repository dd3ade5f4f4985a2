/* One failure of one scene on a live driver, and whether a smaller scene has the same one. */
#ifndef TOOLS_CONFORM_SHRINK_FAILURE_H
#define TOOLS_CONFORM_SHRINK_FAILURE_H

#include "tools/conform/diagnosis/cause.h"
#include "tools/conform/run/source.h"
#include "tools/conform/verdict/examine.h"

typedef struct Failure {
    Source *source;
    const Standard *standard;
    DrawStatus status;
    Finding finding; /* with a picture, its pixel is the one that is kept wrong */
    Cause cause;
    int32_t worst_distance; /* of any pixel from its range; a worse one would be another failure */
    int32_t least_distance; /* that a smaller scene's worst pixel must have */
} Failure;

/* Takes the worst failure of a sample, or of one case of it. `index` may be
 * WHOLE_SCENE. False with the problem when there is none. Free the failure either way. */
bool failure_take(Failure *failure, Sample *sample, size_t index, Problem *problem);

/* Gives it a cause, if one can be found in the same sample. */
bool failure_diagnose(Failure *failure, const Sample *sample, Problem *problem);

/* Draws another scene, whose wrong pixels its explanation must explain. True if it has none. */
bool failure_cause_fits(const Failure *failure, const Scene *scene);

/* If its cause is two mutations, and one explains this sample of a smaller scene, keeps that one.
 */
bool failure_single_out(Failure *failure, const Sample *sample);

/* Draws a smaller scene, and takes its failure if that is the same one: a crash, a hang, the same
 * pixel with the same value and the same range and no worse one than before, or a picture that the
 * same cause explains. With `may_move` that pixel may be anywhere. */
bool failure_recurs(Failure *failure, const Scene *part, bool may_move);

void failure_free(Failure *failure);

#endif
