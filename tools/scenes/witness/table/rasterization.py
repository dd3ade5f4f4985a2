"""Points, lines and polygons (table 6.13)."""

from views import *

DOT = FLAT.drawing(lambda x: block(GL_POINTS, [glVertex3f(x + 3.75, 3.75, -2)]))
STROKE = FLAT.drawing(lambda x: block(GL_LINES, [glVertex2f(x, 3.75), glVertex2f(x + 8, 3.75)]))

# The point is 2 from the eye, and on the z axis or nearly.
DISTANT_DOT = DOT.given(FOGGY.stage[:2], glPointSize(6))
SHRINKING = glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, [0, 0, 1])

points = Topic("settings/points-and-lines")
points.state("point_size", glPointSize.of(), [3, 5.75], 1, DOT, GL_POINT_BIT, bad=0)
points.state(
    "attenuation",
    glPointParameterfv.of(GL_POINT_DISTANCE_ATTENUATION),
    [(0.5, 0.75, 0.5), (0, 0, 9), (3, 2, 0), (2, 0, 0.5), (0, 2, 0), (0, 0, 2)],
    (1, 0, 0),
    DISTANT_DOT,
    GL_POINT_BIT,
)
points.state(
    "size_min",
    glPointParameterf.of(GL_POINT_SIZE_MIN),
    [5, 6.75],
    0,
    DISTANT_DOT.given(SHRINKING),
    GL_POINT_BIT,
    bad=-1,
)
points.state(
    "size_max",
    glPointParameterf.of(GL_POINT_SIZE_MAX),
    [2, 0.875],
    64,
    DISTANT_DOT.given(SHRINKING),
    GL_POINT_BIT,
    bad=-1,
)
points.state("line_width", glLineWidth.of(), [3, 4.75], 1, STROKE, GL_LINE_BIT, bad=0)

polygons = Topic("settings/polygons")


def facing_both_ways(x):
    corners = [(1.5, 1.5), (6.5, 1.5), (1.5, 3.5), (6.5, 6.5), (6.5, 3.5), (1.5, 6.5)]
    return block(GL_TRIANGLES, (glVertex2f(x + u, v) for u, v in corners))


TWO_FACES = FLAT.drawing(facing_both_ways)
CULLED = TWO_FACES.given(glEnable(GL_CULL_FACE))
polygons.switch(GL_CULL_FACE, TWO_FACES, GL_POLYGON_BIT)
polygons.state(
    "culled_face",
    glCullFace.of(),
    enums("FRONT BACK FRONT_AND_BACK"),
    GL_BACK,
    CULLED,
    GL_POLYGON_BIT,
)
polygons.state("front_face", glFrontFace.of(), enums("CW CCW"), GL_CCW, CULLED, GL_POLYGON_BIT)
polygons.state(
    "mode",
    glPolygonMode.of(GL_FRONT_AND_BACK),
    enums("POINT LINE FILL"),
    GL_FILL,
    TWO_FACES,
    GL_POLYGON_BIT,
)
polygons.state(
    "face_mode",
    glPolygonMode.of(OWNER),
    enums("POINT LINE"),
    None,
    TWO_FACES,
    GL_POLYGON_BIT,
    scope=Scope([GL_FRONT, GL_BACK]),
    only=["its_owners_alone"],
)


def behind_wall(x):
    """Its depth is 1/2 and a little at the left, and grows by 1/128 a pixel."""
    corners = [(0.5, 1.5), (7.5, 1.5), (0.5, 6.5)]
    return block(GL_TRIANGLES, (glVertex3f(x + u, v, -u / 8) for u, v in corners))


