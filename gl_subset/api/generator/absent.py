"""The functions that stand for the calls that spangl lacks (gl_subset/entry/absent.h)."""

from name_hash import slots_source


def _switch(head, values):
    """A table of pointers would cost a relocation for each, whenever a library is loaded."""
    yield f"static {head}(int row) {{\n    switch (row) {{"
    yield from (f"    case {row}: return {value};" for row, value in enumerate(values))
    yield "    default: return NULL;\n    }\n}\n"


def _source(finder, names):
    """A caller cleans up its own arguments, so one prototype serves for all of them."""
    yield '#include "gl_subset/entry/absent.h"\n#include "gl_subset/signature/name_hash.h"\n'
    for name in names:
        yield f'static intptr_t absent_{name}(void) {{ return dispatch_absent("{name}"); }}'
    yield from _switch("const char *name_of", [f'"{name}"' for name in names])
    yield from _switch("GlFunction function_of", [f"(GlFunction)absent_{name}" for name in names])
    yield "static " + slots_source("slots", names)
    yield f"\nGlFunction {finder}(const char *name) {{"
    yield "    return function_of(name_hash_find(slots, name_of, name));\n}"


def well_known_source(table):
    return _source("absent_find_well_known", table.absent)


def other_source(table):
    names = table.registry.command_names - set(table.by_name) - set(table.absent)
    return _source("absent_find_other", sorted(names))
