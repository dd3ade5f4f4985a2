"""What the rows of the table are made of."""

from dataclasses import dataclass, field
from typing import Callable

from gl import *

TOPICS = []


@dataclass
class View:
    """A small setting, and a draw that shows a value. draw(x) keeps to the 8 by 8 pixels from x."""

    stage: list
    draw: Callable
    end: list = ()  # after both draws, for what they leave in a buffer that is not seen

    def given(self, *more):
        return View([self.stage, *more], self.draw, self.end)

    def drawing(self, draw):
        return View(self.stage, draw, self.end)


class Scope:
    """The things that each have a piece of state to themselves. A row calls its own OWNER."""

    def __init__(self, owners=(None,), stage=lambda owner: []):
        self.owners = list(owners)
        self.stage = stage  # what else it takes for this owner's value to show

    def drawn(self, owner, calls):
        return [call.replacing(lambda a: owner if a == OWNER else a) for call in flat(calls)]

    def placed(self, owner, calls):
        return self.drawn(owner, calls)


class UnitScope(Scope):
    """A row is written for unit 0, and runs with another unit selected."""

    def __init__(self, count, selectors=(glActiveTexture,), first=0):
        super().__init__(enum(f"TEXTURE{(first + unit) % count}") for unit in range(count))
        self.selectors = selectors

    def drawn(self, owner, calls):
        def moved(call):
            is_moved = owner != GL_TEXTURE0 and call.family == "glTexCoord4f"
            name = call.name.replace("glTex", "glMultiTex")
            return Call(name, (owner, *call.arguments)) if is_moved else call

        return [moved(call) for call in super().drawn(owner, calls)]

    def placed(self, owner, calls):
        def select(unit):
            return [selector(unit) for selector in self.selectors if owner != GL_TEXTURE0]

        return [select(owner), self.drawn(owner, calls), select(GL_TEXTURE0)]


@dataclass
class State:
    """One piece of state. ways.py makes its cases."""

    name: str
    set: Callable  # from a value to calls; the last of them is tried in each type variant
    values: list  # or a dictionary that names them; the view must tell all of them apart
    initial: object  # as the state tables have it, or a function of the owner; None leaves it out
    view: View
    groups: int = 0  # the attribute groups that the state tables give
    client_groups: int = 0
    scope: Scope = field(default_factory=Scope)
    bad: object = None  # a value that is an error; an enum needs none
    is_spatial: bool = False  # so that it matters which modelview matrix it meets, if any
    remake: list = None  # for a texture object's state: sets the view's texture up, once bound
    is_each_apart: bool = False  # each owner is a capability, which a driver may handle by itself
    is_crossed: bool = True  # each type variant is tried with each of its enums and owners
    only: list = None  # the ways to try, where another row of the same state has the rest

    def initial_for(self, owner):
        is_by_owner = callable(self.initial) and not isinstance(self.initial, Function)
        return self.initial(owner) if is_by_owner else self.initial


@dataclass
class Command:
    """A call that does something, which the view's draw has in it."""

    name: str
    view: View
    subject: Function = None  # is tried in each type variant
    spoil: list = None  # changes what a list must have read already; None tries no list


@dataclass
class Case:
    name: str
    calls: list


class Topic:
    """The rows of one scene."""

    def __init__(self, name):
        self.name = name
        self.rows = []
        TOPICS.append(self)

    def state(self, *arguments, **more):
        self.rows.append(State(*arguments, **more))

    def switch(self, capability, view, groups, **more):
        """A capability that starts off, and that GL_ENABLE_BIT saves too."""
        name = more.pop("name", None) or label(capability)
        values = {"on": glEnable, "off": glDisable}
        self.state(
            name,
            lambda turn: turn(capability),
            values,
            glDisable,
            view,
            groups | GL_ENABLE_BIT,
            **more,
        )

    def command(self, *arguments, **more):
        self.rows.append(Command(*arguments, **more))

    def case(self, name, *calls):
        self.rows.append(Case(name, list(calls)))


def label(*values):
    """Part of a case's name."""
    words = []
    for value in values:
        if isinstance(value, Enum):
            words.append(value.name.removeprefix("GL_"))
        elif isinstance(value, tuple):
            words.append(label(*value))
        elif value is not None:
            words.append(value if isinstance(value, str) else f"{value:g}".replace("-", "minus"))
    return "-".join(words).lower()
