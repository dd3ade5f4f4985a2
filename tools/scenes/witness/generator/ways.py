"""The ways in which state goes astray, each of which makes cases of any row that it applies to.

A case has two draws side by side, so that it shows a value before and after whatever it tries."""

from copy import copy
from dataclasses import replace

from gl import *
from type_variants import loses_fractions, said_as, variants_of
from witness import Case, Command, State, label

LIST, OTHER_LIST = NAME + 6, NAME + 7

# Each turns, stretches and moves a little, so that its inverse and its transpose differ from it.
MATRIX = glMultMatrixf([1, 0.25, 0.5, 0, -0.25, 0.75, 0.25, 0, 0.5, -0.25, 1.25, 0, 1, -1, 0.5, 1])
OTHER_MATRIX = glMultMatrixf([1, 0, -0.25, 0, 0, 1, 0.25, 0, 0, 0, 1.25, 0, 0, 0, -1, 1])


class Subject:
    """A piece of state, as one owner has it. `a` and `b` are calls that set two of its values."""

    def __init__(self, state, owner):
        self.state, self.owner = state, owner
        scope, values = state.scope, state.values
        is_plain = (
            all(isinstance(v, (int, float)) or isinstance(v[0], Enum) for v in values)
            if isinstance(values, list)
            else False
        )
        self.values = (
            values
            if isinstance(values, dict)
            else {label(v if is_plain else i): v for i, v in enumerate(values)}
        )
        initial = state.initial_for(owner)
        is_another = initial is not None and initial not in self.values.values()
        self.all_values = self.values | ({"initial": initial} if is_another else {})
        self.first, self.second = list(self.values.values())[:2]
        self.a, self.b = self.set(self.first), self.set(self.second)
        self.call = self.call_for(self.first)
        self.stage = flat([scope.stage(owner), scope.placed(owner, state.view.stage)])
        self.left, self.right = (scope.drawn(owner, state.view.draw(x)) for x in (LEFT, RIGHT))

    def set(self, value):
        return flat(self.state.scope.placed(self.owner, self.state.set(value)))

    def call_for(self, value):
        """The one that says the value, without any that select its owner."""
        calls = self.state.scope.drawn(self.owner, self.state.set(value))
        return [call for call in calls if call.name != "glMatrixMode" or len(calls) == 1][-1]

    def said(self, value, variant):
        call = self.call_for(value)
        return [said_as(c, variant) if c == call else c for c in self.set(value)]

    def case(self, way, *calls):
        return Case(label(self.state.name, way), flat([self.stage, *calls, self.state.view.end]))


def compiled(*calls, mode=GL_COMPILE, name=LIST):
    return [glNewList(name, mode), *calls, glEndList()]


def _under(matrix, calls):
    return [glPushMatrix(), matrix, calls, glPopMatrix()]


def each_value(s):
    """Nothing but the change comes between the draws, so a driver that gathers draws must notice."""
    settings = [s.set(value) for value in s.all_values.values()]
    for i, name in enumerate(s.all_values):
        yield s.case(label("to", name), settings[i - 1], s.left, settings[i], s.right)


_POINTERS = {
    "glVertex4f": (GL_VERTEX_ARRAY, lambda n, v: glVertexPointer(n, GL_FLOAT, 0, v)),
    "glColor4f": (GL_COLOR_ARRAY, lambda n, v: glColorPointer(n, GL_FLOAT, 0, v)),
    "glTexCoord4f": (GL_TEXTURE_COORD_ARRAY, lambda n, v: glTexCoordPointer(n, GL_FLOAT, 0, v)),
    "glNormal3f": (GL_NORMAL_ARRAY, lambda n, v: glNormalPointer(GL_FLOAT, 0, v)),
}


def _is_one_block(calls):
    ends = (calls[0].name, calls[-1].name) == ("glBegin", "glEnd")
    return ends and all(call.family in _POINTERS for call in calls[1:-1])


