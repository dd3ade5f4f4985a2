"""GL as Python values: after load(), glFogf(GL_FOG_START, 2) gives a Call, and draws nothing."""

from dataclasses import dataclass

ENTRIES = {}  # the entry-point table's calls, by name


class Enum(int):
    """Equal to its value, as in C."""

    def __new__(cls, name, value):
        self = super().__new__(cls, value)
        self.name = name
        return self


@dataclass(frozen=True)
class Local:
    """A number that is known only once a case has its place: base is "x", "y" or "name"."""

    base: str
    offset: float = 0

    def __add__(self, more):
        return Local(self.base, self.offset + more)


@dataclass(frozen=True)
class Array:
    """Data whose call does not say its type. One with a name is the same memory in each call."""

    type: str
    values: tuple
    name: Local = None


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple

    @property
    def entry(self):
        return ENTRIES[self.name]

    @property
    def family(self):
        """The name of the call that stands for all of its type variants."""
        return (self.entry.target or self.entry).name

    def argument(self, name):
        names = self.entry.command.names
        return self.arguments[names.index(name)] if name in names else None

    def replacing(self, change):
        """With change(value) for each argument, and for each value of an array."""
        return Call(self.name, _mapped(change, self.arguments))


def _mapped(change, value):
    if isinstance(value, (tuple, list)):
        return tuple(_mapped(change, item) for item in value)
    return change(value)


class Function:
    def __init__(self, name):
        self.name = name
        self.count = len(ENTRIES[name].command.parameters)

    def __call__(self, *arguments):
        if len(arguments) != self.count:
            raise TypeError(f"{self.name} takes {self.count} arguments, not {len(arguments)}")
        return Call(self.name, _mapped(lambda value: value, arguments))

    def of(self, *first):
        """A function of one value, which is the last argument or a tuple of the last few."""
        is_single = self.count == len(first) + 1
        return lambda value: self(*first, value) if is_single else self(*first, *value)


def flat(calls):
    """Lists of calls may nest."""
    return [calls] if isinstance(calls, Call) else [c for part in calls for c in flat(part)]


def enum(name):
    return globals()["GL_" + name]


def enums(names):
    return [enum(name) for name in names.split()]


def load(table):
    ENTRIES.update((call.name, call) for call in table.calls)
    globals().update((name, Function(name)) for name in ENTRIES)
    for name in table.enums():
        for spelling in table.registry.spellings(name):
            globals()[spelling] = Enum(spelling, table.registry.value(name))


WIDTH, HEIGHT = 16, 8  # of a case, in pixels
LEFT, RIGHT = 0, 8  # where its two draws go
X, Y = Local("x"), Local("y")  # its corner in the window
NAME = Local("name")  # NAME + 0 to NAME + 7 name objects that no other case has
NAMES_PER_CASE = 8
OWNER = Local("owner")  # the light, face, plane or target that a piece of state belongs to
