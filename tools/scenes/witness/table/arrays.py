"""Vertex arrays and buffer objects (tables 6.6 to 6.8), and the calls that draw from them."""

import re
import struct

from c_tables import base_of
from type_variants import normalized, said_as, variants_of
from vertex_state import LADDER, MODES, SHADES, outline
from views import *

PLACES = [n for x in (LEFT, RIGHT) for s, t in CORNERS for n in (x + 1 + 6 * s, 1 + 6 * t)]
POSITIONS = [glEnableClientState(GL_VERTEX_ARRAY), glVertexPointer(2, GL_FLOAT, 0, PLACES)]
CLIENT_UNITS = UnitScope(8, (glActiveTexture, glClientActiveTexture))


def strip(x):
    return glDrawArrays(GL_TRIANGLE_STRIP, 0 if x == LEFT else 4, 4)


def from_arrays(view, draw=strip):
    return View([view.stage, POSITIONS], draw)


def values(rows, size, type, is_normalized, padding=0, turn=0):
    """Eight elements, of `size` components of each row in turn."""

    def number(value):
        if type in (GL_FLOAT, GL_DOUBLE):
            return value
        if (
            type == GL_BYTE and is_normalized
        ):  # OpenGL 4.2's rule agrees with 1.5's only at the ends
            return 127 if value > 0.3 else -128
        if type == GL_FIXED:
            return round(value * 65536)
        return normalized(value, base_of(type)) if is_normalized else round(value)

    return [
        number(n) for i in range(8) for n in [*rows[(i + turn) % len(rows)][:size], *[0] * padding]
    ]


SIGNED = enums("FLOAT DOUBLE SHORT INT")
EVERY_TYPE = SIGNED + enums("UNSIGNED_BYTE BYTE UNSIGNED_SHORT UNSIGNED_INT")
OF_ES = enums("BYTE FIXED")
BYTES = {"GLbyte": 1, "GLubyte": 1, "GLshort": 2, "GLushort": 2, "GLdouble": 8}
TONES = [(0.8, 0.6, 0.2, 0.6), (0.2, 1, 0.6, 1), (0.6, 0.2, 1, 0.2)]

# Each array: its call, its sizes and types, whether integers are normalised, some values, a view.
ARRAYS = {
    GL_COLOR_ARRAY: (glColorPointer, [4, 3], EVERY_TYPE + [GL_FIXED], True, TONES, FLAT),
    GL_SECONDARY_COLOR_ARRAY: (
        glSecondaryColorPointer,
        [3],
        EVERY_TYPE,
        True,
        TONES,
        View([glEnable(GL_COLOR_SUM), glColor4f(0, 0, 0, 1)], None),
    ),
    GL_NORMAL_ARRAY: (
        glNormalPointer,
        [3],
        SIGNED + OF_ES,
        True,
        [(0.36, -0.48, 0.8), (0.8, 0.6, 0), (-0.28, 0, 0.96)],
        LIT,
    ),
    GL_TEXTURE_COORD_ARRAY: (
        glTexCoordPointer,
        [2, 1, 3, 4],
        SIGNED + OF_ES,
        False,
        [(2, -2, 1, 2), (-1, 2, 0, 2), (1, 1, -2, 2)],
        COORDINATES,
    ),
    GL_FOG_COORD_ARRAY: (
        glFogCoordPointer,
        [1],
        SIGNED[:2],
        False,
        [(2,), (6,), (3,)],
        COORDINATE_FOG,
    ),
}


def pointer(array, size, type, padding=0, turn=0):
    function, sizes, _, is_normalized, rows, _ = ARRAYS[array]
    stride = (size + padding) * BYTES.get(base_of(type), 4) if padding else 0
    data = values(rows, size, type, is_normalized, padding, turn)
    return function(*[size][: function.count - 3], type, stride, data)


# An array leaves its current value undefined (section 2.8), so each draw gives that afresh.
CURRENT = {
    GL_COLOR_ARRAY: glColor4f(*TEAL),
    GL_SECONDARY_COLOR_ARRAY: glSecondaryColor3f(1, 0, 0),
    GL_NORMAL_ARRAY: glNormal3f(0, 0.6, 0.8),
    GL_TEXTURE_COORD_ARRAY: glTexCoord2f(2, 3),
    GL_FOG_COORD_ARRAY: glFogCoordf(7),
    GL_EDGE_FLAG_ARRAY: glEdgeFlag(1),
}
SWITCHES = {"on": glEnableClientState, "off": glDisableClientState}
CLIENT = {"client_groups": GL_CLIENT_VERTEX_ARRAY_BIT}

