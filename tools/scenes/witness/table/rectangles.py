"""The raster position, bitmaps and pixel rectangles, and the pixel modes (tables 6.5 and 6.21 to 6.25)."""

from c_tables import base_of
from images import LAYOUTS, PALETTE, PATTERN, SOURCE, STORE, UNPACKING, pixels, window
from views import *

GLYPH = [0xF0, 0, 0, 0, 0x80, 0, 0, 0, 0xE0, 0, 0, 0]


def glyph(origin=(0, 0), move=(0, 0)):
    return glBitmap(4, 3, *origin, *move, GLYPH)


def at(x, y=1):
    """A quarter of a pixel from every tie."""
    return glRasterPos2f(x + 1.25, y + 0.25)


def rectangle(width=5, height=3, format=GL_RGBA, type=GL_UNSIGNED_BYTE, data=None):
    return glDrawPixels(width, height, format, type, data or pixels(64, type))


def stepped(x, drawing):
    """From wherever the raster position is, which it leaves there."""
    return [
        glBitmap(0, 0, 0, 0, x + 0.25, 0.25, GLYPH),
        drawing,
        glBitmap(0, 0, 0, 0, -x - 0.25, -0.25, GLYPH),
    ]


STAMPED = View([], lambda x: stepped(x, glyph()))
raster = Topic("settings/raster-position")

# This must come first, where the window's corner is the case's.
raster.case("initial", stepped(2, glyph()))
SHEAR = glMultMatrixf([1, 0, 0, 0, 0, 1, 0, 0, 0.5, -0.5, 1, 0, 0.125, 0.125, 0, 1])
raster.state(
    "position",
    glRasterPos4f.of(),
    [(4, 2, -6, 3), (0.5, 2.5, -1, 1)],
    None,
    STAMPED.given(glColor4f(*ORANGE), SHEAR),
    GL_CURRENT_BIT,
    is_spatial=True,
)

# A wall at depth 1/2 hides the glyph unless it is nearer.
WALL = [glEnable(GL_DEPTH_TEST), painted(TEAL, glRectf(0, 0, WIDTH, 4)), glColor4f(*ORANGE)]
raster.state(
    "window_position",
    glWindowPos3f.of(),
    [(X + 1, Y + 2, 0.75), (X + 2, Y + 3, 0.25), (X + 4, Y + 3, 2), (X + 3, Y + 1, -2)],
    None,
    STAMPED.given(WALL, glDepthFunc(GL_LEQUAL)),
    GL_CURRENT_BIT,
)
raster.state(
    "color",
    lambda color: painted(color, at(0), glColor4f(*PLUM)),
    COLORS,
    None,
    STAMPED,
    GL_CURRENT_BIT,
    only=["each_value", "in_lists", "saved_by_its_groups", "saved_by_no_other_group"],
)
raster.state(
    "validity",
    glRasterPos4f.of(),
    {"inside": (1.25, 1.25, 0, 1), "outside": (-1, 1, 0, 1)},
    None,
    STAMPED.drawing(lambda x: stepped(x + 3, glyph())),
    GL_CURRENT_BIT,
    only=["each_value", "in_lists", "saved_by_its_groups", "saved_by_no_other_group"],
)
for name, place in [("near", (2.25, 2.25, 9)), ("far", (2.25, 2.25, -9)), ("top", (2.25, 8.25, 0))]:
    raster.case(
        label("beyond", name),
        at(LEFT),
        glyph(),
        glRasterPos3f(*place),
        glyph((-8, 4)),
        rectangle(1, 1),
    )
raster.case(
    "beyond-clip_plane",
    glEnable(GL_CLIP_PLANE0),
    glClipPlane(GL_CLIP_PLANE0, [-1, 0, 0, 3]),
    at(LEFT),
    glyph(),
    at(RIGHT),
    glyph(),
)
for name, place in ("position", at), ("window_position", lambda x: glWindowPos2f(X + x + 1, Y + 1)):

    def stamp(x, place=place):
        return [place(x), glyph()]

    raster.command(
        label(name, "lit"), LIT.given(glColor4f(*ORANGE), glNormal3f(0, 0.6, 0.8)).drawing(stamp)
    )
    raster.command(
        label(name, "projected"), View([in_mode(GL_PROJECTION, glScalef(0.75, 2, 1))], stamp)
    )
    raster.command(
        label(name, "in_viewport"), View([glViewport(X + 1, Y + 2, WIDTH, HEIGHT)], stamp)
    )
    raster.command(
        label(name, "in_depth_range"),
        View([WALL, glDepthRange(0.625, 0.875)], lambda x, p=place: [p(x + 0), glyph((0, -2))]),
    )
    raster.case(
        label(name, "keeps_later_color_out"),
        painted(ORANGE, place(LEFT)),
        glColor4f(*TEAL),
        glyph(),
        stamp(RIGHT),
    )
