"""Writes the scenes that follow from the table of witnesses: generate.py GL_XML ENTRY_POINTS OUTPUT."""

import importlib
import sys
from pathlib import Path

ROWS = Path(__file__).parent.parent / "table"


def main(registry_path, table_path, output):
    sys.path += [str(ROWS), str(Path(table_path).parent / "generator")]
    load = importlib.import_module  # all but the first three need GL's names as they load
    load("gl").load(load("table").Table(table_path, load("registry").Registry(registry_path)))
    for path in sorted(ROWS.glob("*.py")):
        load(path.stem)
    witness = load("witness")
    topics = sorted(witness.TOPICS, key=lambda topic: topic.name)
    states = [row for topic in topics for row in topic.rows if isinstance(row, witness.State)]
    pages = load("layout").pages_of(topics, load("undo").Undoer(states))
    lines = ["/* Generated from tools/scenes/witness/table/. */", *load("c_tables").source(pages)]
    Path(output).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