CLIENT_UNITS.stage = lambda _: [
    CLIENT_UNITS.placed(unit, pointer(GL_TEXTURE_COORD_ARRAY, 2, GL_FLOAT, turn=2))
    for unit in CLIENT_UNITS.owners
]
OF_UNITS = {"scope": CLIENT_UNITS, "only": ["its_owners_alone"]}

state = Topic("settings/arrays")
formats = Topic("commands/array-formats")


def in_each_form(name, stage, tight, padded, has_variants):
    formats.case(name, stage, tight, strip(LEFT), padded, strip(RIGHT))
    for variant in variants_of(tight) if has_variants else []:
        formats.case(
            label(name, variant),
            stage,
            said_as(tight, variant),
            strip(LEFT),
            said_as(padded, variant),
            strip(RIGHT),
        )


for array, (_, sizes, types, _, _, view) in ARRAYS.items():
    name = label(array)
    shown = from_arrays(view).given(glEnableClientState(array))
    pointers = {
        "tight": pointer(array, sizes[0], GL_FLOAT),
        "padded": pointer(array, sizes[0], GL_FLOAT, 2, 1),
    }
    switched = from_arrays(view, lambda x, array=array: [CURRENT[array], strip(x)])
    for part, more in [(None, {}), ("unit", OF_UNITS)][: 1 + (array == GL_TEXTURE_COORD_ARRAY)]:
        state.state(
            label(name, part),
            lambda turn, array=array: turn(array),
            SWITCHES,
            glDisableClientState,
            switched.given(pointers["tight"]),
            **CLIENT,
            **more,
        )
        state.state(
            label(name, "pointer", part), lambda call: call, pointers, None, shown, **CLIENT, **more
        )
    for size in sizes:
        for type in types:
            in_each_form(
                label(name, size, type),
                shown.stage,
                pointer(array, size, type),
                pointer(array, size, type, 3, 1),
                size == sizes[0],
            )
    formats.case(
        label(name, "element_by_element"),
        shown.stage,
        pointer(array, sizes[0], GL_FLOAT),
        block(GL_TRIANGLE_STRIP, map(glArrayElement, range(4))),
        glDisableClientState(GL_VERTEX_ARRAY),
        glArrayElement(1),
        square(RIGHT),
    )

FLAGS = [Array("GLubyte", (1, 0, 1, 1, 0, 1, 1, 0)), Array("GLubyte", (0, 9, 1, 9, 1, 9) * 3)]
EDGES = from_arrays(
    OUTLINED,
    lambda x: [CURRENT[GL_EDGE_FLAG_ARRAY], glDrawArrays(GL_TRIANGLES, 0 if x == LEFT else 4, 3)],
).given(glTranslatef(0.5, 0.5, 0))
state.state(
    "edge_flag_array",
    lambda turn: turn(GL_EDGE_FLAG_ARRAY),
    SWITCHES,
    glDisableClientState,
    EDGES.given(glEdgeFlagPointer(0, FLAGS[0])),
    **CLIENT,
)
state.state(
    "edge_flag_array-pointer",
    glEdgeFlagPointer.of(),
    {"tight": (0, FLAGS[0]), "padded": (2, FLAGS[1])},
    None,
    EDGES.given(glEnableClientState(GL_EDGE_FLAG_ARRAY)),
    **CLIENT,
)


def positions(size, type, padding=0):
    """z and w move a vertex too, under SLANT."""
    lift = ((SIGNED + OF_ES).index(type) + size + padding % 2) % 3
    rows = [
        (x, y + lift * (y < 4), i % 3 - 1, 2 if size == 4 else 1)
        for i, (x, y) in enumerate(zip(PLACES[::2], PLACES[1::2]))
    ]
    rows = [(x * w, y * w, z * w, w) for x, y, z, w in rows]
    stride = (size + padding) * BYTES.get(base_of(type), 4) if padding else 0
    return glVertexPointer(size, type, stride, values(rows, size, type, False, padding))


