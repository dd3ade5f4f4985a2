"""Reads entry_points.txt, and checks it against the registry."""

import re
from dataclasses import dataclass, field

from registry import Command, is_es

FLAGS = {"now", "begin", "plain", "inline"}


@dataclass
class Call:
    """An entry point with a signature of its own: an implemented call, or a variant of one."""

    command: Command
    flags: set
    data: dict  # pointer name -> DataKind, where the table gives one
    target: "Call" = None  # what a variant is converted to
    rule: str = None
    aliases: list = field(default_factory=list)
    in_es: bool = False
    serves_es: bool = False  # ES has it, or a variant of it

    @property
    def name(self):
        return self.command.name

    @property
    def stem(self):
        """glTexImage2D gives tex_image_2d, and glVertex4f gives vertex4f."""
        words = re.sub(r"(\d)D$", r"_\1d", self.name[2:])
        return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", words).lower()

    @property
    def is_checked_in_es(self):
        """Whether an ES context has the call, but with fewer enums."""
        takes_enum = any(p.type == "GLenum" for p in self.command.parameters)
        return self.serves_es and takes_enum and self.command.result == "void"

    @property
    def id(self):
        return "CALL_" + self.stem.upper()


def expand(words):
    """Brace expansion, as in the shell."""
    for word in words:
        match = re.search(r"\{(.*?)\}", word)
        if match:
            yield from expand(word.replace(match[0], part, 1) for part in match[1].split(","))
        else:
            yield word


def _rows(path):
    with open(path, encoding="utf-8") as file:
        text = re.sub(r"#.*", "", file.read())
    return [row for row in re.sub(r"\n +", " ", text).splitlines() if row.strip()]


class Table:
    def __init__(self, path, registry):
        self.registry = registry
        self.calls = []
        self.by_name = {}
        self.interfaces = []
        self.es_interfaces = []
        self.includes = []
        self._absent = []
        for row in _rows(path):
            first, *rest = row.split()
            if first == "require":
                self.interfaces += expand(rest)
                self.es_interfaces += filter(is_es, expand(rest))
            elif first == "unadvertised":
                self.interfaces += expand(rest)
            elif first == "absent":
                self._absent += expand(rest)
            elif first == "include":
                self.includes += rest
            else:
                self._add_row(row)
        for interface in self.interfaces:
            self._require(interface)

    @property
    def implemented(self):
        return [call for call in self.calls if not call.target]

    @property
    def absent(self):
        names = {name for i in self._absent for name in self.registry.required(i, "command")}
        return sorted(names - set(self.by_name))

    def _add(self, call):
        if call.name in self.by_name:
            raise SystemExit(f"entry_points.txt: {call.name} is listed twice")
        self.calls.append(call)
        self.by_name[call.name] = call
        return call

    def _add_alias(self, name, call):
        call.aliases.append(self.registry.command(name))
        self.by_name[name] = call

    def _add_row(self, row):
        (pattern, *words), *rules = (part.split() for part in row.split("<"))
        data = dict(word.split("=") for word in words if "=" in word)
        flags = {word for word in words if "=" not in word}
        if flags - FLAGS:
            raise SystemExit(f"entry_points.txt: {pattern} has unknown flags {flags - FLAGS}")
        for name in expand([pattern]):
            call = self._add(Call(self.registry.command(name), flags, data))
            for rule, *patterns in rules:
                for variant in expand(patterns):
                    if rule == "alias":
                        self._add_alias(variant, call)
                    elif variant != name:
                        self._add(Call(self.registry.command(variant), flags, data, call, rule))

    def _require(self, interface):
        for name in self.registry.required(interface, "command"):
            if name not in self.by_name:
                bare = re.sub(r"(ARB|EXT|OES)$", "", name)
                if bare not in self.by_name:
                    raise SystemExit(f"entry_points.txt: {interface} needs {name}")
                self._add_alias(name, self.by_name[bare])
            call = self.by_name[name]
            call.in_es |= interface in self.es_interfaces
            (call.target or call).serves_es |= call.in_es

    def enums(self, interfaces=None):
        """Names in the table's order, so that a value's core name comes first."""
        found = (self.registry.required(i, "enum") for i in interfaces or self.interfaces)
        return list(dict.fromkeys(name for names in found for name in names))
