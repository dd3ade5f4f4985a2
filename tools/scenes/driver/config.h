/* An API and the sizes of a target's buffers: what the user asks for, or what a driver offers. */
#ifndef TOOLS_SCENES_DRIVER_CONFIG_H
#define TOOLS_SCENES_DRIVER_CONFIG_H

#include "tools/scenes/driver/description.h"

typedef enum { CONFIG_ANY_API, CONFIG_DESKTOP, CONFIG_ES } ConfigApi;

typedef enum {
    BUFFER_RED,
    BUFFER_GREEN,
    BUFFER_BLUE,
    BUFFER_ALPHA,
    BUFFER_DEPTH,
    BUFFER_STENCIL,
    BUFFER_COUNT,
} ConfigBuffer;

typedef struct DriverConfig {
    ConfigApi api;
    int32_t bits[BUFFER_COUNT]; /* each may be BITS_UNKNOWN */
} DriverConfig;

/* The first leaves everything open. The second is desktop GL on RGBA8, with 24 and 8 bits. */
extern const DriverConfig any_config, usual_config;

/* Whether they agree wherever both say something. */
bool configs_agree(DriverConfig a, DriverConfig b);

/* `config`, with what it leaves open taken from `rest`. */
DriverConfig config_filled(DriverConfig config, DriverConfig rest);

DriverConfig config_of_driver(const DriverDescription *driver);
void config_give_to_driver(DriverConfig config, DriverDescription *driver);

typedef struct ConfigText {
    char text[128];
} ConfigText;

/* As the options that ask for it: "--api es1 --color-bits 565 --depth-bits 16". */
ConfigText config_text(DriverConfig config);

/* The colour alone: "565", or "8888". */
ConfigText config_color_text(DriverConfig config);

#endif
