"""Describes each call as data, for display lists and scenes (gl_subset/signature/signature.h)."""

from name_hash import slots_source

TYPES = {"GLclampf": "FLOAT", "GLclampx": "FIXED", "GLsizeiptr": "INTPTR", "GLsizei": "INT"}
MEMBERS = {"GLfloat": "f", "GLclampf": "f", "GLdouble": "d"}


def member(parameter):
    """Of the Argument union."""
    return "p" if parameter.is_pointer else MEMBERS.get(parameter.base, "i")


def pack(command):
    values = ", ".join(f"{{.{member(p)} = {p.name}}}" for p in command.parameters)
    return f"(const Argument[]){{{values or '{0}'}}}"


def unpack(command):
    return [f"({p.type})a[{i}].{member(p)}" for i, p in enumerate(command.parameters)]


def data_of(call, parameter):
    """The DataKind of a parameter, and the number that goes with it."""
    names = call.command.names
    if not parameter.is_pointer:
        return "NONE", 0
    if parameter.name in call.data:
        return call.data[parameter.name], 0
    if parameter.length.isdigit():
        return "FIXED", int(parameter.length)
    if parameter.length in names:
        return "COUNTED", names.index(parameter.length)
    if parameter.length == "COMPSIZE(pname)":
        return "PARAMETER", 0
    raise SystemExit(f"entry_points.txt: give the size of {call.name}'s {parameter.name}")


def _parameter(call, p):
    element = "POINTER" if p.type.count("*") > 1 else TYPES.get(p.base, p.base.upper())
    kind, number = data_of(call, p)
    fields = f"VALUE_{element.removeprefix('GL')}, DATA_{kind}, {number}, {int(p.is_output)}"
    return f'    {{"{p.name}", {fields}}},'


def _flags(call):
    flags = ["CALL_NOW"] * ("now" in call.flags)
    flags += ["CALL_INSIDE_BEGIN"] * ("begin" in call.flags)
    flags += ["CALL_IN_ES"] * (call.in_es or call.serves_es)
    flags += ["CALL_RETURNS"] * (call.command.result != "void")
    return " | ".join(flags) or "0"


def header(table):
    yield "typedef enum {"
    yield from (f"    {call.id}," for call in table.calls)
    yield "    CALL_COUNT\n} CallId;"


def source(table):
    yield '#include "gl_subset/signature/signature.h"\n'
    yield "static const Parameter parameters[] = {"
    yield from (_parameter(call, p) for call in table.calls for p in call.command.parameters)
    yield "};\n\nconst Signature call_signatures[CALL_COUNT] = {"
    first = 0
    for call in table.calls:
        count = len(call.command.parameters)
        target = (call.target or call).id
        yield f'    {{"{call.name}", parameters + {first}, {count}, {_flags(call)}, {target}}},'
        first += count
    yield "};\n\nconst CallName call_names[] = {"
    yield from (f'    {{"{name}", {call.id}}},' for name, call in sorted(table.by_name.items()))
    yield f"}};\n\nconst size_t call_name_count = {len(table.by_name)};"
    yield slots_source("call_name_slots", sorted(table.by_name))