SLANT = [glColor4f(*ORANGE), glMultMatrixf([1, 0, 0, 0, 0, 1, 0, 0, 1, -0.5, 1, 0, 0, 0, 0, 1])]
state.state(
    "vertex_array",
    lambda turn: turn(GL_VERTEX_ARRAY),
    SWITCHES,
    glDisableClientState,
    View([glColor4f(*ORANGE), POSITIONS[1]], strip),
    **CLIENT,
)
state.state(
    "vertex_array-pointer",
    lambda call: call,
    {"tight": positions(2, GL_FLOAT), "padded": positions(3, GL_SHORT, 1)},
    None,
    View([SLANT, POSITIONS[0]], strip),
    **CLIENT,
)
for size in 2, 3, 4:
    for type in SIGNED + OF_ES:
        in_each_form(
            label(GL_VERTEX_ARRAY, size, type),
            [SLANT, POSITIONS[0]],
            positions(size, type),
            positions(size, type, 3),
            size < 4,
        )

# EXT_vertex_array's way to switch an array, which no list holds.
for row in [row for row in state.rows if getattr(row, "values", None) is SWITCHES and not row.only]:
    if GL_VERTEX_ARRAY <= row.set(glEnable).arguments[0] <= GL_EDGE_FLAG_ARRAY:
        state.state(
            label(row.name, "capability"),
            row.set,
            {"on": glEnable, "off": glDisable},
            None,
            row.view,
            **CLIENT,
            only=["each_value", "saved_by_its_groups", "saved_by_no_other_group"],
        )


def point_sizes(type, padding=0, turn=0):
    data = values([(3,), (1,), (2,)], 1, type, False, padding, turn)
    return glPointSizePointerOES(type, 4 * (1 + padding) if padding else 0, data)


DOTS = from_arrays(FLAT, lambda x: glDrawArrays(GL_POINTS, 0 if x == LEFT else 4, 4)).given(
    glTranslatef(1.25, 1.25, 0),
    glVertexPointer(
        2,
        GL_SHORT,
        0,
        [n for x in (LEFT, RIGHT) for s, t in CORNERS for n in (x + 1 + 4 * s, 1 + 4 * t)],
    ),
)
state.state(
    "point_size_array",
    lambda turn: turn(GL_POINT_SIZE_ARRAY_OES),
    SWITCHES,
    glDisableClientState,
    DOTS.given(point_sizes(GL_FLOAT)),
    **CLIENT,
)
SIZED_DOTS = DOTS.given(glEnableClientState(GL_POINT_SIZE_ARRAY_OES))
state.state(
    "point_size_array-pointer",
    lambda call: call,
    {
        "tight": point_sizes(GL_FLOAT),
        "padded": point_sizes(GL_FLOAT, 2, 1),
        "fixed": point_sizes(GL_FIXED, 0, 2),
    },
    None,
    SIZED_DOTS,
    **CLIENT,
)

# The draw gives coordinates to whichever unit the client has chosen, and only the second is on.
state.state(
    "client_active",
    glClientActiveTexture.of(),
    [GL_TEXTURE1, GL_TEXTURE0],
    GL_TEXTURE0,
    View(
        [POSITIONS, UNITS.placed(GL_TEXTURE1, COORDINATES.stage)],
        lambda x: [
            glMultiTexCoord2f(GL_TEXTURE1, 0, 0),
            pointer(GL_TEXTURE_COORD_ARRAY, 2, GL_FLOAT),
            glEnableClientState(GL_TEXTURE_COORD_ARRAY),
            strip(x),
            glDisableClientState(GL_TEXTURE_COORD_ARRAY),
        ],
    ),
    **CLIENT,
)
for unit, other in (GL_TEXTURE0, GL_TEXTURE1), (GL_TEXTURE1, GL_TEXTURE0):
    state.case(
        label("client_unit", unit, "under_active", other),
        POSITIONS,
        UNITS.placed(unit, COORDINATES.stage),
        glClientActiveTexture(unit),
        glActiveTexture(other),
        pointer(GL_TEXTURE_COORD_ARRAY, 2, GL_FLOAT),
        glEnableClientState(GL_TEXTURE_COORD_ARRAY),
        strip(LEFT),
        glClientActiveTexture(other),
        strip(RIGHT),
    )


