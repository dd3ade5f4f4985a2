"""Holds every #include to the table of layers in docs/architecture.md.

A folder may include itself, the folders that its row names, and whatever those may include. A row
names only rows above it, so no folders form a cycle. Nor may any files, counting a source and its
header as one.
"""

import argparse
import fnmatch
import graphlib
import os
import re
import sys
from pathlib import Path

ROW = re.compile(r"^\| `([\w/]+)/` \|[^|]*\|([^|]*)\|$", re.MULTILINE)
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">]+)[">]', re.MULTILINE)
FREE_FOLDERS = ("tests", "bench", "examples", "build")  # the first three may include anything

# Headers from outside the project, and the only folders that may use them.
OUTSIDE = {
    "GL/*": ("gl_subset*", "tools/*"),
    "EGL/*": ("gl_subset/winsys*", "tools/*"),
    "X11/*": ("gl_subset/winsys*",),
    "png.h": ("tools/common/picture",),
    "SDL*": ("tools/viewer", "tools/blend"),
}


def read_layers(page):
    """Maps each folder to the set that it may include."""
    section = page.read_text(encoding="utf-8").partition("\n## Layers\n")[2].partition("\n## ")[0]
    layers = {}
    for folder, cell in ROW.findall(section):
        allowed = {folder}
        for pattern in re.findall(r"`([^`]+)`", cell):
            named = fnmatch.filter(layers, pattern.rstrip("/"))
            if not named:
                sys.exit(f"{page}: {folder}/ names {pattern}, which is no row above it")
            allowed.update(*(layers[name] for name in named))
        layers[folder] = allowed
    return layers


def includes(root, source):
    """Yields each line's number, the name as it is written, and the project's file or None."""
    text = (root / source).read_text(encoding="utf-8")
    for match in INCLUDE.finditer(text):
        paths = (Path(os.path.normpath(base / match[1])) for base in (source.parent, Path()))
        found = next((path for path in paths if (root / path).is_file()), None)
        yield text.count("\n", 0, match.start()) + 1, match[1], found


def may_use_outside(folder, name):
    return all(any(fnmatch.fnmatch(folder, user) for user in users)
               for pattern, users in OUTSIDE.items() if fnmatch.fnmatch(name, pattern))


def find_faults(root):
    layers = read_layers(root / "docs/architecture.md")
    paths = sorted(path.relative_to(root) for path in root.glob("*/**/*.[ch]"))
    sources = [path for path in paths if path.parts[0] not in FREE_FOLDERS]
    folders = {str(source.parent) for source in sources}
    yield from (f"{folder}/ has no row" for folder in sorted(folders - set(layers)))
    yield from (f"{folder}/ has a row, but no code" for folder in sorted(set(layers) - folders))
    uses = {}
    for source in sources:
        folder, unit = str(source.parent), source.with_suffix("")
        for line, name, found in includes(root, source):
            if not (str(found.parent) in layers.get(folder, ()) if found
                    else may_use_outside(folder, name)):
                yield f"{source}:{line}: {folder}/ may not include {name}"
            if found and found.with_suffix("") != unit:
                uses.setdefault(unit, set()).add(found.with_suffix(""))
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as cycle:
        yield "these include each other: " + " -> ".join(map(str, reversed(cycle.args[1])))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, nargs="?", default=Path(__file__).parent.parent)
    faults = list(find_faults(parser.parse_args().root))
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
