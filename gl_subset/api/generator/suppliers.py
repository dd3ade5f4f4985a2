"""Which versions and extensions supply the table's calls and enums (abilities/suppliers.h)."""

import re

# gl.xml has ES 1.0 and 1.1 as one. These are the calls that only 1.1 has, apart from those of the
# features that abilities/feature.c dates.
SINCE_ES_1_1 = re.compile(
    r"gl(Color4ub|TexEnviv?|TexParameter(iv?|[fx]v)|ClipPlane[fx]|PointParameter[fx]v?|\w*Buffer\w*"
    r"|Is\w+|Get(?!Error|Integerv|String)\w+)"
)
FIRST_ENUM = 0x100  # the values below have many meanings each


def _es_versions(registry):
    name = "GL_VERSION_ES_CM_1_0"
    enums = registry.required(name, "enum")
    for profile, api in (("common", "GL_API_ES"), ("lite", "GL_API_ES_LITE")):
        calls = registry.supplied(name, "command", "gles1", profile)
        later = [call for call in calls if SINCE_ES_1_1.fullmatch(call)]
        yield None, api, 10, [call for call in calls if call not in later], enums
        yield None, api, 11, later, []


def _suppliers(table):
    """Each is an extension's name or None, an API, a version or 0, calls and enums."""
    registry = table.registry
    for name, number in registry.versions("gl"):
        supplied = (registry.supplied(name, kind, "gl") for kind in ("command", "enum"))
        yield None, "GL_API_DESKTOP", number, *supplied
    yield from _es_versions(registry)
    for api, constant in (("gl", "GL_API_DESKTOP"), ("gles1", "GL_API_ES")):
        for name in registry.extensions(api):
            # Other extensions give old enums new uses, and so say nothing of the old uses.
            is_known = name in table.interfaces or name == "GL_ARB_imaging"
            enums = registry.supplied(name, "enum", api) if is_known else []
            yield name, constant, 0, registry.supplied(name, "command", api), enums


def _enum_values(registry, names):
    return {value for value in map(registry.value, names) if FIRST_ENUM <= value <= 0xFFFF}


def source(table):
    known = _enum_values(table.registry, table.enums())
    rows = []
    for extension, api, version, calls, enums in _suppliers(table):
        names = "".join(f'"{name}", ' for name in calls if name in table.by_name)
        values = "".join(f"{v:#x}, " for v in sorted(_enum_values(table.registry, enums) & known))
        title = f'"{extension}"' if extension else "NULL"
        lists = f"(const char *const[]){{{names}NULL}}, (const uint16_t[]){{{values}0}}"
        if names or values:
            rows.append(f"    {{{title}, {api}, {version}, {lists}}},")
    yield '#include "tools/scenes/abilities/suppliers.h"\n\nconst Supplier suppliers[] = {'
    yield from rows
    yield f"}};\n\nconst size_t supplier_count = {len(rows)};"
