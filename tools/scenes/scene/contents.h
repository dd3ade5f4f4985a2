/* What a scene holds: a target, GL calls, and the arrays that they point into. */
#ifndef TOOLS_SCENES_SCENE_CONTENTS_H
#define TOOLS_SCENES_SCENE_CONTENTS_H

#include "backend/target.h"
#include "gl_subset/signature/signature.h"
#include "tools/common/file/path.h"

enum {
    SCENE_MAX_SIZE = 16384, /* of each side of the target */
    SCENE_MAX_CALLS = 10 * 1000 * 1000,
    /* Arrays, PNG files and buffer objects together. The largest texture's mipmaps fit. */
    SCENE_MAX_DATA_MIB = 1536,
    SCENE_MAX_FILE_MIB = 256,
    SCENE_MAX_CASES = 4096,
    CASE_NAME_SIZE = 96,
};

/* The target always has RGBA8 colour. */
typedef struct SceneTarget {
    int32_t width, height;
    bool no_depth_stencil; /* otherwise 24 and 8 bits */
} SceneTarget;

/* An array that the scene owns. */
typedef struct SceneData {
    uint8_t *bytes;
    size_t size, capacity;
    ValueType type;  /* of its elements; those of VALUE_POINTER are SceneArguments */
    size_t index;    /* in Scene.data */
    bool is_written; /* by a call, so each play needs a copy */
    bool is_used;    /* by a call, so its values must stay as they were checked */
    bool is_held;    /* by a pointer that outlives its statement, such as a vertex array's */
    struct SceneData *successor; /* see scene_data_to_change() */
} SceneData;

/* A pointer is `value.i` bytes into `data`. With no data it is NULL or an offset into a buffer. */
typedef struct SceneArgument {
    Argument value;
    SceneData *data;
} SceneArgument;

typedef struct SceneCall {
    CallId id;
    int32_t line; /* in the scene's file; 0 when the scene was recorded */
    size_t first_argument;
} SceneCall;

/* A part of the picture that gets a verdict of its own; see cases.h. */
typedef struct SceneCase {
    char name[CASE_NAME_SIZE];
    Box box;            /* in window coordinates, within the target */
    bool is_quiz;       /* it has questions in place of pixels; see questions.h */
    bool needs_desktop; /* a quiz about what ES lacks, or has otherwise */
} SceneCase;

typedef struct ClientState ClientState;
typedef struct SceneQuestion SceneQuestion;

/* Read the fields freely, and change them through the functions. */
typedef struct Scene {
    SceneTarget target;
    SceneCall *calls;
    SceneArgument *arguments;
    SceneData **data;
    size_t call_count, argument_count, data_count;
    size_t call_capacity, argument_capacity, data_capacity;
    size_t data_bytes;
    SceneCase *cases; /* the first is CASE_REMAINDER */
    size_t case_count, case_capacity;
    SceneQuestion *questions; /* in the order of asking */
    size_t question_count, question_capacity;
    GLenum subject; /* 0, or an enum of the feature that every case tests; it may be assigned */
    int32_t texture_units; /* how many sets of texture arrays a driver must have */
    ClientState *client;   /* as the calls so far leave it */
} Scene;

/* Each returns NULL or false with the problem. After that, only destroy the scene. */
SceneData *scene_add_data(Scene *scene, ValueType type, Problem *problem); /* with no bytes */
SceneData *scene_copy_data(Scene *scene, const SceneData *data, Problem *problem);
/* The array itself, or once a call has used it, a copy that becomes its successor. */
SceneData *scene_data_to_change(Scene *scene, SceneData *data, Problem *problem);
/* It only grows, with zeros. */
bool scene_resize_data(Scene *scene, SceneData *data, size_t size, Problem *problem);

/* Counts memory against SCENE_MAX_DATA_MIB. */
bool scene_spend(Scene *scene, size_t bytes, Problem *problem);

static inline const SceneArgument *scene_arguments(const Scene *scene, size_t call) {
    return scene->arguments + scene->calls[call].first_argument;
}

/* Where a pointer with data points. */
static inline uint8_t *scene_bytes(SceneArgument pointer) {
    return pointer.data->bytes + pointer.value.i;
}

/* Of one element of an array, in bytes. */
static inline size_t scene_element_size(ValueType type) {
    return type == VALUE_POINTER ? sizeof(SceneArgument) : value_size(type);
}

/* The values alone, for functions that look at a call's sizes and enums. */
static inline void scene_values(CallId id, const SceneArgument *arguments, Argument *values) {
    for (int i = 0; i < call_signatures[id].parameter_count; i++) {
        values[i] = arguments[i].value;
    }
}

/* Whether it is glBegin, or makes whole primitives by itself. */
static inline bool call_starts_drawing(CallId id) {
    const CallId call = call_signatures[id].implemented_as;
    return call == CALL_BEGIN || call == CALL_RECTF || call == CALL_DRAW_ARRAYS ||
           call == CALL_DRAW_ELEMENTS || call == CALL_DRAW_RANGE_ELEMENTS || call_draws_many(id);
}

/* Whether a draw starts with it. That includes clears and the calling of lists. */
bool call_changes_pixels(CallId id);

static inline const char *scene_call_name(const Scene *scene, size_t call) {
    return call_signatures[scene->calls[call].id].name;
}

#endif
