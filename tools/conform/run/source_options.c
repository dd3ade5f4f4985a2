#include "tools/conform/run/source_options.h"

#include <string.h>

#include "tools/common/file/replacement.h"

enum { DEFAULT_TIMEOUT = 60, MAX_TIMEOUT = 24 * 60 * 60, MOST_BITS = 32 };

SourceOptions source_options_usual(void) {
    return (SourceOptions){
        .choice.config = any_config, .timeout = DEFAULT_TIMEOUT, .subpixel_bits = BITS_UNKNOWN};
}

static bool read_color_bits(const char *text, DriverConfig *config, Problem *problem) {
    const size_t length = strlen(text);
    if (length < 3 || length > 4 || strspn(text, "12345678") < 3 ||
        strspn(text, "012345678") != length) {
        return FAIL(problem, "--color-bits takes 565, 5551, 4444, 888 or 8888, not '%s'", text);
    }
    for (size_t c = BUFFER_RED; c <= BUFFER_ALPHA; c++) {
        config->bits[c] = c < length ? text[c] - '0' : 0;
    }
    return true;
}

static bool read_number(const Invocation *invocation, int option, int32_t low, int32_t high,
                        int32_t *number, Problem *problem) {
    int64_t value = *number;
    const bool fine = option_integer(invocation, option, low, high, &value, problem);
    *number = (int32_t)value;
    return fine;
}

static bool read_target(SourceOptions *options, const Invocation *invocation, int first,
                        Problem *problem) {
    const char *const *values = invocation->values + first;
    DriverConfig *config = &options->choice.config;
    *options = source_options_usual();
    options->choice.without = values[SOURCE_WITHOUT];
    return (!values[SOURCE_COLOR_BITS] ||
            read_color_bits(values[SOURCE_COLOR_BITS], config, problem)) &&
           read_number(invocation, first + SOURCE_DEPTH_BITS, 0, MOST_BITS,
                       &config->bits[BUFFER_DEPTH], problem) &&
           read_number(invocation, first + SOURCE_STENCIL_BITS, 0, MOST_BITS,
                       &config->bits[BUFFER_STENCIL], problem);
}

static bool read_api(const char *text, DriverChoice *choice, Problem *problem) {
    if (choice->adapter) {
        return FAIL(problem, "--api chooses among EGL's contexts, and an adapter makes its own");
    }
    choice->config.api = strcmp(text, "es1") == 0 ? CONFIG_ES : CONFIG_DESKTOP;
    return choice->config.api == CONFIG_ES || strcmp(text, "gl") == 0 ||
           FAIL(problem, "--api takes gl or es1 for a live driver, not '%s'", text);
}

static bool refuse_choices(const Invocation *invocation, int first, Problem *problem) {
    for (int option = first; option <= first + SOURCE_DRIVER; option++) {
        if (invocation->values[option]) {
            return FAIL(problem, "--%s does not go with captures, which describe their own driver",
                        invocation->command->options[option].name);
        }
    }
    return true;
}

bool driver_options_read(SourceOptions *options, const Invocation *invocation, int first,
                         const char *captures, Problem *problem) {
    const char *const *values = invocation->values + first;
    if (!read_target(options, invocation, first, problem) ||
        (captures && !refuse_choices(invocation, first, problem))) {
        return false;
    }
    options->kind = captures ? SOURCE_CAPTURES : SOURCE_LIVE;
    options->folder = captures;
    options->choice.adapter = values[SOURCE_DRIVER];
    return (!values[SOURCE_DRIVER] || protect_input(values[SOURCE_DRIVER], problem)) &&
           (!values[SOURCE_API] || read_api(values[SOURCE_API], &options->choice, problem)) &&
           read_number(invocation, first + SOURCE_TIMEOUT, 1, MAX_TIMEOUT, &options->timeout,
                       problem);
}

bool device_options_read(SourceOptions *options, const Invocation *invocation, int first,
                         Problem *problem) {
    const bool fine = read_target(options, invocation, first, problem);
    const char *api = invocation->values[first + SOURCE_API];
    options->kind = SOURCE_PICTURES;
    options->api = api && strcmp(api, "gl") != 0 ? api : NULL;
    return fine;
}

static bool describe_spangl(Abilities *abilities, Problem *problem) {
    if (!abilities_from_description(abilities, "1.5", problem)) {
        return false;
    }
    for (uint16_t row = 0; row < call_name_count; row++) {
        const CallId id = call_names[row].call;
        if (strcmp(call_names[row].name, call_signatures[id].name) == 0) {
            abilities->has_call[id] = true;
            abilities->fetched_as[id] = row;
        }
    }
    memset(abilities->has_feature, true, sizeof abilities->has_feature);
    abilities->unsupplied = (EnumSet){0};
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        abilities->limits[limit] = INT32_MAX;
    }
    return true;
}

/* "es1" is short for "es1.1", also before a list of extensions. */
static bool describe_api(Abilities *abilities, const char *api, Problem *problem) {
    Path text;
    const bool is_short = strncmp(api, "es1", 3) == 0 && api[3] != '.';
    if (!path_format(&text, problem, "%s%s", is_short ? "es1.1" : "", is_short ? api + 3 : api) ||
        !abilities_from_description(abilities, text.text, problem)) {
        problem_locate(problem, "--api");
        return false;
    }
    return true;
}

bool device_facts(const SourceOptions *options, DriverFacts *facts, Problem *problem) {
    Abilities *abilities = &facts->abilities;
    DriverDescription *description = &facts->description;
    *description = driver_unknown();
    config_give_to_driver(options->choice.config, description);
    description->subpixel_bits = options->subpixel_bits;
    description->hides_alpha = options->hides_alpha;
    if (!(options->api ? describe_api(abilities, options->api, problem)
                       : describe_spangl(abilities, problem))) {
        return false;
    }
    abilities->has_feature[FEATURE_DEPTH_BUFFER] = description->depth_bits != 0;
    abilities->has_feature[FEATURE_STENCIL_BUFFER] = description->stencil_bits != 0;
    abilities->lacks_alpha = description->alpha_bits == 0;
    abilities->keeps_buffers = abilities->gives_no_answers = true;
    return !options->choice.without ||
           abilities_remove(abilities, options->choice.without, problem);
}
