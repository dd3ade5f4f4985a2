"""Says a call in each of its type variants, as the entry-point table lists them."""

import re

from gl import *

# These take the same values, but the table has them as calls of their own.
_LOOKALIKES = re.compile(r"gl(PixelStore|PixelTransfer|PixelMap|Map1|Map2)(i|f|d|fv|uiv|usv)$")

_BITS = {"byte": 8, "short": 16, "int": 32}
_REALS = {"GLfloat", "GLclampf", "GLdouble"}
_FIXED = {"GLfixed", "GLclampx"}
_COLORS = enums(
    "AMBIENT DIFFUSE SPECULAR EMISSION AMBIENT_AND_DIFFUSE LIGHT_MODEL_AMBIENT FOG_COLOR "
    "TEXTURE_ENV_COLOR TEXTURE_BORDER_COLOR"
)


def kind_of(name):
    """The same for all the calls that are variants of each other."""
    lookalike = _LOOKALIKES.match(name)
    return lookalike[1] if lookalike else (ENTRIES[name].target or ENTRIES[name]).name


def variants_of(call):
    """The names of the others that can say it."""
    takes_array = call.argument("pname") and isinstance(call.arguments[-1], tuple)
    is_level = call.argument("pname") in (GL_TEXTURE_BASE_LEVEL, GL_TEXTURE_MAX_LEVEL)
    return [
        name
        for name, entry in ENTRIES.items()
        if name != call.name and kind_of(name) == kind_of(call.name)
        if entry.command.parameters[-1].is_pointer or not takes_array
        if not is_level or entry.command.parameters[-1].base not in _FIXED  # no text has that form
    ]


def _is_normalized(call):
    if call.family == "glPixelMapfv":
        return call.arguments[0] not in (GL_PIXEL_MAP_I_TO_I, GL_PIXEL_MAP_S_TO_S)
    is_attribute = call.family in ("glColor4f", "glSecondaryColor3f", "glNormal3f")
    return is_attribute or call.argument("pname") in _COLORS


def normalized(value, base):
    """Table 2.9 backwards. An unsigned type takes the magnitude."""
    steps = 2 ** _BITS[base.removeprefix("GL").removeprefix("u")] - 1
    return round(abs(value) * steps if base.startswith("GLu") else (value * steps - 1) / 2)


def _converted(value, base, is_normalized):
    if isinstance(value, (Enum, Local)) or base in _REALS or base in ("GLenum", "GLboolean"):
        return value
    if base in _FIXED:
        return round(value * 65536)
    return normalized(value, base) if is_normalized else round(value)


def _numbers(call):
    return [n for a in call.arguments for n in (a if isinstance(a, tuple) else [a])]


def loses_fractions(call, name):
    base = ENTRIES[name].command.parameters[-1].base
    has_fraction = any(isinstance(n, float) and n != round(n) for n in _numbers(call))
    return has_fraction and base not in _REALS | _FIXED and not _is_normalized(call)


def said_as(call, name):
    """The call must have real numbers, and no fewer of them than the variant."""
    entry = ENTRIES[name]
    if entry.rule == "counted":
        return Call(name, (*call.arguments[:-1], 2, call.arguments[-1]))  # so many are static
    numbers = _numbers(call)
    if entry.rule == "transpose":
        numbers = [numbers[i % 4 * 4 + i // 4] for i in range(16)]
    arguments = []
    for parameter in entry.command.parameters:
        count = int(parameter.length) if parameter.length.isdigit() else len(numbers)
        count = count if parameter.is_pointer else 1
        base = parameter.base
        is_normalized = _is_normalized(call) and base != "GLsizei"
        values = tuple(_converted(n, base, is_normalized) for n in numbers[:count])
        arguments.append(values if parameter.is_pointer else values[0])
        del numbers[:count]
    return Call(name, tuple(arguments))
