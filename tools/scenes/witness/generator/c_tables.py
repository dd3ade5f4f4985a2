"""Writes scenes as the tables that tools/scenes/witness/tables.h declares."""

import re

from gl import *
from signatures import TYPES, member

_BASES = {
    GL_BYTE: "GLbyte",
    GL_SHORT: "GLshort",
    GL_UNSIGNED_SHORT: "GLushort",
    GL_INT: "GLint",
    GL_UNSIGNED_INT: "GLuint",
    GL_FLOAT: "GLfloat",
    GL_DOUBLE: "GLdouble",
    GL_FIXED: "GLfixed",
}


def base_of(type_enum):
    """The C type that holds a GL_FLOAT, a GL_UNSIGNED_SHORT_5_6_5 and so on."""
    packed = re.match(r"GL_(UNSIGNED_SHORT|UNSIGNED_INT)_", type_enum.name)
    return _BASES.get(enum(packed[1]) if packed else type_enum, "GLubyte")


def _literal(value, base):
    if base in ("GLfloat", "GLclampf", "GLdouble"):
        return repr(float(value)) + "f" * (base != "GLdouble")
    if value != int(value):
        raise SystemExit(f"{value} is no {base}")
    return str(int(value))


class Pool(dict):
    """Numbers each distinct item once."""

    def number(self, item):
        return self.setdefault(item, len(self))


class Tables:
    def __init__(self):
        self.arrays, self.steps = Pool(), Pool()

    def _argument(self, call, parameter, value):
        if isinstance(value, tuple):
            is_typed = parameter.base != "void"
            value = Array(parameter.base if is_typed else base_of(call.argument("type")), value)
        if isinstance(value, Array):
            return f"{{.array = &arrays[{self.arrays.number(value)}]}}"
        if parameter.is_pointer:
            return f"{{.value.i = {value or 0}}}"
        return f"{{.value.{member(parameter)} = {_literal(value, parameter.base)}}}"

    def step(self, call):
        pairs = zip(call.entry.command.parameters, call.arguments)
        arguments = ", ".join(self._argument(call, p, value) for p, value in pairs)
        array = f"(const WitnessArgument[]){{{arguments}}}" if arguments else "NULL"
        return self.steps.number(f"{{{call.entry.id}, {array}}}")


def _array(array):
    values = ",".join(_literal(value, array.type) for value in array.values)
    value_type = TYPES.get(array.type, array.type[2:].upper())
    data = f"(const {array.type}[]){{{values}}}" if any(array.values) else "NULL"
    return f"{{VALUE_{value_type}, {len(array.values)} * sizeof({array.type}), {data}}}"


def _scene(page, tables):
    steps = ",".join(str(tables.step(call)) for call in page.calls)
    cases = ", ".join(f'"{name}"' for name in page.cases)
    return (
        f'{{"{page.name}", {{{page.size[0]}, {page.size[1]}}}, {WIDTH}, {HEIGHT},\n'
        f"  {len(page.cases)}, (const char *const[]){{{cases}}},\n"
        f"  {len(page.calls)}, (const uint16_t[]){{{steps}}}}}"
    )


def source(pages):
    tables = Tables()
    scenes = [_scene(page, tables) for page in pages]
    yield '#include "tools/scenes/witness/tables.h"'
    for declaration, rows in [
        ("static const WitnessArray arrays", map(_array, tables.arrays)),
        ("const WitnessStep witness_steps", tables.steps),
        ("const WitnessScene witness_scenes", scenes),
    ]:
        yield f"{declaration}[] = {{"
        yield from (row + "," for row in rows)
        yield "};"
    yield "const WitnessArray *const witness_arrays = arrays;"
    yield f"const size_t witness_array_count = {len(tables.arrays)};"
    yield f"const size_t witness_scene_count = {len(scenes)};"
