/* What the parts of a translation share.
 *
 * Each call goes to its Rule twice. The first time is a rehearsal, in which nothing is told, and
 * a rule that returns false has the call withheld. Otherwise the call joins the meant scene, and
 * spangl's context carries it out. The second time the rule tells the driver, and can read the
 * call's effect from that context. */
#ifndef TOOLS_SCENES_TRANSLATION_TRANSLATOR_H
#define TOOLS_SCENES_TRANSLATION_TRANSLATOR_H

#include "gl_subset/context/context.h"
#include "tools/scenes/abilities/needs.h"
#include "tools/scenes/scene/shadow.h"
#include "tools/scenes/translation/derived.h"

/* A value for each kind of array. */
typedef struct GatheredVertex {
    Vec4 values[CLIENT_ARRAY_COUNT];
} GatheredVertex;

/* What becomes of the calls between glBegin and glEnd. */
typedef enum { BLOCK_NONE, BLOCK_PASSED, BLOCK_GATHERED, BLOCK_WITHHELD } BlockFate;

typedef struct BeginBlock {
    BlockFate fate;
    Lack lack; /* of BLOCK_WITHHELD */
    /* The rest are for BLOCK_GATHERED. */
    GLenum mode;
    uint32_t given; /* a bit for each kind of array whose value the block has set */
    GatheredVertex current, *vertices;
    size_t count, capacity;
} BeginBlock;

/* A piece of state, as the call that sets it. */
typedef struct StateSetting {
    Meaning meaning;
    int32_t unit;
    GLuint texture; /* that a texture parameter belongs to */
} StateSetting;

typedef struct Settings {
    StateSetting *items;
    size_t count, capacity;
} Settings;

/* For a driver with no attribute stacks. */
typedef struct Journal {
    Settings keys;     /* every piece of state that the scene has set */
    int32_t last_unit; /* the highest that has been active */
    /* The state before a pop. */
    Settings before;
    GatheredVertex current;
    int32_t unit;
    GLenum matrix_mode;
} Journal;

/* One that has lost a call, and why. The texture may since have been deleted. */
typedef struct SpoiltTexture {
    const Texture *texture;
    Lack lack;
} SpoiltTexture;

typedef struct SpoiltTextures {
    SpoiltTexture *items;
    size_t count, capacity;
} SpoiltTextures;

typedef struct Translator {
    Journal journal;
    BeginBlock block;
    const Abilities *abilities;
    Context *context;
    Problem *problem;
    SpoiltTextures spoilt;
    Derived meant, told;
    int32_t line;
    uint32_t owed; /* a bit for each current value that only an array can give the driver */
    bool is_rehearsal, has_failed;
    Lack lack; /* why a rule returned false */
} Translator;

typedef bool Rule(Translator *translator, const Call *call);

/* The rule for most calls: the call itself, or another variant of it. */
Rule tell_in_any_variant;

/* These two tell nothing in a rehearsal, and the first always returns true. */
bool tell_call(Translator *translator, const Call *call);
bool tell_meaning(Translator *translator, const Meaning *meaning);

/* For a call of scalars. It is false when the driver has no variant that holds the values. */
#define TELL(translator, family, ...)                                                              \
    tell_meaning(translator,                                                                       \
                 &(Meaning){family, call_signatures[family].parameter_count, {__VA_ARGS__}})

/* A new array of the told scene's, full of zeros. NULL after a failure. */
SceneData *tell_data(Translator *translator, ValueType type, size_t size);

/* As grow(), but running out of memory fails the translation. */
void *translator_grow(Translator *translator, void *items, size_t *capacity, size_t needed,
                      size_t item_size);

static inline bool has_call(const Translator *translator, CallId id) {
    return translator->abilities->has_call[id];
}

static inline bool has_feature(const Translator *translator, Feature feature) {
    return translator->abilities->has_feature[feature];
}

static inline bool blame_call(Translator *translator, CallId id) {
    return needs_blame_call(translator->abilities, id, &translator->lack);
}

static inline bool require_feature(Translator *translator, Feature feature) {
    return needs_check_feature(translator->abilities, feature, &translator->lack);
}

/* A list may run under any state, so nothing in it may be translated by today's. */
static inline bool is_in_list(const Translator *translator) {
    return translator->context->lists.open;
}

#endif