OFFSET = View(
    [glEnable(GL_DEPTH_TEST), painted(TEAL, both_sides(square)), glColor4f(*ORANGE)], behind_wall
)
for capability, mode in [
    (GL_POLYGON_OFFSET_FILL, GL_FILL),
    (GL_POLYGON_OFFSET_LINE, GL_LINE),
    (GL_POLYGON_OFFSET_POINT, GL_POINT),
]:
    for shown in enums("FILL LINE POINT"):
        view = OFFSET.given(
            glPolygonOffset(-9, 0), [glPolygonMode(GL_FRONT_AND_BACK, shown)] * (shown != GL_FILL)
        )
        if shown == mode:
            polygons.switch(capability, view, GL_POLYGON_BIT)
        else:
            polygons.command(label(capability, "not", shown), view.given(glEnable(capability)))

# A unit is at least the buffer's step, so these carry the square from just behind to the front.
LEVEL = OFFSET.given(glEnable(GL_POLYGON_OFFSET_FILL))
polygons.state(
    "offset_factor", glPolygonOffset.of(), [(-3, 0), (-6.25, 0)], (0, 0), LEVEL, GL_POLYGON_BIT
)
polygons.state(
    "offset_units",
    glPolygonOffset.of(),
    [(0, -2000), (0, 2000)],
    None,
    LEVEL.drawing(lambda x: square(x, z=-1 / 2048, inset=1)),
    GL_POLYGON_BIT,
)

STIPPLES = [noise(128), noise(128, 1)]
polygons.switch(GL_POLYGON_STIPPLE, FLAT.given(glPolygonStipple(STIPPLES[0])), GL_POLYGON_BIT)
polygons.state(
    "stipple",
    glPolygonStipple.of(),
    STIPPLES,
    [255] * 128,
    FLAT.given(glEnable(GL_POLYGON_STIPPLE)),
    GL_POLYGON_STIPPLE_BIT,
)

# A pattern's phase is open by a pixel or so at each segment, so its runs are long.
DASHED = FLAT.drawing(
    lambda x: block(GL_LINES, [glVertex2f(0.25, 1.75 + x / 2), glVertex2f(15.75, 1.75 + x / 2)])
)
points.switch(GL_LINE_STIPPLE, DASHED.given(glLineStipple(5, 0xFF02)), GL_LINE_BIT)
points.state(
    "stipple_pattern",
    glLineStipple.of(),
    [(5, 0xFF02), (7, 0x0001), (4, 0xFF02), (1, 0xFF00), (0, 0x00FF)],
    (1, 0xFFFF),
    DASHED.given(glEnable(GL_LINE_STIPPLE)),
    GL_LINE_BIT,
)

SPRITE = DOT.given(
    TEXTURED.stage, glColor4f(1, 1, 1, 1), glPointSize(4), glTexCoord2f(0.6, 0.3)
).drawing(lambda x: block(GL_POINTS, [glVertex2f(x + 4, 4)]))
points.switch(
    GL_POINT_SPRITE_ARB,
    SPRITE.given(glTexEnvi(GL_POINT_SPRITE_ARB, GL_COORD_REPLACE_ARB, 1)),
    GL_POINT_BIT,
    name="point_sprite",
)
points.state(
    "coord_replace",
    glTexEnvi.of(GL_POINT_SPRITE_ARB, GL_COORD_REPLACE_ARB),
    [GL_TRUE, GL_FALSE],
    GL_FALSE,
    SPRITE.given(glEnable(GL_POINT_SPRITE_ARB)),
    GL_POINT_BIT,
    scope=UnitScope(2),
)

# Smoothing shows at a wide point's corners, and in a slanting line's width.
SOFT = [glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA), glColor4f(*TEAL)]
points.switch(GL_POINT_SMOOTH, View([SOFT, glPointSize(8)], SPRITE.draw), GL_POINT_BIT)
points.switch(
    GL_LINE_SMOOTH,
    View(
        [SOFT, glLineWidth(4), glEnable(GL_SCISSOR_TEST), glScissor(X, Y, WIDTH, HEIGHT)],
        lambda x: block(GL_LINES, [glVertex2f(x + 2.25, 2.5), glVertex2f(x + 5.75, 5.5)]),
    ),
    GL_LINE_BIT,
)
