/* Holds one picture of a scene to a standard, and says what is wrong with it. */
#ifndef TOOLS_CONFORM_VERDICT_EXAMINE_H
#define TOOLS_CONFORM_VERDICT_EXAMINE_H

#include "oracle/imitator/profile.h"
#include "oracle/judge/judge.h"
#include "tools/common/report/report.h"
#include "tools/scenes/player/system.h"

#define PROFILE_OPTION                                                                             \
    { "profile", "FILE", "demand the exact bytes that this profile gives", 0 }
#define STRICT_OPTION                                                                              \
    { "strict", NULL, "count a driver's named deviations as failures", 0 }

/* All zeros allows what the specification allows of any driver. */
typedef struct Standard {
    DriverLimits limits;
    DeviationSet excuses;
    bool is_strict; /* the excuses are still named, but they fail */
    bool has_profile;
    Profile profile; /* whose bytes are then the only right ones */
    bool ignores_alpha;
} Standard;

/* Reads the values of PROFILE_OPTION and STRICT_OPTION, which may be NULL. */
bool standard_read(Standard *standard, const char *profile, const char *strict, Problem *problem);

/* Takes the driver's limits and its named deviations. */
void standard_set_driver(Standard *standard, const DriverDescription *driver);

typedef struct Finding {
    Result result;
    Verdict verdict;     /* without its pixels */
    PixelStatus gravest; /* the status that decides the outcome */
    /* Unless the result is a pass: the pixel furthest from its range, in window coordinates. */
    int32_t x, y;
    uint8_t drawn[4], low[4], high[4];
} Finding;

typedef enum {
    DETAIL_SUMMARY,
    DETAIL_EXPLANATION, /* of that pixel, as the details of anything but a pass */
    DETAIL_PICTURES,    /* and the panels too */
} Detail;

/* What keeps the judge from working, such as a picture of another size, is an OUTCOME_ERROR. The
 * caller frees the finding's result. */
Finding examine(const Scene *scene, const Picture *picture, const Standard *standard,
                Detail detail);

/* Tells of any GL error that the scene raises: it is judged as if that call had not been made. */
void remark_on_errors(const Scene *scene, Result *result);

/* A report that is labelled for the panels of findings. */
Report examination_report(const char *title, const char *subject, const char *folder,
                          const char *junit_path);

#endif
