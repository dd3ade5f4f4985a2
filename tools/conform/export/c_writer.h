/* A script as C99 for any compiler: its arrays are static, and its functions are short. */
#ifndef TOOLS_CONFORM_EXPORT_C_WRITER_H
#define TOOLS_CONFORM_EXPORT_C_WRITER_H

#include <stdio.h>

#include "tools/scenes/abilities/abilities.h"
#include "tools/scenes/driver/script.h"

/* Defines `void NAME(void)`, to follow GL's header, once in a file. It supplies the enums that the
 * header may lack, and makes each call under the name that the driver has for it. `finder` is NULL
 * for calls that are linked, or else names a function that gives a call by its name. */
bool script_write_c(const Script *script, const Abilities *abilities, const char *name,
                    const char *finder, FILE *stream, Problem *problem);

#endif