def between_array_draws(s):
    if not _is_one_block(s.left):
        return
    columns = {}
    for call in s.left[1:-1] + s.right[1:-1]:
        columns.setdefault(call.family, []).append(call.arguments)
    count = len(columns["glVertex4f"]) // 2
    arrays = [
        [glEnableClientState(array), point(len(rows[0]), [n for row in rows for n in row])]
        for (array, point), rows in ((_POINTERS[name], rows) for name, rows in columns.items())
    ]
    left, right = (glDrawArrays(*s.left[0].arguments, first, count) for first in (0, count))
    yield s.case("between_arrays", arrays, s.b, left, s.a, right)


def between_vertices(s):
    """The value that a primitive began with serves its first vertices, and its last one stays."""
    if "begin" not in s.call.entry.flags:
        return
    cut = [i for i, call in enumerate(s.left) if call.family == "glVertex4f"][1] + 1
    early, late, end = s.left[:cut], s.left[cut:-1], s.left[-1]
    yield s.case("between_vertices", s.a, early, s.b, late, end, s.right)
    yield s.case("after_last_vertex", s.a, early, late, s.b, end, s.right)
    yield s.case(
        "between_listed_vertices",
        s.b,
        compiled(early, s.b, late, end),
        s.a,
        glCallList(LIST),
        s.right,
    )
    yield s.case(
        "list_between_vertices", compiled(s.b), s.a, early, glCallList(LIST), late, end, s.right
    )


def each_variant(s):
    for name in variants_of(s.call):
        whole = [v for v in s.values.values() if not loses_fractions(s.call_for(v), name)]
        value = (whole or [s.first])[0]
        other = s.said(s.first if value == s.second else s.second, name)
        yield s.case(name, s.set(value), other, s.left, s.said(value, name), s.right)


def in_lists(s):
    """What is executed at once shows in the first draw, and what is compiled in the second."""
    call = glCallList(LIST)
    yield s.case("compiled", s.b, compiled(s.a), s.left, s.b, call, s.right)
    yield s.case(
        "compiled_and_executed",
        s.b,
        compiled(s.a, mode=GL_COMPILE_AND_EXECUTE),
        s.left,
        s.b,
        call,
        s.right,
    )
    yield s.case("compiled_unchanged", s.a, compiled(s.a), s.b, call, s.left, s.b, s.right)
    yield s.case("between_listed_draws", compiled(s.a, s.left, s.b, s.right), s.a, call)
    yield s.case("not_frozen", s.a, compiled(s.left), s.b, call, s.right)


def _bits(mask):
    names = [name for name in globals() if name.startswith("GL_") and name.endswith("_BIT")]
    return {
        bit: [globals()[name] for name in names if globals()[name] == bit]
        for bit in (1 << i for i in range(32))
        if bit & mask
    }


def _group_name(names, is_client):
    return next(n for n in names if ("CLIENT" in n.name) == is_client and "_MAP_" not in n.name)


def saved_by_its_groups(s):
    stacks = [
        (s.state.groups, glPushAttrib, glPopAttrib(), False),
        (s.state.client_groups, glPushClientAttrib, glPopClientAttrib(), True),
    ]
    for mask, push, pop, is_client in stacks:
        for bit, names in _bits(mask).items():
            name = _group_name(names, is_client)
            yield s.case(name, s.a, push(bit), s.b, s.left, pop, s.right)
            yield s.case(
                label(name, "and_set_again"), s.b, push(bit), s.a, pop, s.left, s.a, s.right
            )
        if mask:
            everything = GL_CLIENT_ALL_ATTRIB_BITS if is_client else GL_ALL_ATTRIB_BITS
            yield s.case(
                "nested_pushes",
                s.a,
                push(everything),
                s.b,
                push(mask),
                s.a,
                pop,
                s.left,
                pop,
                s.right,
            )


def saved_by_no_other_group(s):
    push = [
        glPushAttrib(GL_ALL_ATTRIB_BITS & ~s.state.groups),
        glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS & ~s.state.client_groups),
    ]
    pop = [glPopClientAttrib(), glPopAttrib()]
    yield s.case("other_groups", s.a, push, s.b, pop, s.left, push, s.a, pop, s.right)


