"""Matrices, the viewport and clip planes (table 6.9), and generated coordinates (table 6.18)."""

from views import *

IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]
WARP = [
    0.75,
    0.125,
    0.25,
    1 / 64,
    -0.25,
    0.875,
    0.125,
    1 / 32,
    0.5,
    -0.25,
    0.5,
    1 / 16,
    1,
    0.5,
    -1,
    1.125,
]
SHIFT = [1, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 1, 0, 1, 3, 0, 1]
TILTED = FLAT.drawing(lambda x: square(x, z=lambda s, t: 2 * s - t + 1, inset=2))


def pixels_of(matrix):
    """A projection that is the usual one, after this matrix."""
    rows = [(2 / WIDTH, -1), (2 / HEIGHT, -1), (-1 / 8, 0), (1, 0)]
    return [
        scale * matrix[4 * c + r] + shift * matrix[4 * c + 3]
        for c in range(4)
        for r, (scale, shift) in enumerate(rows)
    ]


matrices = Topic("settings/matrices")
matrices.state("modelview", glLoadMatrixf.of(), [WARP, SHIFT], IDENTITY, TILTED)
matrices.state(
    "projection",
    lambda m: in_mode(GL_PROJECTION, glLoadMatrixf(pixels_of(m))),
    [WARP, SHIFT],
    None,
    TILTED,
)
matrices.state(
    "texture",
    lambda m: in_mode(GL_TEXTURE, glLoadMatrixf(m)),
    [[c / 2 for c in WARP[:12]] + [0.3, 0.1, 0, 1], SHIFT],
    IDENTITY,
    View([smooth_texture()], mapped),
    scope=ALL_UNITS,
)
matrices.state(
    "mode",
    glMatrixMode.of(),
    enums("TEXTURE PROJECTION MODELVIEW"),
    GL_MODELVIEW,
    View(
        [smooth_texture()],
        lambda x: [
            glPushMatrix(),
            glTranslatef(0, 0.75, 0),
            glScalef(1, 0.5, 1),
            mapped(x),
            glPopMatrix(),
        ],
    ),
    GL_TRANSFORM_BIT,
)
matrices.state(
    "viewport",
    glViewport.of(),
    [(X + 2, Y + 1, 12, 4), (X + 1, Y + 3, 8, 5)],
    None,
    FLAT.drawing(lambda x: square(x, inset=1)),
    GL_VIEWPORT_BIT,
    bad=(X, Y, -1, 4),
)

# The square's depth runs from 1/4 to 3/4, against a wall at 1/2.
WALL = [glEnable(GL_DEPTH_TEST), painted(TEAL, both_sides(square)), glColor4f(*ORANGE)]
SLOPE = View(WALL, lambda x: square(x, z=lambda s, t: 4 - 7 * s - t))
matrices.state(
    "depth_range", glDepthRange.of(), [(0.25, 0.625), (0.875, 0.25)], (0, 1), SLOPE, GL_VIEWPORT_BIT
)
for capability in GL_NORMALIZE, GL_RESCALE_NORMAL:
    matrices.switch(
        capability,
        LIT.given(glScalef(2, 2, 2), glNormal3f(0, 0.3, 0.4)).drawing(
            lambda x: block(
                GL_TRIANGLE_STRIP, (glVertex2f(x / 2 + 4 * s, 4 * t) for s, t in CORNERS)
            )
        ),
        GL_TRANSFORM_BIT,
    )

operations = Topic("commands/matrices")


def placed(x, *calls):
    """Draws a shape about the origin, whose every coordinate shows, under these calls."""
    return [
        glPushMatrix(),
        glTranslatef(x + 4, 4, 0),
        glMultMatrixf([0.5, 0, 0, 0, 0, 0.5, 0, 0, 0.25, 0.125, 0.5, 0, 0, 0, 0, 1]),
        *calls,
        block(
            GL_TRIANGLES,
            [
                ramp(0, 0),
                glVertex3f(-4, -3, 1),
                ramp(1, 0),
                glVertex3f(4, -2, -2),
                ramp(0, 1),
                glVertex3f(-1, 4, -1.5),
            ],
        ),
        glPopMatrix(),
    ]


