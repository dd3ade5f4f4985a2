"""The settings and draws that several topics use.

x and y are pixels of the case. z runs from 8 at the near plane to -8 at the far one."""

from gl import *
from witness import Scope, Topic, UnitScope, View, label

# Whole bytes, and no two components alike.
ORANGE, TEAL, PLUM = (0.8, 0.6, 0.2, 0.4), (0.2, 0.8, 0.6, 1), (0.6, 0.2, 0.4, 0.8)
COLORS = [ORANGE, TEAL]
CORNERS = [(0, 0), (1, 0), (0, 1), (1, 1)]  # in a strip's order

UNITS = UnitScope(4)
ALL_UNITS = UnitScope(8)
FACES = Scope(
    [GL_FRONT, GL_BACK],
    lambda face: (
        [glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, 1), glFrontFace(GL_CW), glNormal3f(0, 0, -1)]
        * (face == GL_BACK)
    ),
)


def block(mode, vertices):
    return [glBegin(mode), list(vertices), glEnd()]


def square(x, z=0, inset=0, each=lambda s, t: []):
    """each(s, t) gives the attributes of the corner, and z may be a function of the same."""

    def vertex(s, t):
        side = 8 - 2 * inset
        return glVertex3f(x + inset + side * s, inset + side * t, z(s, t) if callable(z) else z)

    return block(GL_TRIANGLE_STRIP, ([each(s, t), vertex(s, t)] for s, t in CORNERS))


def painted(color, *calls):
    return [glColor4f(*color), *calls]


def both_sides(draw):
    return [draw(LEFT), draw(RIGHT)]


def ramp(s, t):
    return glColor4f(0.2 + 0.6 * s, 0.8 - 0.4 * t, 0.4, 0.2 + 0.4 * s + 0.2 * t)


def mapped(x, low=0, high=1):
    return square(x, each=lambda s, t: glTexCoord2f(*(low + (high - low) * c for c in (s, t))))


def noise(count, seed=0):
    """Bytes that are far from their neighbours, and from the same place under another seed."""
    return [
        (37 + 83 * seed + (101 + 14 * seed) * i + 7 * (i * i // 3) + 29 * (i // 16)) % 256
        for i in range(count)
    ]


def image(size=4, level=0, seed=0, target=GL_TEXTURE_2D):
    return glTexImage2D(
        target,
        level,
        GL_RGBA,
        size,
        size,
        0,
        GL_RGBA,
        GL_UNSIGNED_BYTE,
        noise(4 * size * size, seed + level),
    )


def filters(target=GL_TEXTURE_2D, minify=GL_NEAREST):
    return [
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minify),
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST),
    ]


def texture(name=NAME, seed=0):
    """Under the initial environment and a white colour, it shows as it is."""
    return [glBindTexture(GL_TEXTURE_2D, name), filters(), image(seed=seed)]


def smooth_texture():
    """Its red grows with s and its green with t, from -4 to 4, so any coordinate shows."""
    texels = [
        c
        for t in range(16)
        for s in range(16)
        for c in (16 * s + 8, 16 * t + 8, 40 * ((s + 2 * t) % 5), 255)
    ]
    return [
        glEnable(GL_TEXTURE_2D),
        glBindTexture(GL_TEXTURE_2D, NAME),
        filters(),
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 16, 16, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels),
    ]


def in_mode(mode, *calls):
    return [glMatrixMode(mode), *calls, glMatrixMode(GL_MODELVIEW)]


FLAT = View([glColor4f(*ORANGE)], square)
INSET = FLAT.drawing(lambda x: square(x, inset=2))
RAMP = View([], lambda x: square(x, each=ramp))
TEXTURED = View([glEnable(GL_TEXTURE_2D), texture()], mapped)

