"""The driver's side: prototypes, the exported functions, and the replay of a stored call."""

from registry import is_es
from signatures import data_of, pack, unpack
from variants import RULES

CONTEXT = "Context *context"
# These cannot be given a wrong argument, so they skip storing their name for error messages.
UNNAMED = {"glVertex4f", "glColor4f", "glSecondaryColor3f", "glNormal3f", "glTexCoord4f"}


def _function(head, statements):
    return "\n".join([head + " {", *("    " + line for line in statements), "}\n"])


def _implementation(call, arguments):
    return f"gl_{call.stem}({', '.join(['context', *arguments])})"


def opengl_header(table):
    """What <GL/gl.h> lacks."""
    for name in table.enums([i for i in table.interfaces if is_es(i)]):
        if name.endswith("_OES"):
            yield f"#ifndef {name}\n#define {name} 0x{table.registry.value(name):04X}\n#endif"
    versions = [f"GL_VERSION_1_{minor}" for minor in range(4)] + ["GL_ARB_multitexture"]
    declared = {name for v in versions for name in table.registry.required(v, "command")}
    for call in table.calls:
        for command in [call.command, *call.aliases]:
            if command.name not in declared:
                yield f"GLAPI {command.prototype()};"


def calls_header(table):
    """Without parameter names, which are the implementation's to choose."""
    for call in table.implemented:
        if "inline" not in call.flags:
            types = ", ".join(["Context *"] + [p.type for p in call.command.parameters])
            yield f"{call.command.result} gl_{call.stem}({types});"


def _null_guard(call):
    """A pointer to a known number of values is the one kind that no implementation checks."""
    pointers = [p for p in call.command.parameters if data_of(call, p)[0] in ("FIXED", "PARAMETER")]
    return [f"if (!{p.name}) return;" for p in pointers]


def _es_guard(call):
    """For a form that ES lacks, of a call that it has: the gate lets that call through."""
    if call.in_es or not (call.target or call).serves_es:
        return []
    assert call.command.result == "void"
    is_es_current = "current_context && current_context->dispatch.gates & GATE_ES"
    return [f"if (__builtin_expect({is_es_current}, 0)) {{ es_refuse({call.id}); return; }}"]


def _gates(call):
    gates = ["GATE_COMPILING"] * ("now" not in call.flags)
    gates += ["GATE_INSIDE_BEGIN"] * ("begin" not in call.flags)
    gates += ["GATE_ES"] * (call.is_checked_in_es or not call.serves_es)
    gates += ["GATE_TRACED"] * (call.command.result == "void")
    return " | ".join(gates)


def _entry(call, has_variants):
    """The checks that every form of a call shares, then the call."""
    command = call.command
    returns = command.result != "void"
    divert = f"dispatch_divert({call.id}, called, {pack(command)});"
    per_vertex = {"begin", "plain"} <= call.flags
    if per_vertex:  # A function of its own keeps the stack frame off the fast path.
        head = command.prototype(f"divert_{call.stem}", "const char *called")
        yield _function("static __attribute__((noinline)) " + head, [divert])
        divert = f"divert_{call.stem}({', '.join(['called', *command.names])});"
    work = [f"{command.result} result = " * returns + _implementation(call, command.names) + ";"]
    if "plain" not in call.flags:
        work.insert(0, "const FloatMode callers = float_mode_enter();")
        work.append("float_mode_leave(callers);")
    statements = [
        CONTEXT + " = current_context;",
        f"if (__builtin_expect(!context || context->dispatch.gates & ({_gates(call)}), 0)) {{",
        "    " + divert,
        "    return 0;" if returns else "    return;",
        "}",
        *["context->dispatch.call = called;"] * (call.name not in UNNAMED),
        *work,
        *["return result;"] * returns,
    ]
    linkage = "__attribute__((noinline))" if has_variants and not per_vertex else "inline"
    head = command.prototype(f"enter_{call.stem}", "const char *called")
    yield _function(f"static {linkage} {head}", statements)


def _export(call):
    before, arguments, after = RULES[call.rule](call) if call.rule else ([], call.command.names, [])
    name = f'"{call.name}"'
    enter = f"enter_{(call.target or call).stem}({', '.join([name, *arguments])});"
    enter = "return " * (call.command.result != "void") + enter
    guards = [*_es_guard(call), *_null_guard(call)]
    yield _function(call.command.prototype(), [*guards, *before, enter, *after])
    for alias in call.aliases:
        yield f'{alias.prototype()} __attribute__((alias("{call.name}")));\n'


def _includes(table, *headers):
    yield from (f'#include "{header}"' for header in (*headers, *table.includes))
    yield ""


def exports_source(table):
    names = ("api/convert", "api/parameter", "commands/vertex/arrays", "context/calls",
             "entry/dispatch", "entry/divert", "entry/es_limits")
    headers = [f"gl_subset/{name}.h" for name in names]
    yield from _includes(table, *headers, "backend/float_mode.h")
    yield "/* glTexImage3DEXT has a GLenum for a GLint, and <GL/gl.h> has m[16] for *m. */"
    yield '#ifndef __clang__\n#pragma GCC diagnostic ignored "-Wattribute-alias"'
    yield '#pragma GCC diagnostic ignored "-Warray-parameter"\n#endif\n'
    targets = {call.target.name for call in table.calls if call.target}
    for call in table.calls:
        if not call.target:
            yield from _entry(call, call.name in targets)
        yield from _export(call)
    yield "const GlFunction dispatch_functions[CALL_COUNT] = {"
    yield from (f"    (GlFunction){call.name}," for call in table.calls)
    yield "};"


def execute_source(table):
    yield from _includes(table, "gl_subset/context/calls.h", "gl_subset/commands/list/replay.h")
    yield "void dispatch_execute(Context *context, CallId call, const Argument *a) {"
    yield "    switch (call) {"
    for call in table.implemented:
        if call.command.result == "void":
            yield f"    case {call.id}: {_implementation(call, unpack(call.command))}; break;"
    yield "    default: break;\n    }\n}"


def es_enums_source(table):
    names = table.enums(table.es_interfaces)
    values = sorted({table.registry.value(name) for name in names})
    yield '#include "gl_subset/entry/es_limits.h"\n\nconst GLenum es_enums[] = {'
    yield from (f"    {value:#x}," for value in values)
    yield f"}};\n\nconst size_t es_enum_count = {len(values)};"
