"""What Khronos's gl.xml says about commands and enums."""

import re
from dataclasses import dataclass
from xml.etree import ElementTree


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str  # as C spells it: "const GLfloat *"
    base: str  # without qualifiers and stars: "GLfloat"
    length: str  # of a pointer's data, in gl.xml's notation

    @property
    def is_pointer(self):
        return "*" in self.type

    @property
    def is_output(self):
        return self.is_pointer and not self.type.startswith("const")

    def __str__(self):
        return f"{self.type}{'' if self.is_pointer else ' '}{self.name}"


@dataclass(frozen=True)
class Command:
    name: str
    result: str
    parameters: tuple

    def prototype(self, name=None, first=None):
        parameters = ([first] if first else []) + [str(p) for p in self.parameters]
        return f"{self.result} {name or self.name}({', '.join(parameters) or 'void'})"

    @property
    def names(self):
        return [p.name for p in self.parameters]


def _type_of(element):
    return "".join(element.itertext()).removesuffix(element.findtext("name")).strip()


def _command(element):
    parameters = tuple(
        Parameter(
            p.findtext("name"),
            _type_of(p),
            p.findtext("ptype") or "void",
            p.get("len", ""),
        )
        for p in element.findall("param")
    )
    return Command(element.findtext("proto/name"), _type_of(element.find("proto")), parameters)


class Registry:
    def __init__(self, path):
        root = ElementTree.parse(path).getroot()
        self._commands = {c.findtext("proto/name"): c for c in root.findall("commands/command")}
        self._enums = {e.get("name"): e for e in root.findall("enums/enum")}
        interfaces = root.findall("feature") + root.findall("extensions/extension")
        self._interfaces = {i.get("name"): i for i in interfaces}

    @property
    def command_names(self):
        return set(self._commands)

    def command(self, name):
        return _command(self._commands[name])

    def value(self, enum):
        return int(self._enums[enum].get("value"), 0)

    def spellings(self, enum):
        """An extension's enum may have lost its suffix in a later version of GL."""
        bare = re.sub(r"_(ARB|EXT|SGIS)$", "", enum)
        is_same = bare in self._enums and self.value(bare) == self.value(enum)
        return [bare, enum] if is_same else [enum]

    def versions(self, api):
        """Each one's name and number, which is 15 for 1.5."""
        found = (i for i in self._interfaces.values() if i.get("api") == api)
        return [(i.get("name"), int(i.get("number").replace(".", ""))) for i in found]

    def extensions(self, api):
        return [n for n, i in self._interfaces.items() if api in i.get("supported", "").split("|")]

    def supplied(self, interface, kind, api, profile=None):
        """The names of the commands or enums of a version or an extension."""
        return [
            item.get("name")
            for block in self._interfaces[interface].findall("require")
            if block.get("api") in (None, api)
            if profile is None or block.get("profile") in (None, profile)
            for item in block.findall(kind)
        ]

    def required(self, interface, kind):
        """The same, in the API that the interface's name suggests."""
        return self.supplied(interface, kind, "gles1" if is_es(interface) else "gl")


def is_es(interface):
    return "_OES_" in interface or "_ES_" in interface