# All four of s, t, r and q move the texel. Small whole numbers fall inside texels, not between.
COORDINATES = View(
    [
        smooth_texture(),
        in_mode(
            GL_TEXTURE,
            glLoadMatrixf([0.13, 0, 0, 0, 0, 0.17, 0, 0, 0.11, -0.07, 1, 0, 0.41, 0.47, 0, 1]),
        ),
    ],
    square,
)

# One light from the upper right, with every term of equation 2.2 at work and none saturated.
LIT = View(
    [
        glEnable(GL_LIGHTING),
        glEnable(GL_LIGHT0),
        glLightfv(GL_LIGHT0, GL_POSITION, [0.48, 0.36, 0.8, 0]),
        glLightfv(GL_LIGHT0, GL_DIFFUSE, [0.7, 0.5, 0.6, 1]),
    ],
    square,
)

# Near the z axis the distance from the eye is |z|, so both of section 3.10's choices agree.
FOGGY = View(
    [
        in_mode(GL_PROJECTION, glScalef(256, 256, 1)),
        glScalef(1 / 256, 1 / 256, 1),
        glEnable(GL_FOG),
        glColor4f(*ORANGE),
    ],
    lambda x: square(x, z=-3),
)
LINEAR_FOG = FOGGY.given(glFogi(GL_FOG_MODE, GL_LINEAR), glFogf(GL_FOG_END, 8))
COORDINATE_FOG = LINEAR_FOG.given(glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD))

OUTLINED = INSET.given(glPolygonMode(GL_FRONT_AND_BACK, GL_LINE)).drawing(
    lambda x: block(
        GL_TRIANGLES, (glVertex2f(x + u, v) for u, v in [(1.5, 1.5), (6.5, 1.5), (1.5, 6.5)])
    )
)

TARGETS = Scope(enums("TEXTURE_2D TEXTURE_1D TEXTURE_RECTANGLE TEXTURE_3D TEXTURE_CUBE_MAP"))
CUBE_FACES = [
    enum(f"TEXTURE_CUBE_MAP_{sign}_{axis}") for axis in "XYZ" for sign in ("POSITIVE", "NEGATIVE")
]


def faces_of(target):
    return CUBE_FACES if target == GL_TEXTURE_CUBE_MAP else [target]


def target_of(face):
    return GL_TEXTURE_CUBE_MAP if face in CUBE_FACES else face


def dimensions(face):
    return {GL_TEXTURE_1D: 1, GL_TEXTURE_3D: 3}.get(face, 2)


def image_of(face, size=4, level=0, seed=0):
    count = dimensions(face)
    return [glTexImage1D, glTexImage2D, glTexImage3D][count - 1](
        face,
        level,
        GL_RGBA,
        *[size] * count,
        0,
        GL_RGBA,
        GL_UNSIGNED_BYTE,
        noise(4 * size**count, seed + level),
    )


def texture_of(target, name=NAME, seed=0):
    return [
        glBindTexture(target, name),
        filters(target),
        [image_of(face, seed=seed + i) for i, face in enumerate(faces_of(target))],
    ]


def coordinates_of(face, s, t):
    """Of a place in one face of a cube (table 3.19), or on a slope through all of a 3D image."""
    if target_of(face) == GL_TEXTURE_CUBE_MAP:
        u, v = 2 * s - 1, 2 * t - 1
        directions = [(1, -v, -u), (-1, -v, u), (u, 1, v), (u, -1, -v), (u, -v, 1), (-u, -v, -1)]
        return glTexCoord3f(*directions[CUBE_FACES.index(face) if face in CUBE_FACES else 0])
    scale = 4 if face == GL_TEXTURE_RECTANGLE else 1
    return glTexCoord3f(scale * s, scale * t, 0.03 + (s + t) / 2)


def through(face, extent=1):
    """A draw that shows this much of the image along each side."""
    return lambda x: square(x, each=lambda s, t: coordinates_of(face, extent * s, extent * t))


def remembered(name, memory):
    """The one way in which a scene can change memory that an earlier call has read."""
    return [
        glBindTexture(GL_TEXTURE_2D, name),
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, memory),
    ]
