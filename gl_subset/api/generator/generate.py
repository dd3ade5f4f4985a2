"""Writes the C that follows from the entry-point table: generate.py GL_XML TABLE FOLDER."""

import sys
from pathlib import Path

import absent
import exports
import scenes
import signatures
import suppliers
from registry import Registry
from table import Table

OUTPUTS = {
    "gl_opengl.h": exports.opengl_header,
    "gl_calls.h": exports.calls_header,
    "gl_call_ids.h": signatures.header,
    "gl_exports.c": exports.exports_source,
    "gl_execute.c": exports.execute_source,
    "gl_absent.c": absent.well_known_source,
    "gl_absent_others.c": absent.other_source,
    "gl_es_enums.c": exports.es_enums_source,
    "gl_signatures.c": signatures.source,
    "gl_record.h": scenes.record_header,
    "gl_scene_tables.c": scenes.tables_source,
    "gl_suppliers.c": suppliers.source,
}


def write(path, lines):
    """A file that would not change keeps its date, so that make rebuilds nothing for it."""
    text = "\n".join(["/* Generated from gl_subset/api/entry_points.txt. */", *lines, ""])
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


def main(registry_path, table_path, folder):
    table = Table(table_path, Registry(registry_path))
    for name, generate in OUTPUTS.items():
        write(Path(folder, name), generate(table))


if __name__ == "__main__":
    main(*sys.argv[1:])