OPERATIONS = {
    "mult": (glMultMatrixf, [WARP], []),
    "rotate": (glRotatef, [50, 2, -3, 5], []),
    "scale": (glScalef, [1.25, -0.75, 2], []),
    "translate": (glTranslatef, [1.5, -2, 3], []),
    "ortho": (glOrtho, [-0.75, 1.25, -1.25, 0.5, -0.5, 2], []),
    "frustum": (
        glFrustum,
        [-0.5, 0.75, -0.75, 0.25, 2, 5],
        [glTranslatef(0, 0, -6), glScalef(1.5, 1.5, 1)],
    ),
}
for name, (function, arguments, after) in OPERATIONS.items():
    calls = [function(*arguments), after]
    operations.command(name, View([], lambda x, calls=calls: placed(x, calls)), function, spoil=[])
    operations.command(
        label(name, "texture"),
        View(
            [smooth_texture()],
            lambda x, calls=calls: [
                in_mode(GL_TEXTURE, glLoadIdentity(), glScalef(0.25, 0.25, 1), calls),
                mapped(x),
            ],
        ),
    )
    operations.command(
        label(name, "projection"),
        View([], lambda x, calls=calls: in_mode(GL_PROJECTION, placed(x, calls))),
    )
    operations.case(
        label(name, "of_its_unit"),
        smooth_texture(),
        UNITS.placed(GL_TEXTURE1, in_mode(GL_TEXTURE, calls)),
        both_sides(mapped),
    )
for axis in [(1, 0, 0), (0, 1, 0), (0, 0, 1), (-3, 0, 0), (0, -0.5, 0), (0, 0, -2)]:
    operations.command(
        label("rotate", axis),
        View([], lambda x, axis=axis: placed(x, glRotatef(40 if x == LEFT else -450, *axis))),
    )
operations.command(
    "identity",
    INSET.drawing(lambda x: [glTranslatef(1, 1, 0), glLoadIdentity(), square(x, inset=2)]),
    spoil=[],
)


def stacked(mode, depth):
    """Each level has a matrix of its own, and a push copies the one below."""

    def draw(x):
        step = glTranslatef(0, {GL_MODELVIEW: 2, GL_TEXTURE: 0.3}.get(mode, 2) / depth, 0)
        push = in_mode(mode, step, [[glPushMatrix(), step]] * (depth - 1))
        pop = in_mode(mode, [glPopMatrix()] * (depth - 1))
        return [push if x == LEFT else pop, square(x, inset=2, each=glTexCoord2f)]

    unit = GL_TEXTURE1 if mode == GL_TEXTURE else GL_TEXTURE0
    return View([UNITS.placed(unit, smooth_texture())], lambda x: UNITS.placed(unit, draw(x)))


for mode, depth in (GL_MODELVIEW, 2), (GL_MODELVIEW, 16), (GL_PROJECTION, 2), (GL_TEXTURE, 2):
    operations.command(label("stack", mode, depth), stacked(mode, depth))
operations.command(
    "stack",
    View([], lambda x: placed(x, glPushMatrix(), glScalef(0.5, 1, 1), glPopMatrix())),
    spoil=[],
)
for unit, other in (GL_TEXTURE0, GL_TEXTURE1), (GL_TEXTURE1, GL_TEXTURE0):
    operations.case(
        label("stack_of", unit),
        UNITS.placed(unit, smooth_texture()),
        UNITS.placed(
            unit, in_mode(GL_TEXTURE, glScalef(0.5, 1, 1), glPushMatrix(), glScalef(1, 0.5, 1))
        ),
        UNITS.placed(other, in_mode(GL_TEXTURE, glPushMatrix())),
        UNITS.drawn(unit, mapped(LEFT)),
        UNITS.placed(unit, in_mode(GL_TEXTURE, glPopMatrix(), glTranslatef(0.3, 0, 0))),
        UNITS.placed(other, in_mode(GL_TEXTURE, glPopMatrix())),
        UNITS.drawn(unit, mapped(RIGHT)),
    )
    operations.case(
        label("unit_chosen_after_mode", unit),
        UNITS.placed(unit, smooth_texture()),
        glActiveTexture(other),
        glMatrixMode(GL_TEXTURE),
        UNITS.drawn(unit, mapped(LEFT)),
        glActiveTexture(unit),
        glScalef(0.5, 0.25, 1),
        UNITS.drawn(unit, mapped(RIGHT)),
    )

