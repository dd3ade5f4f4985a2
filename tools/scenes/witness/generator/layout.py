"""Makes scenes of the table: one for each topic, then those of refusals and of initial values."""

from dataclasses import dataclass

from gl import *
from undo import PROJECTION, Undoer, key_of
from ways import cases_of, crossings_of, refusal_of, subject_of
from witness import Case, State, label

COLUMNS, MAX_ROWS = 16, 32
_ALL_BUFFERS = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT
_BACKGROUND = [glClearColor(0.2, 0.2, 0.4, 1), glClear(_ALL_BUFFERS), glClearColor(0, 0, 0, 0)]


@dataclass
class Page:
    name: str
    cases: list
    calls: list

    @property
    def size(self):
        return min(len(self.cases), COLUMNS) * WIDTH, -(-len(self.cases) // COLUMNS) * HEIGHT


def _localized(call, index):
    bases = {
        "x": index % COLUMNS * WIDTH,
        "y": index // COLUMNS * HEIGHT,
        "name": 1 + index * NAMES_PER_CASE,
    }

    def number(value):
        if isinstance(value, Array) and value.name:
            return Array(value.type, value.values, number(value.name))
        return bases[value.base] + value.offset if isinstance(value, Local) else value

    return call.replacing(number)


def _page(name, cases, undoer, clear=_BACKGROUND):
    names = [case.name for case in cases]
    twice = [one for one in names if names.count(one) > 1]
    if twice or len(cases) > COLUMNS * MAX_ROWS:
        raise SystemExit(f"{name} has {len(cases)} cases, and names that repeat: {twice}")
    calls = flat([glDisable(GL_DITHER), clear, PROJECTION])
    for index, case in enumerate(cases):
        whole = [glViewport(X, Y, WIDTH, HEIGHT), *case.calls, *undoer.undo(case.calls)]
        calls += [_localized(call, index) for call in whole]
    return Page(name, names, calls)


def _first_sight(name, state):
    """The state's key, and a case that draws before anything sets it."""
    s = subject_of(state)
    key = key_of(s.call)
    stage = [call for call in s.stage if key_of(call) != key]
    return key, Case(name, flat([stage, s.left, s.a, s.right, state.view.end]))


def _initial_pages(named_states, undoer):
    """Undoing would hide a wrong initial value, so a scene has only states that it has not yet set."""
    waiting = [
        _first_sight(name, state)
        for name, state in named_states
        if state.initial is not None and state.remake is None and state.only != ["its_owners_alone"]
    ]
    waiting.sort(key=lambda pair: len(pair[1].calls))
    number = 0
    while waiting:
        touched, cases, later = set(), [], []
        for key, case in waiting:
            if key in touched:
                later.append((key, case))
            else:
                cases.append(case)
                touched |= {key_of(call) for call in case.calls + undoer.undo(case.calls)}
        waiting, number = later, number + 1
        yield _page(f"settings/initial-{number}", cases, undoer, glClear(_ALL_BUFFERS))


def pages_of(topics, undoer):
    named = [
        (label(topic.name.split("/")[1], row.name), row)
        for topic in topics
        for row in topic.rows
        if isinstance(row, State)
    ]
    crossed = set()
    for topic in topics:
        yield _page(topic.name, [case for row in topic.rows for case in cases_of(row)], undoer)
        cases = [
            case
            for row in topic.rows
            if isinstance(row, State) and row.is_crossed
            for case in crossings_of(row, crossed)
        ]
        if cases:
            yield _page("variants/" + topic.name.split("/")[1], cases, undoer)
    refusals = [(name, refusal_of(state)) for name, state in named if not state.only]
    yield _page("settings/refused", [Case(name, c.calls) for name, c in refusals if c], undoer)
    yield from _initial_pages(named, undoer)
