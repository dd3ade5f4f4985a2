"""Display lists themselves (section 5.4). What goes into them is tried for every other row."""

from views import *

lists = Topic("settings/lists")


def defined(name, *calls, mode=GL_COMPILE):
    return [glNewList(name, mode), *calls, glEndList()]


def bar(i):
    """Draws a bar of its own colour, and moves on as a glyph does."""
    return [painted([ORANGE, TEAL, PLUM][i], glRectf(0, i, 2, 6 + i)), glTranslatef(2, 0, 0)]


GLYPHS = [defined(NAME + i, bar(i)) for i in range(3)]


def written(x, *calls):
    return [glPushMatrix(), glTranslatef(x, 0, 0), *calls, glPopMatrix()]


lists.state(
    "base",
    glListBase.of(),
    {"first": NAME, "second": NAME + 1},
    0,
    View(GLYPHS, lambda x: written(x, glCallLists(2, GL_UNSIGNED_BYTE, [1, 0]))),
    GL_LIST_BIT,
)

# The base lies so far below the names that every byte of an offset counts. A signed one is negative.
for type, offset in [
    (GL_BYTE, -100),
    (GL_UNSIGNED_BYTE, 200),
    (GL_SHORT, -300),
    (GL_UNSIGNED_SHORT, 40000),
    (GL_INT, -70000),
    (GL_UNSIGNED_INT, 70000),
    (GL_FLOAT, 70000),
    (GL_2_BYTES, 0x0102),
    (GL_3_BYTES, 0x010203),
    (GL_4_BYTES, 0x01020304),
]:
    first = NAME + 0x2000000
    offsets = [offset + 2, offset, offset + 1]
    if "BYTES" in type.name:
        offsets = [byte for n in offsets for byte in n.to_bytes(int(type.name[3]), "big")]
    lists.command(
        label("names", type),
        View(
            [[defined(first + i, bar(i)) for i in range(3)], glListBase(first + -offset)],
            lambda x, call=glCallLists(3, type, offsets): written(x, call),
        ),
        spoil=[],
    )

CALL = [glCallList(NAME + i) for i in range(5)]
lists.case("base_is_not_for_one_list", GLYPHS, glListBase(1), written(LEFT, CALL[0]))
lists.case(
    "base_read_when_run",
    GLYPHS,
    glListBase(NAME),
    defined(NAME + 3, glCallLists(1, GL_BYTE, [1])),
    written(LEFT, CALL[3]),
    glListBase(NAME + 1),
    written(RIGHT, CALL[3]),
)
lists.case(
    "redefined", GLYPHS, written(LEFT, CALL[0]), defined(NAME, bar(2)), written(RIGHT, CALL[0])
)
lists.case(
    "replaced_only_at_the_end",
    GLYPHS,
    defined(NAME + 3, CALL[0], CALL[2]),
    glNewList(NAME, GL_COMPILE_AND_EXECUTE),
    written(LEFT, CALL[3]),
    glEndList(),
    defined(NAME + 3, bar(1)),
    written(RIGHT, CALL[0]),
)
lists.case(
    "emptied", GLYPHS, written(LEFT, CALL[0]), defined(NAME), written(RIGHT, CALL[0], CALL[1])
)
lists.case(
    "inner_redefined",
    GLYPHS,
    defined(NAME + 3, CALL[0], CALL[1]),
    written(LEFT, CALL[3]),
    defined(NAME, bar(2)),
    written(RIGHT, CALL[3]),
)
lists.case(
    "inner_defined_later",
    defined(NAME + 3, CALL[0], bar(1)),
    written(LEFT, CALL[3]),
    GLYPHS,
    written(RIGHT, CALL[3]),
)
lists.case(
    "inner_executed_while_compiling",
    GLYPHS,
    written(LEFT, defined(NAME + 3, CALL[0], bar(1), mode=GL_COMPILE_AND_EXECUTE)),
    written(RIGHT, CALL[3]),
)
lists.case(
    "range_deleted",
    GLYPHS,
    defined(NAME + 3, bar(0)),
    written(LEFT, CALL),
    glDeleteLists(NAME + 1, 2),
    written(RIGHT, CALL),
)
lists.case(
    "deleted_at_once_in_list",
    GLYPHS,
    written(LEFT, CALL[:3]),
    defined(NAME + 3, glDeleteLists(NAME, 1)),
    written(RIGHT, CALL[:3]),
)
for name, push, pop in [
    ("attributes", glPushAttrib(GL_CURRENT_BIT), glPopAttrib()),
    ("matrix", glPushMatrix(), glPopMatrix()),
]:
    lists.case(
        label(name, "pushed_and_popped_apart"),
        defined(NAME, push),
        defined(NAME + 1, pop),
        painted(PLUM, glRectf(14, 0, 16, 2)),
        CALL[0],
        bar(1),
        CALL[1],
        glRectf(8, 0, 12, 4),
    )
lists.case(
    "client_attributes_pushed_at_once",
    FLAT.stage,
    glEnableClientState(GL_VERTEX_ARRAY),
    glVertexPointer(2, GL_SHORT, 0, [0, 0, 8, 0, 0, 8]),
    defined(NAME, glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT)),
    glDisableClientState(GL_VERTEX_ARRAY),
    defined(NAME + 1, glPopClientAttrib()),
    glDrawArrays(GL_TRIANGLES, 0, 3),
)
lists.case(
    "pushes_and_pops_wait_for_their_lists",
    painted(TEAL, glPushAttrib(GL_CURRENT_BIT)),
    glPushMatrix(),
    painted(PLUM, glTranslatef(2, 0, 0)),
    defined(NAME, glPopAttrib(), glPopMatrix()),
    glRectf(0, 0, 3, 3),
    defined(NAME + 1, glPushAttrib(GL_CURRENT_BIT), glPushMatrix()),
    glPopAttrib(),
    glPopMatrix(),
    glRectf(8, 4, 12, 8),
)
lists.case(
    "identity_waits_for_its_list",
    FLAT.stage,
    glTranslatef(2, 0, 0),
    defined(NAME, glLoadIdentity()),
    glRectf(0, 0, 3, 3),
    CALL[0],
    glRectf(8, 4, 12, 8),
)
lists.case("flushed", FLAT.stage, square(LEFT), glFlush(), painted(TEAL, square(RIGHT)), glFinish())