clipping = Topic("settings/clip-planes")
PLANES = Scope(enum(f"CLIP_PLANE{i}") for i in range(6))
EQUATIONS = [(0.25, -2, 1.5, 3), (-0.125, 1, -0.5, -1.75)]
CLIPPED = FLAT.drawing(lambda x: square(x, z=lambda s, t: 1 + s))
clipping.state(
    "equation",
    glClipPlane.of(OWNER),
    EQUATIONS,
    (0, 0, 0, 0),
    CLIPPED.given(glEnable(OWNER)),
    GL_TRANSFORM_BIT,
    scope=PLANES,
    is_spatial=True,
)
clipping.switch(
    OWNER,
    CLIPPED.given(glClipPlane(OWNER, EQUATIONS[0])),
    GL_TRANSFORM_BIT,
    name="plane",
    scope=PLANES,
    is_each_apart=True,
)

generation = Topic("settings/generation")
AXES = {
    GL_S: GL_TEXTURE_GEN_S,
    GL_T: GL_TEXTURE_GEN_T,
    GL_R: GL_TEXTURE_GEN_R,
    GL_Q: GL_TEXTURE_GEN_Q,
}
COORDS = Scope(AXES, lambda coord: [glEnable(AXES[coord])])
GENERATED = COORDINATES.given(
    glTranslatef(0, 0, 1), glTexCoord4f(0.5, 1, 2, 4), glNormal3f(0.36, 0.48, 0.8)
).drawing(lambda x: square(x, z=lambda s, t: -3 - s - 2 * t))
GENERATING_PLANES = [(0.25, 0.5, -0.75, 2), (0.125, -0.25, -1.5, 3), (2, 3, -4, 5)]
for pname, mode in (GL_OBJECT_PLANE, GL_OBJECT_LINEAR), (GL_EYE_PLANE, GL_EYE_LINEAR):

    def set_plane(plane, pname=pname):
        return glTexGenfv(OWNER, pname, plane)

    view = GENERATED.given(glTexGeni(OWNER, GL_TEXTURE_GEN_MODE, mode))
    generation.state(
        label(pname),
        set_plane,
        GENERATING_PLANES,
        lambda coord: (coord == GL_S, coord == GL_T, 0, 0),
        view,
        GL_TEXTURE_BIT,
        scope=COORDS,
        is_spatial=True,
    )
    generation.state(
        label(pname, "unit"),
        glTexGenfv.of(GL_S, pname),
        GENERATING_PLANES[:2],
        None,
        GENERATED.given(glEnable(GL_TEXTURE_GEN_S), glTexGeni(GL_S, GL_TEXTURE_GEN_MODE, mode)),
        GL_TEXTURE_BIT,
        scope=UNITS,
        only=["its_owners_alone"],
    )

GENERATING_MODES = enums("OBJECT_LINEAR EYE_LINEAR NORMAL_MAP REFLECTION_MAP SPHERE_MAP")
for (coord, capability), count in zip(AXES.items(), (5, 5, 4, 2)):
    view = GENERATED.given(
        glTexGenfv(coord, GL_OBJECT_PLANE, GENERATING_PLANES[0]),
        glTexGenfv(coord, GL_EYE_PLANE, GENERATING_PLANES[1]),
    )
    given = (20, -12, 8, 4) if coord == GL_Q else (0.1, 0.2, 0.3, 0.25)  # a generated q is large
    generation.switch(capability, view, GL_TEXTURE_BIT, scope=UnitScope(2))
    generation.state(
        label("mode", coord),
        glTexGeni.of(coord, GL_TEXTURE_GEN_MODE),
        GENERATING_MODES[:count],
        GL_EYE_LINEAR,
        view.given(glEnable(capability), glTexCoord4f(*given)),
        GL_TEXTURE_BIT,
        scope=UnitScope(2),
    )
