/* Writes one number as C, so that it reads back as the same. */
#ifndef TOOLS_SCENES_TEXT_SCALAR_WRITER_H
#define TOOLS_SCENES_TEXT_SCALAR_WRITER_H

#include <stdio.h>

#include "gl_subset/signature/signature.h"

void write_number(ValueType type, Argument value, FILE *stream);

/* An argument, by its name if it has one. */
void write_scalar(const Parameter *parameter, Argument value, FILE *stream);

#endif