def interleaved(format, padding):
    parts = re.findall(r"([TCNV])(\d)(F|UB)", format.name)
    rows = {"T": ARRAYS[GL_TEXTURE_COORD_ARRAY][4], "C": TONES, "N": ARRAYS[GL_NORMAL_ARRAY][4]}
    data = b""
    for i in range(8):
        for part, size, type in parts:
            w = 2 if size == "4" else 1
            place = (PLACES[2 * i] * w, PLACES[2 * i + 1] * w, (i % 3 - 1) * w, w)
            numbers = (place if part == "V" else rows[part][(i + (padding > 0)) % 3])[: int(size)]
            data += (
                bytes(round(255 * n) for n in numbers)
                if type == "UB"
                else struct.pack(f"<{size}f", *numbers)
            )
        data += bytes(padding)
    return glInterleavedArrays(
        format, len(data) // 8 if padding else 0, Array("GLubyte", tuple(data))
    )


# Every attribute shows. Arrays that the format lacks are on beforehand, and must be turned off.
EVERYTHING = [SLANT, LIT.stage, glEnable(GL_COLOR_MATERIAL), COORDINATES.stage]
STALE = [
    [pointer(array, ARRAYS[array][1][0], GL_FLOAT, turn=1), glEnableClientState(array)]
    for array in (GL_COLOR_ARRAY, GL_NORMAL_ARRAY, GL_TEXTURE_COORD_ARRAY)
]
AFRESH = [CURRENT[array] for array in (GL_COLOR_ARRAY, GL_NORMAL_ARRAY, GL_TEXTURE_COORD_ARRAY)]
for format in enums(
    "V2F V3F C4UB_V2F C4UB_V3F C3F_V3F N3F_V3F C4F_N3F_V3F T2F_V3F T4F_V4F T2F_C4UB_V3F "
    "T2F_C3F_V3F T2F_N3F_V3F T2F_C4F_N3F_V3F T4F_C4F_N3F_V4F"
):
    formats.case(
        label("interleaved", format),
        EVERYTHING,
        AFRESH,
        STALE,
        interleaved(format, 0),
        strip(LEFT),
        interleaved(format, 12),
        strip(RIGHT),
    )
formats.case(
    "interleaved-of-texture1",
    SLANT,
    UNITS.placed(GL_TEXTURE1, COORDINATES.stage),
    glClientActiveTexture(GL_TEXTURE1),
    interleaved(GL_T2F_V3F, 0),
    strip(LEFT),
    glClientActiveTexture(GL_TEXTURE0),
    interleaved(GL_V3F, 0),
    strip(RIGHT),
)

draws = Topic("commands/array-draws")


def mesh(mode):
    """Each half's vertices follow one that no draw uses."""
    places = [n for x in (LEFT, RIGHT) for place in [(x, 0), *outline(mode, x)] for n in place]
    colors = [n for color in [PLUM, *SHADES] * 2 for n in color]
    return [
        glShadeModel(GL_FLAT),
        glEnableClientState(GL_VERTEX_ARRAY),
        glEnableClientState(GL_COLOR_ARRAY),
        glVertexPointer(2, GL_FLOAT, 0, places),
        glColorPointer(4, GL_FLOAT, 0, colors),
    ]


COUNT = len(LADDER)


def indices(x, first=0, end=COUNT):
    return [x + 1 + i for i in range(first, end)]


DRAWS = {
    "arrays": lambda mode, x, type: glDrawArrays(mode, x + 1, COUNT),
    "elements": lambda mode, x, type: glDrawElements(mode, COUNT, type, indices(x)),
    "range": lambda mode, x, type: glDrawRangeElements(
        mode, x + 1, x + COUNT, COUNT, type, indices(x)
    ),
    "multi": lambda mode, x, type: glMultiDrawArrays(
        mode, [x + 4, x + 2, x + 1], [2 if "LINE" in mode.name else 4, 0, COUNT], 3
    ),
    "element": lambda mode, x, type: block(mode, map(glArrayElement, indices(x))),
}
ELSEWHERE = [glVertexPointer(2, GL_FLOAT, 0, [1] * 32), glDisableClientState(GL_COLOR_ARRAY)]
for name, draw in DRAWS.items():
    for mode in MODES:
        draws.command(
            label(name, mode),
            View(mesh(mode), lambda x, d=draw, m=mode: d(m, x, GL_UNSIGNED_SHORT)),
            spoil=ELSEWHERE if mode in (GL_TRIANGLE_FAN, GL_QUADS, GL_LINE_LOOP) else None,
        )
    for type in (GL_UNSIGNED_BYTE, GL_UNSIGNED_INT) if name in ("elements", "range") else ():
        draws.command(
            label(name, type),
            View(mesh(GL_TRIANGLE_FAN), lambda x, d=draw, t=type: d(GL_TRIANGLE_FAN, x, t)),
        )
