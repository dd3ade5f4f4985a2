/* Holds one picture of a scene to a standard, and says what is wrong with it. */
#ifndef TOOLS_CONFORM_VERDICT_EXAMINE_H
#define TOOLS_CONFORM_VERDICT_EXAMINE_H

#include "tools/conform/verdict/case_verdicts.h"

typedef struct Finding {
    Result result;
    Verdict verdict; /* without its pixels; its counts are of the judged cases */
    size_t stage_cases[PRECISION_COUNT]; /* as in SceneTally */
    PixelStatus gravest;                 /* the status that decides the outcome */
    /* Unless the result is a pass: the pixel furthest from its range, in window coordinates. */
    int32_t x, y;
    uint8_t drawn[4], low[4], high[4];
} Finding;

typedef enum {
    DETAIL_SUMMARY,

    DETAIL_EXPLANATION, /* of that pixel, as the details of what is worse than imprecise */
    DETAIL_PICTURES,    /* and the panels, for anything but a pass */
    DETAIL_PIXELS = 4,  /* added to any of those: the verdict keeps its pixels, to be freed */
} Detail;

/* What keeps the judge from working, such as a picture of another size, is an OUTCOME_ERROR. The
 * caller frees the finding's result. */
Finding examine(const Scene *scene, const Picture *picture, const Standard *standard,
                Detail detail);

/* The same, with a scope for each of the scene's cases. */
Finding examine_cases(const Scene *scene, const CaseScope *scopes, const Picture *picture,
                      const Standard *standard, Detail detail);

/* The verdict alone, for the caller to free. It may say nothing of the pixels that are not wanted,
 * which are in rows from the bottom. The picture has the scene's size. */
bool examine_pixels(const Scene *scene, const Picture *picture, const Standard *standard,
                    const bool *wanted, Verdict *verdict, Problem *problem);

/* Tells of any GL error that the scene raises: it is judged as if that call had not been made. */
void remark_on_errors(const Scene *scene, Result *result);

/* A report that is labelled for the panels of findings. */
Report examination_report(const char *title, const char *subject, const char *folder,
                          const char *junit_path);

#endif