def its_owners_alone(s):
    subjects = [Subject(s.state, owner) for owner in s.state.scope.owners]
    for one in subjects if len(subjects) > 1 else []:
        others = [other for other in subjects if other is not one]
        yield one.case(
            label("of", one.owner),
            one.a,
            [o.b for o in others],
            one.left,
            one.b,
            [o.a for o in others],
            one.right,
        )
    for one in subjects[1:2] + subjects[2:][-1:] if s.state.groups or s.state.client_groups else []:
        push, pop = (
            (glPushAttrib(s.state.groups), glPopAttrib())
            if s.state.groups
            else (glPushClientAttrib(s.state.client_groups), glPopClientAttrib())
        )
        yield one.case(
            label("pushed_of", one.owner), one.a, s.b, push, one.b, one.left, pop, one.right
        )
    for one in subjects[1:2]:
        yield one.case(
            label("compiled_of", one.owner),
            one.b,
            compiled(one.a),
            one.left,
            glCallList(LIST),
            one.right,
        )


def follows_its_object(s):
    if s.state.remake is None:
        return
    own, other = glBindTexture(GL_TEXTURE_2D, NAME), glBindTexture(GL_TEXTURE_2D, NAME + 5)
    remake = s.state.scope.placed(s.owner, s.state.remake)
    yield s.case("of_its_object", s.a, other, remake, s.b, own, s.left, other, s.right)
    yield s.case("after_deletion", s.a, s.left, glDeleteTextures(1, [NAME]), own, remake, s.right)
    elsewhere = [
        [glActiveTexture(GL_TEXTURE1), bind, setting, glActiveTexture(GL_TEXTURE0)]
        for bind, setting in ((other, s.b), (own, s.b))
    ]
    yield s.case("through_another_unit", s.a, elsewhere[0], s.left, elsewhere[1], s.right)
    yield s.case(
        "compiled_for_another_object",
        s.b,
        compiled(s.a),
        other,
        remake,
        s.b,
        glCallList(LIST),
        s.left,
        own,
        s.right,
    )


def outlives_its_images(s):
    """A driver may make its own object anew for an image of another size and format."""
    if s.state.remake is None:
        return
    images = [call for call in flat(s.state.remake) if call.name == "glTexImage2D"]
    other = glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, [0] * 4)
    anew = s.state.scope.placed(s.owner, [other, images])
    yield s.case("after_new_images", s.a, anew, s.left, s.b, anew, s.right)


def meets_the_right_matrix(s):
    if not s.state.is_spatial:
        return
    call = glCallList(LIST)
    yield s.case("transformed", _under(MATRIX, s.a), s.left, _under(OTHER_MATRIX, s.right))
    yield s.case("transformed_again", s.a, s.left, _under(MATRIX, s.a), s.right)
    yield s.case(
        "transformed_in_list",
        _under(OTHER_MATRIX, compiled(s.a)),
        _under(MATRIX, call),
        s.left,
        call,
        s.right,
    )
    yield s.case(
        "popped_under_matrix",
        _under(MATRIX, s.a),
        glPushAttrib(s.state.groups),
        s.b,
        s.left,
        _under(OTHER_MATRIX, glPopAttrib()),
        s.right,
    )


WAYS = [
    each_value,
    between_array_draws,
    between_vertices,
    each_variant,
    in_lists,
    saved_by_its_groups,
    saved_by_no_other_group,
    its_owners_alone,
    follows_its_object,
    outlives_its_images,
    meets_the_right_matrix,
]