for mode in GL_TRIANGLE_STRIP, GL_QUADS, GL_LINE_LOOP, GL_TRIANGLE_FAN:
    draws.command(
        label("elements", mode, "backwards"),
        View(
            mesh(mode),
            lambda x, m=mode: glDrawElements(m, COUNT, GL_UNSIGNED_SHORT, indices(x)[::-1]),
        ),
    )


def filled(target, name, data, usage=GL_STATIC_DRAW):
    return [
        glBindBuffer(target, name),
        glBufferData(target, len(data.values) * BYTES.get(data.type, 4), data, usage),
    ]


def stored_lists(mode, type):
    """Both halves' indices are in one buffer, and an empty list stands between two others."""
    base = base_of(type)
    each, first = BYTES.get(base, 4), 2 if "LINE" in mode.name else 4
    stored = Array(base, (0, *indices(LEFT), *indices(RIGHT)))

    def draw(x):
        offsets = [each * (1 + COUNT * (x == RIGHT) + skipped) for skipped in (3, 1, 0)]
        return glMultiDrawElements(
            mode, [first, 0, COUNT], type, Array("GLintptr", tuple(offsets)), 3
        )

    return View([mesh(mode), filled(GL_ELEMENT_ARRAY_BUFFER, NAME, stored)], draw)


for mode in MODES:
    for type in enums("UNSIGNED_SHORT UNSIGNED_BYTE UNSIGNED_INT")[
        : 1 + 2 * (mode == GL_TRIANGLE_FAN)
    ]:
        draws.command(
            label("multi_elements", mode, type),
            stored_lists(mode, type),
            spoil=ELSEWHERE if mode == GL_TRIANGLE_FAN else None,
        )
draws.case(
    "locked",
    mesh(GL_QUADS),
    glLockArraysEXT(1, 15),
    DRAWS["elements"](GL_QUADS, LEFT, GL_UNSIGNED_SHORT),
    glUnlockArraysEXT(),
    glColorPointer(4, GL_FLOAT, 0, TEAL * 16),
    DRAWS["elements"](GL_QUADS, RIGHT, GL_UNSIGNED_SHORT),
)

MEMORY = Array("GLubyte", (0,) * 4096, NAME)
FROM_MEMORY = [
    texture(NAME + 1),
    texture(NAME + 2, 1),
    remembered(NAME + 1, MEMORY),
    POSITIONS,
    glEnableClientState(GL_COLOR_ARRAY),
    glColorPointer(4, GL_UNSIGNED_BYTE, 0, MEMORY),
]
draws.case(
    "memory_changed_between_draws",
    FROM_MEMORY,
    strip(LEFT),
    remembered(NAME + 2, MEMORY),
    strip(RIGHT),
)
draws.case(
    "memory_changed_after_compiling",
    FROM_MEMORY,
    glNewList(NAME, GL_COMPILE),
    strip(LEFT),
    glEndList(),
    remembered(NAME + 2, MEMORY),
    glCallList(NAME),
    strip(RIGHT),
)

buffers = Topic("settings/buffers")


def tones(turn):
    return Array("GLfloat", tuple(values(TONES, 4, GL_FLOAT, True, turn=turn)))


def orders(turn):
    return Array(
        "GLushort", tuple(4 * half + (i + turn) % 4 for half in range(2) for i in range(4))
    )


def by_elements(x):
    return glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, 0 if x == LEFT else 8)


