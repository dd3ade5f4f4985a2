#include "tools/scenes/driver/config.h"

#include <stdio.h>
#include <string.h>

const DriverConfig any_config = {
    CONFIG_ANY_API,
    {BITS_UNKNOWN, BITS_UNKNOWN, BITS_UNKNOWN, BITS_UNKNOWN, BITS_UNKNOWN, BITS_UNKNOWN},
};
const DriverConfig usual_config = {CONFIG_DESKTOP, {8, 8, 8, 8, 24, 8}};

bool configs_agree(DriverConfig a, DriverConfig b) {
    const DriverConfig first = config_filled(a, b);
    const DriverConfig second = config_filled(b, a);
    return first.api == second.api && memcmp(first.bits, second.bits, sizeof first.bits) == 0;
}

DriverConfig config_filled(DriverConfig config, DriverConfig rest) {
    config.api = config.api == CONFIG_ANY_API ? rest.api : config.api;
    for (int i = 0; i < BUFFER_COUNT; i++) {
        config.bits[i] = config.bits[i] == BITS_UNKNOWN ? rest.bits[i] : config.bits[i];
    }
    return config;
}

DriverConfig config_of_driver(const DriverDescription *driver) {
    const ConfigApi api = strstr(driver->version, "OpenGL ES") ? CONFIG_ES : CONFIG_DESKTOP;
    return (DriverConfig){*driver->version ? api : CONFIG_ANY_API,
                          {driver->red_bits, driver->green_bits, driver->blue_bits,
                           driver->alpha_bits, driver->depth_bits, driver->stencil_bits}};
}

void config_give_to_driver(DriverConfig config, DriverDescription *driver) {
    driver->red_bits = config.bits[BUFFER_RED];
    driver->green_bits = config.bits[BUFFER_GREEN];
    driver->blue_bits = config.bits[BUFFER_BLUE];
    driver->alpha_bits = config.bits[BUFFER_ALPHA];
    driver->depth_bits = config.bits[BUFFER_DEPTH];
    driver->stencil_bits = config.bits[BUFFER_STENCIL];
}

ConfigText config_color_text(DriverConfig config) {
    const int32_t *bits = config.bits;
    ConfigText color;
    snprintf(color.text, sizeof color.text, bits[BUFFER_ALPHA] > 0 ? "%d%d%d%d" : "%d%d%d",
             bits[BUFFER_RED], bits[BUFFER_GREEN], bits[BUFFER_BLUE], bits[BUFFER_ALPHA]);
    return color;
}

static void add_option(ConfigText *options, const char *name, const char *value) {
    const size_t length = strlen(options->text);
    snprintf(options->text + length, sizeof options->text - length, "%s--%s %.16s",
             length ? " " : "", name, value);
}

static void add_bits(ConfigText *options, const char *name, int32_t bits) {
    char number[16];
    snprintf(number, sizeof number, "%d", bits);
    if (bits != BITS_UNKNOWN) {
        add_option(options, name, number);
    }
}

ConfigText config_text(DriverConfig config) {
    ConfigText options = {""};
    if (config.api != CONFIG_ANY_API) {
        add_option(&options, "api", config.api == CONFIG_ES ? "es1" : "gl");
    }
    if (config.bits[BUFFER_RED] != BITS_UNKNOWN) {
        add_option(&options, "color-bits", config_color_text(config).text);
    }
    add_bits(&options, "depth-bits", config.bits[BUFFER_DEPTH]);
    add_bits(&options, "stencil-bits", config.bits[BUFFER_STENCIL]);
    return options;
}