def _command_cases(command):
    def case(way, *calls):
        return Case(label(command.name, way), flat([command.view.stage, *calls, command.view.end]))

    left, right = command.view.draw(LEFT), command.view.draw(RIGHT)
    yield case(None, left, right)
    if command.subject:
        call = next(c for c in flat(left) if c.name == command.subject.name)
        for name in variants_of(call):
            yield case(
                name, left, [said_as(c, name) if c.name == call.name else c for c in flat(right)]
            )
    if command.spoil is not None:
        never_called = compiled(left, name=OTHER_LIST)
        yield case("compiled", never_called, compiled(right), command.spoil, glCallList(LIST))


def subject_of(state):
    return Subject(state, state.scope.owners[0])


def cases_of(row):
    if isinstance(row, State):
        ways = [way for way in WAYS if not row.only or way.__name__ in row.only]
        others = [
            Subject(replace(row, name=label(owner)), owner)
            for owner in row.scope.owners[1:]
            if row.is_each_apart
        ]
        return [case for way in ways for case in way(subject_of(row))] + [
            case
            for other in others
            for way in (in_lists, saved_by_its_groups)
            for case in way(other)
        ]
    return (
        list(_command_cases(row)) if isinstance(row, Command) else [Case(row.name, flat(row.calls))]
    )


def _each_enum_in(s, name, done):
    """Two to a case, each after another value."""
    values = list(s.all_values.values())
    is_choice = all(
        isinstance(v, int) or isinstance(v, tuple) and isinstance(v[0], Enum) for v in values
    )
    wanted = [v for v in values if is_choice and (name, s.call.argument("pname"), v) not in done]
    done.update((name, s.call.argument("pname"), value) for value in wanted)
    for one, next_one in zip(wanted[::2], (wanted + values)[1::2]):
        before = s.set(values[values.index(one) - 1])
        yield s.case(
            label(name, one), before, s.said(one, name), s.left, s.said(next_one, name), s.right
        )


def _each_owner_in(s, name, done):
    is_named = OWNER in flat(s.state.set(s.first))[-1].arguments
    for owner in s.state.scope.owners if is_named else []:
        if (name, owner) not in done:
            done.add((name, owner))
            one = Subject(s.state, owner)
            others = [
                Subject(s.state, other).said(s.second, name)
                for other in s.state.scope.owners
                if other != owner
            ]
            yield one.case(
                label(name, owner), one.b, one.left, one.said(s.first, name), others[:2], one.right
            )


def _as_own_call(s, name):
    """The table has some variants as calls of their own, which a driver may compile or save apart."""
    if Call(name, ()).family == s.call.family:
        return
    whole = [v for v in s.all_values.values() if not loses_fractions(s.call_for(v), name)]
    said = copy(s)
    said.a, said.b = (s.said(value, name) for value in (whole + [s.second, s.first])[:2])
    for way in in_lists, saved_by_its_groups, saved_by_no_other_group:
        for case in way(said) if not s.state.only or way.__name__ in s.state.only else []:
            if not case.name.endswith(("executed", "unchanged", "draws", "again", "pushes")):
                yield Case(label(case.name, name), case.calls)


def crossings_of(state, done):
    """Each type variant with each enum and each owner, but for those that are in the set `done`."""
    s = subject_of(state)
    for name in [s.call.name, *variants_of(s.call)] if variants_of(s.call) else []:
        is_new = name != s.call.name  # the other ways have tried the row's own call
        cases = [
            *_each_enum_in(s, name, done),
            *_each_owner_in(s, name, done),
            *_as_own_call(s, name),
        ]
        yield from cases * is_new


def refusal_of(state):
    """A call that is an error, for its value or for its place, changes nothing (section 2.5)."""
    s = subject_of(state)
    bad = GL_VENDOR if state.bad is None and isinstance(s.first, Enum) else state.bad
    flags = {flag for call in s.b for flag in call.entry.flags}
    with_bad_value = [] if bad is None or "now" in flags else s.set(bad)
    misplaced = [] if flags & {"now", "begin"} else [glBegin(GL_POINTS), s.b, glEnd()]
    is_tried = with_bad_value or misplaced
    return s.case(None, s.a, with_bad_value, s.left, misplaced, s.right) if is_tried else None
