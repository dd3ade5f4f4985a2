#include "tools/scenes/driver/facts.h"

#include <string.h>

enum { MOST_BITS = 32, MOST_VALUES = 16 };

/* Either may be NULL. */
typedef struct Queries {
    __typeof__(glGetString) *string;
    __typeof__(glGetIntegerv) *integers;
} Queries;

static const char *ask_string(Queries queries, GLenum name) {
    return queries.string ? (const char *)queries.string(name) : NULL;
}

/* A driver that does not know the name leaves the values alone, so the result is then -1. */
static int32_t ask_number(Queries queries, GLenum name, int index) {
    GLint values[MOST_VALUES];
    memset(values, -1, sizeof values);
    if (queries.integers) {
        queries.integers(name, values);
    }
    return values[index];
}

static int32_t ask_bits(Queries queries, GLenum name, int32_t least) {
    const int32_t bits = ask_number(queries, name, 0);
    return bits >= least && bits <= MOST_BITS ? bits : BITS_UNKNOWN;
}

/* One that has no red answers 0 to everything, so its 0 for another buffer means nothing. */
static DriverConfig ask_config(Queries queries) {
    static const GLenum names[BUFFER_COUNT] = {GL_RED_BITS,   GL_GREEN_BITS, GL_BLUE_BITS,
                                               GL_ALPHA_BITS, GL_DEPTH_BITS, GL_STENCIL_BITS};
    const bool answers_zero = ask_number(queries, GL_RED_BITS, 0) == 0;
    DriverConfig config = any_config;
    for (int i = 0; i < BUFFER_COUNT; i++) {
        config.bits[i] = ask_bits(queries, names[i], i < BUFFER_ALPHA || answers_zero ? 1 : 0);
    }
    return config;
}

static int32_t ask_greatest(Queries queries, GLenum range) {
    const int32_t greatest = ask_number(queries, range, 1);
    return greatest > 0 ? greatest : 0;
}

static DriverDescription describe(Queries queries, DriverConfig stated) {
    DriverDescription driver = driver_unknown();
    char *const strings[] = {driver.vendor, driver.renderer, driver.version};
    for (GLenum i = 0; i < 3; i++) {
        const char *string = ask_string(queries, GL_VENDOR + i);
        snprintf(strings[i], sizeof driver.vendor, "%s", string ? string : "");
    }
    config_give_to_driver(config_filled(stated, ask_config(queries)), &driver);
    driver.subpixel_bits = ask_bits(queries, GL_SUBPIXEL_BITS, 1);
    driver.widest_line = ask_greatest(queries, GL_ALIASED_LINE_WIDTH_RANGE);
    driver.widest_point = ask_greatest(queries, GL_ALIASED_POINT_SIZE_RANGE);
    return driver;
}

static bool has_function(void *user, const char *name) {
    Platform *platform = user;
    return platform->find(platform, name) != NULL;
}

void driver_question(Platform *platform, Questioning questioning, DriverFacts *facts) {
    const Queries queries = {
        questioning.skips_strings
            ? NULL
            : (__typeof__(queries.string))platform->find(platform, "glGetString"),
        questioning.skips_numbers
            ? NULL
            : (__typeof__(queries.integers))platform->find(platform, "glGetIntegerv"),
    };
    facts->description = describe(queries, questioning.stated);
    DriverAnswers answers = {
        .version = *facts->description.version ? facts->description.version : NULL,
        .has_function = has_function,
        .user = platform,
        .depth_bits = facts->description.depth_bits,
        .stencil_bits = facts->description.stencil_bits,
        .lacks_accumulation = ask_number(queries, GL_ACCUM_RED_BITS, 0) == 0,
    };
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        answers.limits[limit] = ask_number(queries, limit_sources[limit].query, 0);
    }
    answers.extensions = ask_string(queries, GL_EXTENSIONS);
    abilities_from_answers(&facts->abilities, &answers);
    facts->abilities.keeps_buffers = platform->keeps_buffers;
    facts->abilities.lacks_alpha = facts->description.alpha_bits == 0;
    facts->abilities.gives_no_answers = questioning.skips_numbers;
}
