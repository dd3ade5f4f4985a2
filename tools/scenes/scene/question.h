/* One thing that a scene asks of a driver, and the answers that it allows. Its pointers all go to
 * memory of the player's. */
#ifndef TOOLS_SCENES_SCENE_QUESTION_H
#define TOOLS_SCENES_SCENE_QUESTION_H

#include "tools/scenes/scene/contents.h"

enum {
    QUESTION_MAX_VALUES = 20,
    QUESTION_ROOM = 128 << 10, /* in bytes, at each pointer */
    QUESTION_FILLER = 0x7b,    /* each byte there, before a query */
};

/* As the name in glIsTexture and its kin: the last one that a question has generated. */
#define GENERATED_NAME UINT32_MAX

/* From `low` to `high`, or else `other`. */
typedef struct AllowedValue {
    double low, high, other;
} AllowedValue;

typedef enum {
    QUESTION_OPENING, /* clears GL's errors, on a driver that has glGetError */
    QUESTION_QUERY,   /* its answer is the values that the call writes, or else its result */
    QUESTION_MISUSE,  /* a call that must do nothing but raise an error */
} QuestionKind;

struct SceneQuestion {
    QuestionKind kind;
    CallId id;
    Argument arguments[CALL_MAX_PARAMETERS]; /* 0 for each pointer */
    int32_t count;
    AllowedValue allowed[QUESTION_MAX_VALUES];
    /* The scene sets these. */
    size_t position; /* how many calls come before it */
    size_t case_index;
};

static inline AllowedValue allow_exactly(double value) {
    return (AllowedValue){value, value, value};
}

static inline AllowedValue allow_either(double value, double other) {
    return (AllowedValue){value, value, other};
}

static inline AllowedValue allow_between(double low, double high) {
    return (AllowedValue){low, high, low};
}

static inline bool allows(AllowedValue allowed, double value) {
    return (value >= allowed.low && value <= allowed.high) || value == allowed.other;
}

/* Of the values that a query writes. VALUE_VOID for one that only has a result. */
ValueType question_value_type(const SceneQuestion *question);

/* What a value is when the query has not written it. */
double question_untouched_value(const SceneQuestion *question);

#endif
