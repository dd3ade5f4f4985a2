"""Current values (table 6.5), and the calls that give vertices."""

from views import *

current = Topic("settings/current")
current.state("color", glColor4f.of(), COLORS, (1, 1, 1, 1), View([], square), GL_CURRENT_BIT)
current.state(
    "secondary_color",
    glSecondaryColor3f.of(),
    [(0.6, 0.4, 0.2), (0.2, 0.6, 0.4)],
    (0, 0, 0),
    View([glEnable(GL_COLOR_SUM), glColor4f(0.2, 0.2, 0.2, 1)], square),
    GL_CURRENT_BIT,
)
current.state(
    "normal",
    glNormal3f.of(),
    [(0.36, -0.48, 0.8), (0.8, 0.6, 0)],
    (0, 0, 1),
    LIT,
    GL_CURRENT_BIT,
    is_spatial=True,
)
current.state("fog_coord", glFogCoordf.of(), [2.5, 6], 0, COORDINATE_FOG, GL_CURRENT_BIT)
current.state("edge_flag", glEdgeFlag.of(), [0, 1], 1, OUTLINED, GL_CURRENT_BIT)

TEX_COORDS = [(2, -3, 5, 4), (-1.5, 2.25, 0.5, 1.5)]
coordinates = Topic("settings/coordinates")
coordinates.state(
    "tex_coord", glTexCoord4f.of(), TEX_COORDS, (0, 0, 0, 1), COORDINATES, GL_CURRENT_BIT
)
coordinates.state(
    "multi_tex_coord",
    glMultiTexCoord4f.of(OWNER),
    TEX_COORDS,
    (0, 0, 0, 1),
    COORDINATES,
    GL_CURRENT_BIT,
    scope=UnitScope(8, first=1),
)

vertices = Topic("commands/vertices")

# z moves x and y, so all four coordinates show.
SHEAR = glMultMatrixf([1, 0, 0, 0, 0, 1, 0, 0, 0.5, -0.25, 1, 0, 0, 0, 0, 1])
vertices.command(
    "vertex",
    View(
        [glColor4f(*ORANGE)],
        lambda x: [
            glPushMatrix(),
            glTranslatef(x + 4, 4, 0),
            glScalef(0.5, 0.5, 1),
            SHEAR,
            block(
                GL_TRIANGLES,
                [glVertex4f(-7, -6, 3, 2), glVertex4f(5.5, -3, 4, 2), glVertex4f(-2, 6, -5, 2)],
            ),
            glPopMatrix(),
        ],
    ),
    glVertex4f,
    spoil=[],
)
vertices.command(
    "rect",
    FLAT.given(glEnable(GL_CULL_FACE)).drawing(
        lambda x: [
            glPushMatrix(),
            glTranslatef(x + 4, 4, 0),
            glRectf(-3, -2, 2.25, 3),
            glColor4f(*TEAL),
            glRectf(3, -3, -1, 2),
            glColor4f(*ORANGE),
            glPopMatrix(),
        ]
    ),
    glRectf,
    spoil=[],
)

# With these, each mode draws something of its own. The last is left over in most of them.
SHAPE = [(1.5, 1.5), (4.5, 0.5), (6.5, 2.5), (6.5, 5.5), (4.5, 7.5), (1.5, 6.5), (0.5, 3.5)]
LADDER = [(0.5, 7.5), (0.5, 0.5), (2.5, 6.5), (3.5, 1.5), (6.5, 7.5), (6.5, 0.5), (7.5, 5.5)]
PATH = [(0.5, 0.5), (7.5, 0.5), (7.5, 3.5), (2.5, 3.5), (7.5, 5.5), (7.5, 7.5), (0.5, 7.5)]
SHADES = [ORANGE, TEAL, PLUM, (1, 0.2, 0, 1), (0, 0.4, 1, 1), (0.4, 1, 0, 1), (1, 1, 0.6, 1)]
MODES = enums(
    "POINTS LINES LINE_LOOP LINE_STRIP TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN QUADS "
    "QUAD_STRIP POLYGON"
)


def outline(mode, x):
    return [
        (x + u, v)
        for u, v in (PATH if "LINE" in mode.name else LADDER if "STRIP" in mode.name else SHAPE)
    ]


def primitive(mode, x, count=len(SHAPE)):
    return block(
        mode,
        (
            [glColor4f(*color), glVertex2f(*place)]
            for color, place in zip(SHADES[:count], outline(mode, x))
        ),
    )


for mode in MODES:
    flat_shaded = View([glShadeModel(GL_FLAT)], lambda x, mode=mode: primitive(mode, x))
    vertices.command(label(mode), flat_shaded, spoil=[])
    vertices.command(label(mode, "culled"), flat_shaded.given(glEnable(GL_CULL_FACE)))
    vertices.command(
        label(mode, "outlined"), flat_shaded.given(glPolygonMode(GL_FRONT_AND_BACK, GL_POINT))
    )
    vertices.command(
        label(mode, "short"),
        flat_shaded.drawing(lambda x, mode=mode: primitive(mode, x, 2 if x == LEFT else 5)),
    )
    vertices.case(
        label(mode, "across_lists"),
        glShadeModel(GL_FLAT),
        glNewList(NAME, GL_COMPILE),
        flat(primitive(mode, LEFT))[1:-1],
        glEndList(),
        glBegin(mode),
        glCallList(NAME),
        glEnd(),
    )