raster.command(
    "position-depth", View(WALL, lambda x: [glRasterPos3f(x + 1.25, 2.25, x / 4 - 1), glyph()])
)

bitmaps = Topic("commands/rectangles")
bitmaps.command(
    "bitmap",
    FLAT.drawing(lambda x: [at(x), glyph((-2, 1), (-1, 4)), glColor4f(*ORANGE), glyph()]),
    spoil=window(),
)
bitmaps.command(
    "bitmap-fractions",
    FLAT.drawing(lambda x: [at(x), glyph((0.5, -0.875), (1.5, 4.5)), glyph((-0.5, 0.5))]),
)
bitmaps.command(
    "bitmap-wide", FLAT.drawing(lambda x: [at(0, x // 2), glBitmap(13, 3, 0, 0, 0, 0, SOURCE)])
)
bitmaps.case(
    "bitmap-past_the_viewport",
    FLAT.stage,
    glViewport(X, Y, 8, 4),
    at(8, 3),
    glBitmap(8, 5, 0, 0, 0, 0, SOURCE),
)
bitmaps.case(
    "bitmap-moved_out_and_back",
    FLAT.stage,
    at(LEFT),
    glyph(move=(-500, 0)),
    glBitmap(0, 0, 0, 0, 508, 0, GLYPH),
    glyph(),
)
bitmaps.case("bitmap-not_zoomed", FLAT.stage, glPixelZoom(2, 2), at(LEFT), glyph())
bitmaps.command("draw", View([], lambda x: [at(x), rectangle()]), spoil=window())
bitmaps.case("draw-stays_in_place", at(LEFT), rectangle(), rectangle(2, 6))
bitmaps.case("draw-past_the_viewport", glViewport(X, Y, 8, 4), at(8, 3), rectangle(8, 5))
for format, type in LAYOUTS:
    bitmaps.case(label("draw", format, type), at(LEFT), rectangle(5, 3, format, type))
COPY = glCopyPixels(X + 1, Y + 2, 5, 3, GL_COLOR)
bitmaps.command(
    "copy",
    View(PATTERN, lambda x: [at(RIGHT, x // 2), COPY]),
    spoil=[painted(TEAL, glRectf(1, 2, 2, 4))],
)
bitmaps.case(
    "copy-waits_for_its_list",
    PATTERN,
    at(RIGHT),
    glNewList(NAME, GL_COMPILE),
    COPY,
    glEndList(),
    at(RIGHT, 4),
    glCallList(NAME),
)
for dx, dy in (2, 3), (0, 1), (2, 1), (0, 3):
    bitmaps.case(label("copy-overlapping", dx, dy), PATTERN, at(dx - 0, dy), COPY)

# Their fragments go through the same operations as any others.
OPERATIONS = {
    "scissor": [glEnable(GL_SCISSOR_TEST), glScissor(X + 10, Y + 2, 2, 6)],
    "alpha_test": [glEnable(GL_ALPHA_TEST), glAlphaFunc(GL_GREATER, 0.5)],
    "blend": [glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)],
    "logic_op": [glEnable(GL_COLOR_LOGIC_OP), glLogicOp(GL_XOR)],
    "color_mask": glColorMask(1, 0, 1, 0),
    "depth_test": [glEnable(GL_DEPTH_TEST), glRectf(RIGHT, 0, 11, 8)],
    "stencil_test": [glEnable(GL_STENCIL_TEST), glStencilFunc(GL_NEVER, 0, 1)],
    "culling": [glEnable(GL_CULL_FACE), glCullFace(GL_FRONT_AND_BACK)],
    "polygon_mode": glPolygonMode(GL_FRONT_AND_BACK, GL_POINT),
    "polygon_stipple": [glEnable(GL_POLYGON_STIPPLE), glPolygonStipple(noise(128))],
    "texture": [TEXTURED.stage, glTexCoord2f(0.6, 0.3), at(RIGHT), glTexCoord2f(0.1, 0.9)],
    "fog": [
        glEnable(GL_FOG),
        glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD),
        glFogCoordf(0.5),
        at(RIGHT),
        glFogCoordf(2),
    ],
    "later_lighting": [at(RIGHT), glEnable(GL_LIGHTING)],
    "later_matrix": [at(RIGHT), glScalef(0.5, 0.5, 1)],
}
for name, calls in OPERATIONS.items():
    for kind, drawing in ("bitmap", glyph()), ("draw", rectangle()), ("copy", COPY):
        bitmaps.case(
            label(kind, "under", name), PATTERN, glColor4f(*PLUM), at(RIGHT), calls, drawing
        )

# Depths and stencil values are shown by what they then let through.
DEPTHS = [n / 255 for n in noise(32, 4)]


def fresh(x, values):
    """Unlike any others in the scene, since Mesa keeps a rectangle that it has seen."""
    return [NAME + (x == RIGHT), *values[1:]]


DEEP = [glEnable(GL_DEPTH_TEST), glColor4f(*ORANGE)]
DEPTHS_SHOWN = [
    glDepthFunc(GL_GREATER),
    glDepthMask(0),
    [
        painted(color, square(LEFT, z), square(RIGHT, z))
        for color, z in [(TEAL, -4.5), (PLUM, 0.25), ((1, 1, 1, 1), 4.5)]
    ],
]
STENCIL_SHOWN = [
    glEnable(GL_STENCIL_TEST),
    glEnable(GL_BLEND),
    glBlendFunc(GL_ONE, GL_ONE),
    [
        [
            glStencilFunc(GL_NOTEQUAL, 0, 1 << bit),
            glColor4f(*[0.2 * (1 + bit // 3) * (bit % 3 == c) for c in range(3)], 0),
            glRectf(0, 0, WIDTH, 8),
        ]
        for bit in range(6)
    ],
]
DEPTH_RECTANGLE = View(
    DEEP,
    lambda x: [at(x), rectangle(5, 5, GL_DEPTH_COMPONENT, GL_FLOAT, fresh(x, DEPTHS))],
    DEPTHS_SHOWN,
)
STENCIL_RECTANGLE = View(
    [],
    lambda x: [at(x), rectangle(4, 5, GL_STENCIL_INDEX, GL_UNSIGNED_SHORT, fresh(x, noise(20)))],
    STENCIL_SHOWN,
)
for kind, view in (GL_DEPTH, DEPTH_RECTANGLE), (GL_STENCIL, STENCIL_RECTANGLE):
    bitmaps.command(label("draw", kind), view)
    bitmaps.case(
        label("copy", kind),
        view.stage,
        view.draw(LEFT),
        at(RIGHT, 2),
        glCopyPixels(X + 1, Y + 2, 5, 3, kind),
        view.end,
    )
for format, type, view in (
    (GL_DEPTH_COMPONENT, GL_FLOAT, DEPTH_RECTANGLE),
    (GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, STENCIL_RECTANGLE),
):
    memory = Array(base_of(type), (0,) * 256, NAME)
    bitmaps.case(
        label("read", format),
        view.stage,
        view.draw(LEFT),
        glReadPixels(X + 1, Y + 2, 4, 3, format, type, memory),
        at(RIGHT, 2),
        glDrawPixels(4, 3, format, type, memory),
        view.end,
    )
for name, type in ("depth_stencil", GL_DEPTH_STENCIL), ("stencil_alone", GL_STENCIL):
    bitmaps.case(
        label("copy", name),
        DEEP,
        DEPTH_RECTANGLE.draw(LEFT),
        STENCIL_RECTANGLE.draw(LEFT),
        at(RIGHT, 2),
        glCopyPixels(X + 1, Y + 2, 5, 3, type),
        DEPTHS_SHOWN,
        glDisable(GL_DEPTH_TEST),
        STENCIL_SHOWN,
    )

# A driver that puts off a rectangle must still read it under the modes of its own time.
for pname, values, _, _ in UNPACKING:

    def unpacked(x, pname=pname, type=GL_UNSIGNED_INT_8_8_8_8_REV):
        words = rectangle(3, 2, GL_RGBA, type, fresh(x, pixels(64, type)))
        return [
            at(x),
            glBitmap(5, 3, 0, 0, 0, 0, SOURCE) if pname == GL_UNPACK_LSB_FIRST else words,
        ]

    for setter in [glPixelStorei, glPixelStoref] * ("IMAGE" not in pname.name):
        bitmaps.case(
            label("draw_before", pname, setter.name),
            unpacked(LEFT),
            setter(pname, values[0]),
            unpacked(RIGHT),
        )
bitmaps.case(
    "draw-stencil-masked", glStencilMask(5), both_sides(STENCIL_RECTANGLE.draw), STENCIL_SHOWN
)

modes = Topic("settings/pixel-modes")
modes.state(
    "zoom",
    glPixelZoom.of(),
    [(2, 3), (-1, 2), (3, -1)],
    (1, 1),
    View([], lambda x: [glWindowPos2f(X + x + 2, Y + 2), rectangle(2, 2)]),
    GL_PIXEL_MODE_BIT,
)
modes.case(
    "zoom-of-copy",
    PATTERN,
    glPixelZoom(2, -1),
    glWindowPos2f(X + 9, Y + 6),
    glCopyPixels(X + 1, Y + 2, 3, 4, GL_COLOR),
)
modes.case(
    "zoom-shrinking",
    glPixelZoom(0.25, 1),
    glWindowPos2f(X + 1, Y + 1),
    rectangle(12, 3, data=[n for n in noise(36) for _ in range(4)]),
)
DARK = View([], lambda x: [at(x), rectangle(data=[n // 3 for n in noise(64)])])
for channel in "RED GREEN BLUE ALPHA".split():
    modes.state(
        label(channel, "scale"),
        glPixelTransferf.of(enum(channel + "_SCALE")),
        [2, 0.5],
        1,
        DARK,
        GL_PIXEL_MODE_BIT,
    )
    modes.state(
        label(channel, "bias"),
        glPixelTransferf.of(enum(channel + "_BIAS")),
        [0.4, -2, -0.2],
        0,
        DARK,
        GL_PIXEL_MODE_BIT,
    )
modes.state(
    "depth_scale",
    glPixelTransferf.of(GL_DEPTH_SCALE),
    [2, 0.5],
    1,
    DEPTH_RECTANGLE,
    GL_PIXEL_MODE_BIT,
)
modes.state(
    "depth_bias",
    glPixelTransferf.of(GL_DEPTH_BIAS),
    [0.25, -2],
    0,
    DEPTH_RECTANGLE,
    GL_PIXEL_MODE_BIT,
)
modes.case(
    "same_depths_again",
    DEEP,
    at(LEFT),
    rectangle(5, 5, GL_DEPTH_COMPONENT, GL_FLOAT, DEPTHS),
    glPixelTransferf(GL_DEPTH_SCALE, 0.5),
    at(RIGHT),
    rectangle(5, 5, GL_DEPTH_COMPONENT, GL_FLOAT, DEPTHS),
    DEPTHS_SHOWN,
)
modes.command(
    "stencil_shifted",
    STENCIL_RECTANGLE.given(
        glPixelTransferi(GL_INDEX_SHIFT, 1), glPixelTransferi(GL_INDEX_OFFSET, 3)
    ),
)

maps = Topic("settings/pixel-maps")
TABLES = [(0.8, 0.2, 1, 0.4), (0.6, 0)]
MAPPED = [glPixelMapfv(enum(f"PIXEL_MAP_{c}_TO_{c}"), 2, [0.2, 0.6]) for c in "RGBA"]

# These go through a texture, because glDrawPixels under GL_MAP_COLOR corrupts Mesa 26.2's memory.
# The indices are even, so that a shift to the right leaves no fraction.
UPLOADED = TEXTURED.drawing(lambda x: [image(), mapped(x)])
INDEXED = TEXTURED.given(PALETTE).drawing(
    lambda x: [
        glTexImage2D(
            GL_TEXTURE_2D,
            0,
            GL_RGBA,
            4,
            4,
            0,
            GL_COLOR_INDEX,
            GL_UNSIGNED_BYTE,
            list(range(0, 32, 2)),
        ),
        mapped(x),
    ]
)
maps.state(
    "index_shift", glPixelTransferi.of(GL_INDEX_SHIFT), [2, -1], 0, INDEXED, GL_PIXEL_MODE_BIT
)
maps.state(
    "index_offset", glPixelTransferi.of(GL_INDEX_OFFSET), [3, -2], 0, INDEXED, GL_PIXEL_MODE_BIT
)
maps.state(
    "map_color",
    glPixelTransferi.of(GL_MAP_COLOR),
    [1, 0],
    0,
    UPLOADED.given(MAPPED),
    GL_PIXEL_MODE_BIT,
)
STENCIL_MAP = glPixelMapfv(GL_PIXEL_MAP_S_TO_S, 4, [5, 40, 2, 19])
maps.state(
    "map_stencil",
    glPixelTransferi.of(GL_MAP_STENCIL),
    [1, 0],
    0,
    STENCIL_RECTANGLE.given(STENCIL_MAP),
    GL_PIXEL_MODE_BIT,
)


def pixel_map(name, tables, view):
    which = enum("PIXEL_MAP_" + name)
    maps.state(
        label(name), lambda table: glPixelMapfv(which, len(table), table), tables, (0,), view
    )


for channel in "RGBA":
    pixel_map(
        f"{channel}_TO_{channel}", TABLES, UPLOADED.given(MAPPED, glPixelTransferi(GL_MAP_COLOR, 1))
    )
    pixel_map(f"I_TO_{channel}", TABLES, INDEXED)
pixel_map(
    "S_TO_S",
    [(5, 40, 2, 19), (33, 6)],
    STENCIL_RECTANGLE.given(glPixelTransferi(GL_MAP_STENCIL, 1)),
)
pixel_map("I_TO_I", [(5, 0, 3, 1), (2, 0)], INDEXED.given(glPixelTransferi(GL_MAP_COLOR, 1)))
maps.case("indices_drawn", PALETTE, at(LEFT), rectangle(4, 5, GL_COLOR_INDEX))
maps.case(
    "indices_of_one_bit", PALETTE, at(LEFT), glDrawPixels(13, 1, GL_COLOR_INDEX, GL_BITMAP, SOURCE)
)

# Section 3.6.3: every call that takes or copies pixels goes through the transfer modes.
WARM = [glPixelTransferf(GL_RED_SCALE, 0.4), glPixelTransferf(GL_BLUE_BIAS, 0.2)]
COLD = [glPixelTransferf(GL_RED_SCALE, 1), glPixelTransferf(GL_BLUE_BIAS, 0)]
MEMORY = Array("GLubyte", (0,) * 4096, NAME)
for name, call, shown in [
    ("image", image(seed=3), mapped(RIGHT)),
    (
        "sub_image",
        glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, SOURCE),
        mapped(RIGHT),
    ),
    ("copy_image", glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, X, Y, 4, 4, 0), mapped(RIGHT)),
    (
        "copy_sub_image",
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, X + 1, Y + 2, 3, 2),
        mapped(RIGHT),
    ),
    ("copy", COPY, []),
    ("draw", rectangle(), []),
]:
    stage = [PATTERN, glColor4f(1, 1, 1, 1), at(RIGHT), TEXTURED.stage if shown else []]
    maps.case(label("transfer_of", name), stage, WARM, call, COLD, shown)
    maps.case(
        label("transfer_of", name, "when_run"),
        stage,
        glNewList(NAME, GL_COMPILE),
        call,
        glEndList(),
        WARM,
        glCallList(NAME),
        COLD,
        shown,
    )
for name, drawing in (
    ("bitmap", glBitmap(6, 5, 0, 0, 0, 0, SOURCE)),
    ("draw", rectangle(3, 3, GL_RGB, data=SOURCE)),
):
    for seed, (pname, values, _, _) in enumerate(UNPACKING):
        maps.case(
            label(name, "under", pname),
            FLAT.stage,
            at(LEFT),
            drawing,
            glPixelStorei(pname, values[0]),
            at(RIGHT),
            Call(drawing.name, (*drawing.arguments[:-1], tuple(noise(256, 3 + seed)))),
        )
    maps.case(
        label(name, "from_buffer"),
        FLAT.stage,
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, NAME),
        glBufferData(GL_PIXEL_UNPACK_BUFFER, 1024, Array("GLubyte", tuple(SOURCE)), GL_STREAM_DRAW),
        at(LEFT),
        Call(drawing.name, (*drawing.arguments[:-1], 8)),
    )

# What is read shows when it is given back, as bytes, to a texture.
packing = Topic("settings/packing")
GIVEN_BACK = [glEnable(GL_TEXTURE_2D), glBindTexture(GL_TEXTURE_2D, NAME), filters()]


def given_back(x, memory=MEMORY, size=8, format=GL_RGBA, type=GL_UNSIGNED_BYTE):
    return [
        glTexImage2D(
            GL_TEXTURE_2D,
            0,
            GL_RGBA if format not in (GL_RGB, GL_ALPHA, GL_LUMINANCE) else format,
            size,
            size,
            0,
            format,
            type,
            memory,
        ),
        glEnable(GL_TEXTURE_2D),
        mapped(x),
    ]


def read_back(read, stage=()):
    """Both halves read the pattern, which is drawn anew on the left and covered last of all."""

    def draw(x):
        memory = Array("GLubyte", (0,) * 8192, NAME + (x == RIGHT))
        return [
            glDisable(GL_TEXTURE_2D),
            glTranslatef(x, 0, 0),
            PATTERN,
            glTranslatef(-x, 0, 0),
            read(x, memory),
            given_back(x, memory),
        ]

    return View([stage, GIVEN_BACK[1:]], draw)


READ = read_back(
    lambda x, memory: glReadPixels(X + x + 1, Y + 2, 3, 4, GL_RGBA, GL_UNSIGNED_BYTE, memory)
)
READ_DEEP = read_back(
    lambda x, memory: glGetTexImage(GL_TEXTURE_3D, 0, GL_RGBA, GL_UNSIGNED_BYTE, memory),
    [glBindTexture(GL_TEXTURE_3D, NAME + 2), image_of(GL_TEXTURE_3D, 2)],
)
for pname, values, initial, view in [
    (GL_PACK_ALIGNMENT, [8, 1], 4, READ),
    (GL_PACK_ROW_LENGTH, [8, 5], 0, READ),
    (GL_PACK_SKIP_ROWS, [2, 3], 0, READ),
    (GL_PACK_SKIP_PIXELS, [3, 2], 0, READ),
    (GL_PACK_SKIP_IMAGES, [2, 3], 0, READ_DEEP),
]:
    packing.state(
        label(pname).removeprefix("pack_"),
        glPixelStorei.of(pname),
        values,
        initial,
        view,
        **STORE,
        only=["each_value", "each_variant", "saved_by_its_groups", "saved_by_no_other_group"],
    )
packing.command("read", READ)
for format, type in LAYOUTS:
    for name, read in [
        ("read", lambda m: glReadPixels(X + 1, Y + 2, 4, 4, format, type, m)),
        ("get", lambda m: glGetTexImage(GL_TEXTURE_2D, 0, format, type, m)),
    ]:
        memory = Array(base_of(type), (0,) * 2048, NAME)
        packing.case(
            label(name, format, type),
            PATTERN,
            texture(),
            read(memory),
            given_back(RIGHT, memory, 4, format, type),
        )
packing.case(
    "read-dim_luminance",
    painted((0.2, 0.2, 0.2, 1), square(LEFT)),
    GIVEN_BACK,
    glColor4f(1, 1, 1, 1),
    glReadPixels(X, Y, 4, 4, GL_LUMINANCE, GL_UNSIGNED_BYTE, MEMORY),
    given_back(RIGHT, size=4, format=GL_LUMINANCE),
)
packing.case(
    "get-level1",
    PATTERN,
    texture(),
    image(2, 1),
    glGetTexImage(GL_TEXTURE_2D, 1, GL_RGBA, GL_UNSIGNED_BYTE, MEMORY),
    given_back(RIGHT, size=2),
)
packing.case(
    "read-under_transfer",
    PATTERN,
    GIVEN_BACK,
    WARM,
    glReadPixels(X, Y, 8, 8, GL_RGBA, GL_UNSIGNED_BYTE, MEMORY),
    COLD,
    given_back(RIGHT),
)
packing.case(
    "read-into_buffer",
    PATTERN,
    GIVEN_BACK,
    glBindBuffer(GL_PIXEL_PACK_BUFFER, NAME),
    glBufferData(GL_PIXEL_PACK_BUFFER, 272, None, GL_STREAM_COPY),
    glBufferSubData(GL_PIXEL_PACK_BUFFER, 16, 256, Array("GLubyte", tuple(noise(256)))),
    glReadPixels(X, Y, 8, 5, GL_RGBA, GL_UNSIGNED_BYTE, 16),
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0),
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, NAME),
    given_back(RIGHT, 16),
)
packing.case(
    "memory_changed_after_compiling",
    [texture(NAME + seed, seed) for seed in (1, 2)],
    remembered(NAME + 1, MEMORY),
    GIVEN_BACK[1:],
    glNewList(NAME, GL_COMPILE),
    given_back(RIGHT, size=4),
    glEndList(),
    remembered(NAME + 2, MEMORY),
    GIVEN_BACK[1],
    glCallList(NAME),
)
