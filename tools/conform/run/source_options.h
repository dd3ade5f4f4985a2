/* The options that choose a driver, or describe a device that is out of reach. */
#ifndef TOOLS_CONFORM_RUN_SOURCE_OPTIONS_H
#define TOOLS_CONFORM_RUN_SOURCE_OPTIONS_H

#include "tools/common/basics/command.h"
#include "tools/scenes/driver/driver.h"

/* Each is counted from the place that a command gives them among its own. */
enum {
    SOURCE_API,
    SOURCE_COLOR_BITS,
    SOURCE_DEPTH_BITS,
    SOURCE_STENCIL_BITS,
    SOURCE_WITHOUT,
    DEVICE_OPTION_COUNT,
    SOURCE_DRIVER = DEVICE_OPTION_COUNT,
    SOURCE_TIMEOUT,
    DRIVER_OPTION_COUNT,
};

/* clang-format off */
#define TARGET_OPTIONS(first) \
    [(first) + SOURCE_COLOR_BITS] = {"color-bits", "BITS", "565, 5551, 4444, 888 or 8888", 0}, \
    [(first) + SOURCE_DEPTH_BITS] = {"depth-bits", "N", "0, 16, 24 or 32", 0}, \
    [(first) + SOURCE_STENCIL_BITS] = {"stencil-bits", "N", "0 or 8", 0}, \
    [(first) + SOURCE_WITHOUT] = {"without", "LIST", "calls or features that it is not to have", 0}

#define DEVICE_OPTIONS(first) \
    [(first) + SOURCE_API] = {"api", "API", "the device's: gl (default), es1, 1.1, 1.5, ...", 0}, \
    TARGET_OPTIONS(first)

#define DRIVER_OPTIONS(first) \
    [(first) + SOURCE_API] = {"api", "API", "ask EGL for gl (default) or es1", 0}, \
    TARGET_OPTIONS(first), \
    [(first) + SOURCE_DRIVER] = {"driver", "FILE", "an adapter to use in place of EGL", 0}, \
    [(first) + SOURCE_TIMEOUT] = {"timeout", "SECONDS", "after which the driver has hung (default 60)", 0}
/* clang-format on */

typedef enum { SOURCE_LIVE, SOURCE_CAPTURES, SOURCE_PICTURES } SourceKind;

typedef struct SourceOptions {
    SourceKind kind;
    DriverChoice choice;
    int32_t timeout;

    /* The caller sets the folder, unless the driver is live. */
    const char *folder;
    /* Of a device. The caller may set the last three. */
    const char *api; /* or NULL */
    int32_t subpixel_bits;
    bool is_flipped;  /* its pictures have the bottom row first */
    bool hides_alpha; /* they have lost their alpha */
} SourceOptions;

/* The system's driver, as it is with no options. */
SourceOptions source_options_usual(void);

/* Reads DRIVER_OPTIONS(first). With a folder of `captures` there is no driver for them to choose,
 * and they are refused. */
bool driver_options_read(SourceOptions *options, const Invocation *invocation, int first,
                         const char *captures, Problem *problem);

/* Reads DEVICE_OPTIONS(first), for SOURCE_PICTURES. */
bool device_options_read(SourceOptions *options, const Invocation *invocation, int first,
                         Problem *problem);

/* What the options say of a device. Unless they name an API, it has all that spangl has. */
bool device_facts(const SourceOptions *options, DriverFacts *facts, Problem *problem);

#endif
