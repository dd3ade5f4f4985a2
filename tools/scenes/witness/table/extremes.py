"""Counts that outgrow a driver's buffers and narrow types, and values outside their usual range."""

from vertex_state import outline
from views import *

extremes = Topic("commands/extremes")

# The first case has the window's corner, so these origins are negative.
extremes.case(
    "negative_origins",
    FLAT.stage,
    glEnable(GL_SCISSOR_TEST),
    glScissor(X + -3, Y + -2, 14, 8),
    glViewport(X + -2, Y + -1, WIDTH, HEIGHT),
    glRectf(1, 0, 5, 4),
    painted(TEAL, glRectf(8, 3, WIDTH, HEIGHT)),
)


def pointed_at(places, type=GL_FLOAT):
    numbers = [n for place in places for n in place]
    return [glEnableClientState(GL_VERTEX_ARRAY), glVertexPointer(2, type, 0, numbers)]


# A driver that cuts a long primitive into parts must keep its first vertex, its groups and its turn.
FILLER = 12 * 171
SOURCES = {
    "vertices": lambda mode, places, order: block(mode, (glVertex2f(*places[i]) for i in order)),
    "arrays": lambda mode, places, order: [
        pointed_at(places[i] for i in order),
        glDrawArrays(mode, 0, len(order)),
    ],
    "elements": lambda mode, places, order: [
        pointed_at(places),
        glDrawElements(mode, len(order), GL_UNSIGNED_SHORT, order),
    ],
}
for mode in enums("LINE_LOOP TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN QUADS QUAD_STRIP"):
    places, cut = outline(mode, LEFT), int(mode in (GL_LINE_LOOP, GL_TRIANGLE_FAN))
    order = [*range(cut), *[cut] * FILLER, *range(cut, len(places))]
    for name, draw in SOURCES.items():
        extremes.case(
            label("long", name, mode),
            FLAT.stage,
            glEnable(GL_CULL_FACE),
            draw(mode, places, order),
        )

# Each of these vertices starts a triangle for either side. All the others lie at the origin.
FAR = [
    (GL_UNSIGNED_BYTE, 240),
    (GL_UNSIGNED_SHORT, 300),
    (GL_UNSIGNED_SHORT, 33000),
    (GL_UNSIGNED_INT, 66000),
]
SPARSE = [(0, 0)] * (FAR[-1][1] + 6)
for row, (_, first) in enumerate(FAR):
    SPARSE[first : first + 6] = [
        (x + u, 2 * row + v) for x in (LEFT, RIGHT) for u, v in [(0, 0), (7, 0), (0, 2)]
    ]
FROM_SPARSE = [FLAT.stage, pointed_at(SPARSE, GL_SHORT)]
for type, first in FAR:
    extremes.case(
        label("far_index", first),
        FROM_SPARSE,
        glDrawElements(GL_TRIANGLES, 3, type, [first, first + 1, first + 2]),
        glDrawArrays(GL_TRIANGLES, first + 3, 3),
    )
extremes.case("longest_array", FROM_SPARSE, glDrawArrays(GL_TRIANGLES, 0, len(SPARSE)))

LENGTH = 2048
for name, sizes in {"wide": (LENGTH, 1), "tall": (1, LENGTH)}.items():
    last = [max(size - 2, 0) for size in sizes]
    patch = [min(size, 2) for size in sizes]
    extremes.case(
        label(name, "image"),
        TEXTURED.stage,
        glTexImage2D(
            GL_TEXTURE_2D, 0, GL_RGBA, *sizes, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(4 * LENGTH)
        ),
        mapped(LEFT, 1 - 4 / LENGTH),
        glTexSubImage2D(GL_TEXTURE_2D, 0, *last, *patch, GL_RGBA, GL_UNSIGNED_BYTE, noise(8, 1)),
        mapped(RIGHT, 1 - 4 / LENGTH),
    )

MANY = [NAME + 0x10000 * (i + 1) for i in range(260)]
extremes.case(
    "many_textures",
    glEnable(GL_TEXTURE_2D),
    [texture(name, (name == MANY[0]) + 2 * (name == MANY[-1])) for name in MANY],
    mapped(LEFT),
    glBindTexture(GL_TEXTURE_2D, MANY[0]),
    mapped(RIGHT),
)

# Section 5.4: lists nest to a depth of at least 64.
DEEP = MANY[:64]
extremes.case(
    "deepest_list",
    [glNewList(DEEP[0], GL_COMPILE), painted(ORANGE, square(LEFT)), glEndList()],
    [
        [glNewList(outer, GL_COMPILE), glCallList(inner), glEndList()]
        for inner, outer in zip(DEEP, DEEP[1:])
    ],
    glCallList(DEEP[-1]),
    square(RIGHT, inset=1),
)

# Section 2.14.6: a colour is clamped after lighting, and before it is interpolated.
BEYOND = (1.75, -0.5, 0.6, 1.5)
DIM = [LIT.stage, glLightfv(GL_LIGHT0, GL_DIFFUSE, [0.4, -0.75, 0.5, 1])]
for name, stage, give in [
    ("color", [], glColor4f.of()),
    ("tracked_color", [DIM, glEnable(GL_COLOR_MATERIAL)], glColor4f.of()),
    ("material", DIM, glMaterialfv.of(GL_FRONT_AND_BACK, GL_DIFFUSE)),
]:
    extremes.case(
        label(name, "beyond_its_range"),
        stage,
        give(BEYOND),
        square(LEFT),
        square(RIGHT, each=lambda s, t: give(BEYOND if s else ORANGE)),
    )
