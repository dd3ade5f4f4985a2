"""The tools' side: recording calls, making them on any driver, and the names of enums."""

from signatures import pack, unpack


def _result_member(command):
    return "p" if "*" in command.result else "i"


def record_header(table):
    for call in table.calls:
        command = call.command
        work = f"record_call({call.id}, {pack(command)})"
        if command.result != "void":
            work = f"return ({command.result}){work}.{_result_member(command)}"
        yield f"static inline {command.prototype('record_' + call.name)} {{ {work}; }}"
    yield from (f"#define {name} record_{call.name}" for name, call in table.by_name.items())


def _invocation(command):
    types = ", ".join(p.type for p in command.parameters) or "void"
    work = f"(({command.result} (*)({types}))function)({', '.join(unpack(command))})"
    return work if command.result == "void" else f"result.{_result_member(command)} = {work}"


def _invoke(table):
    by_invocation = {}
    for call in table.calls:
        by_invocation.setdefault(_invocation(call.command), []).append(call)
    yield "Argument call_invoke(CallId id, GlFunction function, const Argument *a) {"
    yield "    Argument result = {0};\n    switch (id) {"
    for invocation, calls in by_invocation.items():
        yield from (f"    case {call.id}:" for call in calls)
        yield f"        {invocation};\n        break;"
    yield "    default:\n        break;\n    }\n    return result;\n}\n"


def _enum_table(name, entries):
    yield f"const EnumName enums_by_{name}[] = {{"
    yield from (f'    {{"{enum}", {value:#x}}},' for enum, value in entries)
    yield f"}};\nconst size_t enums_by_{name}_count = {len(entries)};\n"


def tables_source(table):
    registry = table.registry
    values = {name: registry.value(e) for e in table.enums() for name in registry.spellings(e)}
    preferred = {}
    for name, value in values.items():
        if value >= 0x100 and not name.endswith(("_BIT", "ATTRIB_BITS", "_OES")):
            preferred.setdefault(value, name)
    yield '#include "tools/scenes/player/invoke.h"\n#include "tools/scenes/scene/enum_names.h"\n'
    yield from _invoke(table)
    yield from _enum_table("name", sorted(values.items()))
    yield from _enum_table("value", [(name, value) for value, name in sorted(preferred.items())])