NAMES = {"own": NAME + 1, "other": NAME + 2}
COLORED = [POSITIONS, glEnableClientState(GL_COLOR_ARRAY)]
STORED = [
    COLORED,
    filled(GL_ARRAY_BUFFER, NAME + 2, tones(1)),
    filled(GL_ARRAY_BUFFER, NAME + 1, tones(0)),
]
POINT = glColorPointer(4, GL_FLOAT, 0, 0)
buffers.state(
    "array_buffer",
    glBindBuffer.of(GL_ARRAY_BUFFER),
    NAMES,
    None,
    View(STORED, lambda x: [POINT, strip(x)]),
    **CLIENT,
)
buffers.state(
    "arrays_own_buffer",
    lambda name: [glBindBuffer(GL_ARRAY_BUFFER, name), POINT, glBindBuffer(GL_ARRAY_BUFFER, 0)],
    NAMES,
    None,
    View(STORED, strip),
    **CLIENT,
)
INDEXED = [
    FLAT.stage,
    POSITIONS,
    filled(GL_ELEMENT_ARRAY_BUFFER, NAME + 2, orders(1)),
    filled(GL_ELEMENT_ARRAY_BUFFER, NAME + 1, orders(0)),
]
buffers.state(
    "element_buffer",
    glBindBuffer.of(GL_ELEMENT_ARRAY_BUFFER),
    NAMES,
    None,
    View(INDEXED, by_elements),
    **CLIENT,
)
for name, target, view, data, size in [
    ("vertices", GL_ARRAY_BUFFER, View([STORED, POINT], strip), tones, 128),
    ("indices", GL_ELEMENT_ARRAY_BUFFER, View(INDEXED, by_elements), orders, 16),
]:
    buffers.state(
        name, lambda turn, t=target, d=data: filled(t, NAME + 1, d(turn))[1], [2, 1], None, view
    )
    buffers.state(
        label("some", name),
        lambda turn, t=target, d=data, n=size: glBufferSubData(t, n // 8, n * 3 // 4, d(turn)),
        [2, 0],
        None,
        view,
    )
    buffers.command(label(name, "drawn"), view, spoil=[glBufferSubData(target, 0, size, data(2))])
    buffers.case(
        label(name, "given_later"),
        view.stage,
        view.draw(LEFT),
        glBufferData(target, 2 * size, None, GL_DYNAMIC_DRAW),
        glBufferSubData(target, 0, size, data(2)),
        view.draw(RIGHT),
    )
for usage in [
    enum(f"{a}_{b}") for a in ("STATIC", "DYNAMIC", "STREAM") for b in ("DRAW", "READ", "COPY")
]:
    buffers.case(
        label("usage", usage),
        COLORED,
        filled(GL_ARRAY_BUFFER, NAME, tones(0), usage),
        POINT,
        both_sides(strip),
    )
for array, (_, sizes, _, _, _, view) in ARRAYS.items():
    *leading, data = pointer(array, sizes[0], GL_FLOAT, 1).arguments
    buffers.case(
        label(array, "at_offset"),
        view.stage,
        POSITIONS,
        glEnableClientState(array),
        filled(GL_ARRAY_BUFFER, NAME, Array("GLfloat", (9, 9, 9, *data))),
        ARRAYS[array][0](*leading, 12),
        strip(LEFT),
        filled(GL_ARRAY_BUFFER, NAME + 1, Array("GLfloat", (9, *PLACES))),
        glVertexPointer(2, GL_FLOAT, 0, 4),
        strip(RIGHT),
    )
buffers.case(
    "point_size_array-at_offset",
    SIZED_DOTS.stage,
    filled(GL_ARRAY_BUFFER, NAME, Array("GLfloat", (9, *point_sizes(GL_FLOAT).arguments[-1]))),
    glPointSizePointerOES(GL_FLOAT, 0, 4),
    both_sides(SIZED_DOTS.draw),
)
buffers.case(
    "back_to_memory",
    STORED,
    POINT,
    strip(LEFT),
    glBindBuffer(GL_ARRAY_BUFFER, 0),
    glColorPointer(4, GL_FLOAT, 0, tones(2)),
    strip(RIGHT),
)
buffers.case(
    "deleted_while_bound",
    STORED,
    POINT,
    strip(LEFT),
    glDeleteBuffers(2, [NAME + 4, NAME + 1]),
    glColorPointer(4, GL_FLOAT, 0, tones(2)),
    strip(RIGHT),
)
buffers.case(
    "another_deleted",
    STORED,
    POINT,
    strip(LEFT),
    glDeleteBuffers(1, [NAME + 2, NAME + 1]),
    strip(RIGHT),
)
buffers.case(
    "indices_back_to_memory",
    INDEXED,
    by_elements(LEFT),
    glDeleteBuffers(1, [NAME + 1]),
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, [5, 6, 7]),
)
buffers.case(
    "range_of_stored_indices",
    INDEXED,
    glDrawRangeElements(GL_TRIANGLES, 0, 3, 3, GL_UNSIGNED_SHORT, 2),
    glDrawRangeElements(GL_TRIANGLES, 4, 7, 3, GL_UNSIGNED_SHORT, 8),
)
buffers.case(
    "elements_of_stored_vertices",
    STORED,
    POINT,
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, [3, 1, 2]),
    block(GL_TRIANGLES, map(glArrayElement, (4, 6, 7))),
)
