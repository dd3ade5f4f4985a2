/* What a picture is held to, and the options that choose it. */
#ifndef TOOLS_CONFORM_VERDICT_STANDARD_H
#define TOOLS_CONFORM_VERDICT_STANDARD_H

#include "oracle/imitator/profile.h"
#include "oracle/judge/judge.h"
#include "tools/common/picture/picture.h"
#include "tools/conform/verdict/answer_deviation.h"
#include "tools/scenes/driver/description.h"

#define PROFILE_OPTION                                                                             \
    { "profile", "FILE", "demand the exact bytes that this profile gives", 0 }
#define STRICT_OPTION                                                                              \
    { "strict", NULL, "let named deviations and any imprecision fail", 0 }

/* All zeros allows what the specification allows of any driver. */
typedef struct Standard {
    DriverHabits habits;
    DeviationSet excuses;
    AnswerDeviationSet answer_excuses;
    bool is_strict; /* the excuses are still named, but they fail */
    bool has_profile;
    Profile profile; /* whose bytes are then the only right ones */
} Standard;

/* Reads the values of PROFILE_OPTION and STRICT_OPTION, which may be NULL. */
bool standard_read(Standard *standard, const char *profile, const char *strict, Problem *problem);

/* What a driver says of itself. */
DriverHabits habits_stated(const DriverDescription *driver);

#endif
