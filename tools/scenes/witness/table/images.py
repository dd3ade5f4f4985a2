"""Texture images: each call that gives one or a part of one, for every target, face and level."""

from c_tables import base_of
from views import *

PATTERN = [
    painted(color, glRectf(*box))
    for color, box in [
        (ORANGE, (0, 0, 8, 8)),
        (TEAL, (2, 0, 3, 8)),
        (PLUM, (0, 3, 8, 4)),
        ((1, 0, 0.2, 0.6), (3, 1, 5, 3)),
        ((0, 0.4, 1, 0.2), (4, 2, 6, 6)),
        ((1, 1, 1, 1), (1, 2, 2, 3)),
    ]
]


def sub_image(face, level, seed=3):
    count = dimensions(face)
    offsets, sizes = [1, 2, 1][:count], [3, 2, 2][:count]
    function = [glTexSubImage1D, glTexSubImage2D, glTexSubImage3D][count - 1]
    return function(face, level, *offsets, *sizes, GL_RGBA, GL_UNSIGNED_BYTE, noise(48, seed))


def copied_image(face, level, format=GL_RGBA):
    if dimensions(face) == 1:
        return glCopyTexImage1D(face, level, format, X + 1, Y + 2, 4, 0)
    return (
        glCopyTexImage2D(face, level, format, X + 1, Y + 2, 4, 4, 0)
        if dimensions(face) == 2
        else None
    )


def copied_sub_image(face, level):
    count = dimensions(face)
    function = [glCopyTexSubImage1D, glCopyTexSubImage2D, glCopyTexSubImage3D][count - 1]
    return function(face, level, *[1, 2, 3][:count], X + 2, Y + 1 + (count == 1), *[3, 2][:count])


def at_level(target, level):
    """A texture whose level of 4 texels a side is this one, and a draw of each level by number."""
    count = 3 + level if level else 1
    return [
        glEnable(target),
        glBindTexture(target, NAME),
        filters(target, GL_NEAREST_MIPMAP_NEAREST if level else GL_NEAREST),
        [
            image_of(face, 4 << level >> n, n, i)
            for i, face in enumerate(faces_of(target))
            for n in range(count)
        ],
    ]


def level_shown(face, level, x):
    """Level 0 is magnified. Another is repeated, at a texel to a pixel, but a cube's cannot repeat."""
    if level and target_of(face) == GL_TEXTURE_CUBE_MAP:
        return square(x, inset=2, each=lambda s, t: coordinates_of(face, s, t))
    return through(face, 2 if level else 1)(x)


images = Topic("commands/images")
CHANGES = {
    "image": lambda face, level: image_of(face, 4, level, 7),
    "sub_image": sub_image,
    "copy": copied_image,
    "copy_sub_image": copied_sub_image,
}
for name, change in CHANGES.items():
    for target in TARGETS.owners:
        for face in faces_of(target):
            levels = 1 if target == GL_TEXTURE_RECTANGLE else 3 if target == GL_TEXTURE_2D else 2
            for level in range(levels) if change(face, 0) else []:
                stage = [PATTERN, glColor4f(1, 1, 1, 1), at_level(target, level)]
                before, after = (level_shown(face, level, x) for x in (LEFT, RIGHT))
                call = change(face, level)
                # The first draw would hide what a copy reads, so it shows what must not change.
                other = faces_of(target)[faces_of(target).index(face) - 1]
                images.case(
                    label(name, face, f"level{level}"),
                    stage,
                    call,
                    after,
                    level_shown(other, 0, LEFT) if level or other != face else [],
                )
                if level or face != faces_of(target)[0]:
                    continue
                listed = [glNewList(NAME, GL_COMPILE), call, glEndList()]
                images.case(label(name, face, "between_draws"), stage, after, call, before)
                images.case(
                    label(name, face, "compiled"),
                    stage,
                    listed,
                    after,
                    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1),
                    glCallList(NAME),
                    before,
                )
                images.case(
                    label(name, face, "of_its_object"),
                    stage,
                    texture_of(target, NAME + 1, 2),
                    call,
                    after,
                    glBindTexture(target, NAME),
                    before,
                )
                images.case(
                    label(name, face, "of_its_unit"),
                    stage,
                    UNITS.placed(GL_TEXTURE1, [texture_of(target, NAME + 1, 2), call]),
                    after,
                    glBindTexture(target, NAME + 1),
                    before,
                )
                images.case(
                    label(name, face, "in_no_group"),
                    stage,
                    glPushAttrib(GL_ALL_ATTRIB_BITS),
                    call,
                    glPopAttrib(),
                    after,
                )


def upload(width, height, format=GL_RGBA, internal=None, type=GL_UNSIGNED_BYTE, data=None, level=0):
    data = data or noise(4 * max(width, 4) * height, 5)
    return glTexImage2D(
        GL_TEXTURE_2D, level, internal or format, width, height, 0, format, type, data
    )


BARE = [glEnable(GL_TEXTURE_2D), glBindTexture(GL_TEXTURE_2D, NAME), filters()]
for width, height in (8, 2), (2, 8), (1, 4), (4, 1), (1, 1):
    images.case(
        label("resized_to", width, height),
        TEXTURED.stage,
        mapped(LEFT),
        upload(width, height),
        mapped(RIGHT),
    )
images.case(
    "given_later",
    BARE,
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, None),
    [
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, y, 4, 2, GL_RGBA, GL_UNSIGNED_BYTE, noise(32, y))
        for y in (2, 0)
    ],
    both_sides(mapped),
)
images.case("emptied", TEXTURED.stage, mapped(LEFT), upload(0, 0, data=[0]), mapped(RIGHT))
images.case(
    "empty_sub_image",
    TEXTURED.stage,
    glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, 0, 2, GL_RGBA, GL_UNSIGNED_BYTE, [0] * 8),
    both_sides(mapped),
)
images.case(
    "levels_from_the_smallest",
    BARE,
    filters(minify=GL_NEAREST_MIPMAP_NEAREST),
    [upload(max(8 >> n, 1), max(2 >> n, 1), level=n) for n in (3, 2, 1, 0)],
    mapped(LEFT),
    square(RIGHT, each=lambda s, t: glTexCoord2f(2 * s, 0.3)),
)
for target in enums("TEXTURE_1D TEXTURE_2D TEXTURE_3D TEXTURE_CUBE_MAP TEXTURE_RECTANGLE"):
    proxy = image_of(faces_of(target)[0], 2, 0, 4)
    images.case(
        label("proxy", target),
        glEnable(target),
        texture_of(target),
        Call(proxy.name, (enum("PROXY_" + target.name[3:]), *proxy.arguments[1:-1], None)),
        both_sides(through(target)),
    )

# No two of these sizes and offsets are alike, and none is 0 or 1.
for count, target in enumerate(enums("TEXTURE_1D TEXTURE_2D TEXTURE_3D"), 1):
    whole, part, copy = image_of(target), sub_image(target, 0), copied_sub_image(target, 0)
    uneven = [
        glEnable(target),
        glBindTexture(target, NAME),
        filters(target),
        Call(
            whole.name,
            (
                *whole.arguments[:3],
                *[16, 8, 4][:count],
                *whole.arguments[-4:-1],
                tuple(noise(2048)),
            ),
        ),
    ]
    offsets, sizes = [7, 3, 2][:count], [6, 5, 2][:count]
    images.case(
        label("uneven-sub_image", target),
        uneven,
        through(target)(LEFT),
        Call(
            part.name, (target, 0, *offsets, *sizes, *part.arguments[-3:-1], tuple(noise(240, 2)))
        ),
        through(target)(RIGHT),
    )
    images.case(
        label("uneven-copy_sub_image", target),
        PATTERN,
        glColor4f(1, 1, 1, 1),
        uneven,
        Call(copy.name, (target, 0, *offsets, X + 1, Y + 2, *sizes[:2])),
        through(target)(RIGHT),
    )
images.case(
    "copy_is_not_drawn",
    PATTERN,
    BARE,
    glColor4f(*TEAL),
    glEnable(GL_SCISSOR_TEST),
    glScissor(X, Y, 2, 2),
    glColorMask(0, 1, 0, 0),
    copied_image(GL_TEXTURE_2D, 0),
    glColorMask(1, 1, 1, 1),
    glDisable(GL_SCISSOR_TEST),
    glColor4f(1, 1, 1, 1),
    mapped(RIGHT),
)
images.case(
    "wide_copy",
    PATTERN,
    BARE,
    glColor4f(1, 1, 1, 1),
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, X, Y + 2, 8, 2, 0),
    mapped(RIGHT),
)

formats = Topic("commands/image-formats")
BASE_FORMATS = enums("RGBA RGB LUMINANCE_ALPHA LUMINANCE ALPHA INTENSITY")
CLIENT_FORMATS = BASE_FORMATS[:5] + enums("BGRA BGR ABGR_EXT RED GREEN BLUE")
PACKED = {
    GL_RGB: enums(
        "UNSIGNED_SHORT_5_6_5 UNSIGNED_SHORT_5_6_5_REV UNSIGNED_BYTE_3_3_2 UNSIGNED_BYTE_2_3_3_REV"
    ),
    GL_RGBA: enums(
        "UNSIGNED_SHORT_4_4_4_4 UNSIGNED_SHORT_5_5_5_1 UNSIGNED_SHORT_4_4_4_4_REV "
        "UNSIGNED_SHORT_1_5_5_5_REV UNSIGNED_INT_8_8_8_8 UNSIGNED_INT_8_8_8_8_REV "
        "UNSIGNED_INT_10_10_10_2 UNSIGNED_INT_2_10_10_10_REV"
    ),
}
WIDE_TYPES = enums("BYTE UNSIGNED_SHORT SHORT UNSIGNED_INT INT FLOAT")
LAYOUTS = (
    [(format, GL_UNSIGNED_BYTE) for format in CLIENT_FORMATS]
    + [(GL_RGBA, type) for type in WIDE_TYPES]
    + [(format, type) for format, types in PACKED.items() for type in types]
    + [(GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV), (GL_BGRA, GL_UNSIGNED_SHORT_1_5_5_5_REV)]
)


def pixels(count, type, seed=5):
    """Enough for this many pixels of any format. A wide type's low bytes differ from its high one."""
    levels = noise(4 * count, seed)
    if type == GL_FLOAT:
        return [n / 255 for n in levels]
    size = {"byte": 1, "hort": 2, "int": 4}[base_of(type)[-4:].lstrip("Lu")]
    if type in PACKED[GL_RGB] + PACKED[GL_RGBA]:
        return [int.from_bytes(bytes(levels[4 * i : 4 * i + size]), "little") for i in range(count)]
    if "UNSIGNED" in type.name:
        return [n * (256**size - 1) // 255 ^ (0x25 if size > 1 else 0) for n in levels]
    return [(n - 64) * 256 ** (size - 1) * 2 // 3 for n in levels]


def with_layout(call, format, type):
    return Call(call.name, (*call.arguments[:-3], format, type, tuple(pixels(64, type))))


def with_internal(call, internal):
    return Call(call.name, (*call.arguments[:2], internal, *call.arguments[3:]))


PALETTE = [
    glPixelMapfv(enum(f"PIXEL_MAP_I_TO_{c}"), 8, [n / 255 for n in noise(8, i)])
    for i, c in enumerate("RGBA")
]

# An environment that treats each base format in a way of its own (table 3.23).
TELLING = [
    glColor4f(*ORANGE),
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_BLEND),
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, TEAL),
]
for target in enums("TEXTURE_1D TEXTURE_2D TEXTURE_3D"):
    stage, draw = [glEnable(target), texture_of(target)], through(target)
    whole, part = image_of(target, 4, 0, 7), sub_image(target, 0)
    for format, type in LAYOUTS:
        internal = format if format in BASE_FORMATS else GL_RGBA
        formats.case(
            label(target, format, type),
            stage,
            with_internal(with_layout(whole, format, type), internal),
            draw(LEFT),
            with_layout(sub_image(target, 0), format, type),
            draw(RIGHT),
        )
    formats.case(
        label(target, GL_COLOR_INDEX),
        stage,
        PALETTE,
        with_layout(whole, GL_COLOR_INDEX, GL_UNSIGNED_BYTE),
        draw(LEFT),
        Call(part.name, (*part.arguments[:-3], GL_COLOR_INDEX, GL_UNSIGNED_INT, tuple(noise(12)))),
        draw(RIGHT),
    )
    formats.case(
        label(target, "luminance_as_rgba"),
        stage,
        with_layout(whole, GL_LUMINANCE, GL_UNSIGNED_BYTE),
        draw(LEFT),
        with_layout(part, GL_LUMINANCE, GL_UNSIGNED_BYTE),
        draw(RIGHT),
    )
    formats.case(
        label(target, "swapped_words"),
        stage,
        glPixelStorei(GL_UNPACK_SWAP_BYTES, 1),
        with_layout(whole, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV),
        draw(LEFT),
        with_layout(part, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV),
        draw(RIGHT),
    )
    count = dimensions(target)
    bordered = Call(
        whole.name,
        (*whole.arguments[:3], *[6] * count, 1, *whole.arguments[-3:-1], tuple(noise(864))),
    )
    copied = copied_image(target, 0)
    formats.case(
        label(target, "with_border"),
        PATTERN,
        glColor4f(1, 1, 1, 1),
        stage,
        bordered,
        draw(RIGHT),
        [Call(copied.name, (*copied.arguments[:5], *[6] * count, 1)), draw(LEFT)] if copied else [],
    )
    for internal in BASE_FORMATS:
        formats.case(
            label(target, "as", internal),
            stage,
            TELLING,
            with_internal(whole, internal),
            draw(LEFT),
            sub_image(target, 0),
            draw(RIGHT),
        )
        if target != GL_TEXTURE_3D:
            formats.case(
                label(target, "copied_as", internal),
                PATTERN,
                stage,
                TELLING,
                copied_image(target, 0, internal),
                draw(RIGHT),
                copied_sub_image(target, 0),
                draw(LEFT),
            )

SIZED = enums(
    "ALPHA8 ALPHA12 ALPHA16 LUMINANCE8 LUMINANCE12 LUMINANCE16 LUMINANCE8_ALPHA8 LUMINANCE12_ALPHA12 "
    "LUMINANCE16_ALPHA16 INTENSITY8 INTENSITY12 INTENSITY16 RGB8 RGB10 RGB12 RGB16 RGBA8 RGBA12 RGBA16"
)
for internal in [1, 2, 3, 4] + SIZED:
    formats.case(
        label("sized", internal),
        BARE,
        TELLING,
        upload(4, 4, internal=internal),
        mapped(LEFT),
        sub_image(GL_TEXTURE_2D, 0),
        mapped(RIGHT),
    )

storage = Topic("settings/unpacking")
SOURCE = noise(1024, 2)
STORE = {"client_groups": GL_CLIENT_PIXEL_STORE_BIT}


def unpacked(call, target=GL_TEXTURE_2D):
    return View([glEnable(target), texture_of(target)], lambda x: [call, through(target)(x)])


NARROW = glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 4, 0, GL_RGB, GL_UNSIGNED_BYTE, SOURCE)
FLAT_IMAGE = glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, SOURCE)
DEEP_IMAGE = glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA, 4, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, SOURCE)
SHORTS = upload(4, 4, type=GL_UNSIGNED_SHORT_4_4_4_4, data=pixels(16, GL_UNSIGNED_SHORT_4_4_4_4))
UNPACKING = [
    (GL_UNPACK_ALIGNMENT, [8, 1, 2], 4, unpacked(NARROW)),
    (GL_UNPACK_ROW_LENGTH, [7, 5], 0, unpacked(FLAT_IMAGE)),
    (GL_UNPACK_SKIP_ROWS, [2, 3], 0, unpacked(FLAT_IMAGE)),
    (GL_UNPACK_SKIP_PIXELS, [3, 2], 0, unpacked(FLAT_IMAGE)),
    (GL_UNPACK_IMAGE_HEIGHT, [6, 5], 0, unpacked(DEEP_IMAGE, GL_TEXTURE_3D)),
    (GL_UNPACK_SKIP_IMAGES, [2, 3], 0, unpacked(DEEP_IMAGE, GL_TEXTURE_3D)),
    (GL_UNPACK_SWAP_BYTES, [1, 0], 0, unpacked(SHORTS)),
    (
        GL_UNPACK_LSB_FIRST,
        [1, 0],
        0,
        FLAT.given(glEnable(GL_POLYGON_STIPPLE)).drawing(
            lambda x: [glPolygonStipple(SOURCE), square(x)]
        ),
    ),
]
for pname, values, initial, view in UNPACKING:
    storage.state(
        label(pname).removeprefix("unpack_"),
        glPixelStorei.of(pname),
        values,
        initial,
        view,
        **STORE,
    )


def window(row_length=7):
    return [
        glPixelStorei(pname, value)
        for pname, value in [
            (GL_UNPACK_ROW_LENGTH, row_length),
            (GL_UNPACK_SKIP_ROWS, 2),
            (GL_UNPACK_SKIP_PIXELS, 1),
            (GL_UNPACK_ALIGNMENT, 8),
            (GL_UNPACK_IMAGE_HEIGHT, 7),
            (GL_UNPACK_SKIP_IMAGES, 1),
        ]
    ]


# Every call that takes pixels obeys the same modes, with rows of bytes that need padding.
for target in TARGETS.owners:
    face = faces_of(target)[0]
    for name, call in ("image", image_of(face, 4, 0, 7)), ("sub_image", sub_image(face, 0)):
        call = Call(call.name, (*call.arguments[:-3], GL_RGB, GL_UNSIGNED_BYTE, tuple(SOURCE)))
        storage.case(
            label("window_of", name, target),
            glEnable(target),
            texture_of(target),
            window(),
            call,
            both_sides(through(target)),
        )
        storage.case(
            label("buffer_of", name, target),
            glEnable(target),
            texture_of(target),
            glBindBuffer(GL_PIXEL_UNPACK_BUFFER, NAME),
            glBufferData(
                GL_PIXEL_UNPACK_BUFFER, 1024, Array("GLubyte", tuple(SOURCE)), GL_STREAM_DRAW
            ),
            Call(call.name, (*call.arguments[:-1], 0)),
            through(target)(LEFT),
            glBufferSubData(GL_PIXEL_UNPACK_BUFFER, 16, 64, Array("GLubyte", tuple(noise(64)))),
            Call(call.name, (*call.arguments[:-1], 12)),
            through(target)(RIGHT),
        )
for alignment in 1, 2, 8:
    for format in BASE_FORMATS[:5]:
        storage.case(
            label("sub_image", format, "aligned_to", alignment),
            BARE,
            upload(4, 4, format),
            glPixelStorei(GL_UNPACK_ALIGNMENT, alignment),
            glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, 3, 3, format, GL_UNSIGNED_BYTE, SOURCE),
            both_sides(mapped),
        )
storage.case(
    "window_of-stipple",
    FLAT.stage,
    glEnable(GL_POLYGON_STIPPLE),
    window(70),
    glPolygonStipple(SOURCE),
    both_sides(square),
)

# Each texel of these levels is the mean of four that are alike, so any sound filter gives it.
derived = Topic("settings/derived-textures")
BLOCKY = [
    n for t in range(8) for s in range(8) for n in noise(64, 6)[16 * (t // 2) + 4 * (s // 2) :][:4]
]
MIPMAPPED = [filters(minify=GL_NEAREST_MIPMAP_NEAREST), [image(8 >> n, n) for n in range(4)]]
GENERATING = glTexParameteri.of(GL_TEXTURE_2D, GL_GENERATE_MIPMAP)
REMADE = View(
    [BARE, MIPMAPPED],
    lambda x: [upload(8, 8, data=BLOCKY if x == LEFT else BLOCKY[::-1]), mapped(x, 0, 2)],
)
derived.state(
    "generate_mipmap",
    GENERATING,
    [GL_TRUE, GL_FALSE],
    GL_FALSE,
    REMADE,
    GL_TEXTURE_BIT,
    remake=MIPMAPPED,
)
for name, change in CHANGES.items():
    derived.case(
        label("generated_after", name),
        PATTERN,
        glColor4f(1, 1, 1, 1),
        BARE,
        MIPMAPPED[0],
        GENERATING(GL_TRUE),
        upload(8, 8, data=BLOCKY),
        change(GL_TEXTURE_2D, 0),
        mapped(RIGHT, 0, 4),
    )
derived.case(
    "generated_not_for_other_levels",
    BARE,
    MIPMAPPED[0],
    GENERATING(GL_TRUE),
    upload(8, 8, data=BLOCKY),
    image(4, 1),
    mapped(LEFT, 0, 2),
    mapped(RIGHT, 0, 4),
)
for target in enums("TEXTURE_2D TEXTURE_1D TEXTURE_3D TEXTURE_CUBE_MAP"):
    face = faces_of(target)[0]
    derived.case(
        label("glgeneratemipmap", target),
        at_level(target, 1),
        level_shown(face, 1, LEFT),
        glGenerateMipmap(target),
        level_shown(face, 1, RIGHT),
    )

DEPTHS = glTexImage2D(
    GL_TEXTURE_2D,
    0,
    GL_DEPTH_COMPONENT,
    4,
    4,
    0,
    GL_DEPTH_COMPONENT,
    GL_FLOAT,
    [(0, 0.4, 1, 0.8)[(s + t) % 4] for t in range(4) for s in range(4)],
)
COMPARING = glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE)


def compared(x):
    """The reference is 0 below, where it equals some texels, and between them above."""
    return [
        block(
            GL_TRIANGLE_STRIP,
            ([glTexCoord3f(s, t, r), glVertex2f(x + 8 * s, y + 4 * t)] for s, t in CORNERS),
        )
        for y, r in ((0, 0), (4, 0.6))
    ]


for pname, values, initial, more in [
    (GL_DEPTH_TEXTURE_MODE, enums("ALPHA INTENSITY LUMINANCE"), GL_LUMINANCE, []),
    (GL_TEXTURE_COMPARE_MODE, enums("COMPARE_R_TO_TEXTURE NONE"), GL_NONE, []),
    (
        GL_TEXTURE_COMPARE_FUNC,
        enums("GEQUAL LEQUAL LESS GREATER EQUAL NOTEQUAL NEVER ALWAYS"),
        GL_LEQUAL,
        COMPARING,
    ),
]:
    remake = [filters(), DEPTHS, more]
    derived.state(
        label(pname),
        glTexParameteri.of(GL_TEXTURE_2D, pname),
        values,
        initial,
        View([BARE, remake, glColor4f(*ORANGE)], compared),
        GL_TEXTURE_BIT,
        remake=remake,
    )
for internal in enums("DEPTH_COMPONENT16 DEPTH_COMPONENT24 DEPTH_COMPONENT32"):
    derived.case(
        label(internal),
        BARE,
        with_internal(DEPTHS, internal),
        mapped(LEFT),
        glTexSubImage2D(
            GL_TEXTURE_2D, 0, 1, 2, 2, 1, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, [0x3333, 0x9999]
        ),
        mapped(RIGHT),
    )

# So that a target with no stencil buffer, which refuses such a copy, leaves its case unsupported.
STENCILLED_OUT = [glEnable(GL_STENCIL_TEST), glStencilFunc(GL_NEVER, 0, 1), square(LEFT)]
for target in GL_TEXTURE_1D, GL_TEXTURE_2D:
    for internal in GL_DEPTH_COMPONENT, GL_DEPTH_STENCIL:
        derived.case(
            label(target, "copied_as", internal),
            glEnable(GL_DEPTH_TEST),
            painted(TEAL, square(LEFT, z=1.6, inset=2)),
            glDisable(GL_DEPTH_TEST),
            glEnable(target),
            texture_of(target),
            copied_image(target, 0, internal),
            through(target)(RIGHT),
            STENCILLED_OUT * (internal == GL_DEPTH_STENCIL),
        )

# Any 16 bytes are a block of FXT1, which has 8 by 4 texels.
FXT1 = enums("COMPRESSED_RGBA_FXT1_3DFX COMPRESSED_RGB_FXT1_3DFX")
compressed = Topic("commands/compressed-images")
for target, format in [(GL_TEXTURE_2D, format) for format in FXT1] + [
    (GL_TEXTURE_CUBE_MAP, FXT1[0])
]:

    def blocks(face, level, size, seed, format=format):
        count = -(-size // 8) * -(-size // 4)
        return glCompressedTexImage2D(
            face,
            level,
            format,
            size,
            size,
            0,
            16 * count,
            Array("GLubyte", tuple(noise(16 * count, seed))),
        )

    for face in faces_of(target):
        stage = [
            glEnable(target),
            glBindTexture(target, NAME),
            filters(target),
            [blocks(one, 0, 16, i) for i, one in enumerate(faces_of(target))],
        ]
        part = glCompressedTexSubImage2D(
            face, 0, 8, 4, 8, 12, format, 48, Array("GLubyte", tuple(noise(48, 9)))
        )
        compressed.case(label(format, face), stage, through(face)(LEFT), part, through(face)(RIGHT))
    for name, call in ("image", blocks(face, 0, 16, 8)), ("sub_image", part):
        compressed.case(
            label(format, face, name, "compiled"),
            stage,
            glNewList(NAME, GL_COMPILE),
            call,
            glEndList(),
            through(face)(LEFT),
            glCallList(NAME),
            through(face)(RIGHT),
        )
compressed.case(
    "of_its_unit",
    BARE,
    blocks(GL_TEXTURE_2D, 0, 16, 1),
    UNITS.placed(
        GL_TEXTURE1,
        [
            glBindTexture(GL_TEXTURE_2D, NAME + 1),
            blocks(GL_TEXTURE_2D, 0, 16, 2),
            Call(part.name, (GL_TEXTURE_2D, *part.arguments[1:])),
        ],
    ),
    mapped(LEFT),
)
compressed.case(
    "oblong",
    BARE,
    glCompressedTexImage2D(
        GL_TEXTURE_2D, 0, FXT1[0], 16, 8, 0, 64, Array("GLubyte", tuple(noise(64)))
    ),
    mapped(LEFT),
)
compressed.case(
    "level1",
    BARE,
    blocks(GL_TEXTURE_2D, 1, 16, 1),
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 1),
    mapped(LEFT),
    Call(part.name, (GL_TEXTURE_2D, 1, 0, 8, 16, 4, FXT1[0], 32, part.arguments[-1])),
    mapped(RIGHT),
)

# ES 1.1, section 3.7.4: a palette, then the indices of each level. -level is the last of them.
for bits in 4, 8:
    for entry, size in {"RGB8": 3, "RGBA8": 4, "R5_G6_B5": 2, "RGBA4": 2, "RGB5_A1": 2}.items():
        format = enum(f"PALETTE{bits}_{entry}_OES")
        for last in 0, 3:
            count = (size << bits) + sum(-(-(64 >> 2 * n) * bits // 8) for n in range(last + 1))
            data = Array("GLubyte", tuple(noise(count, last)))
            compressed.case(
                label(format, "levels", last + 1),
                BARE,
                MIPMAPPED[0] * (last > 0),
                glCompressedTexImage2D(GL_TEXTURE_2D, -last, format, 8, 8, 0, count, data),
                mapped(LEFT),
                mapped(RIGHT, 0, 2),
            )

for internal in enums(
    "ALPHA4 LUMINANCE4 LUMINANCE4_ALPHA4 LUMINANCE6_ALPHA2 LUMINANCE12_ALPHA4 INTENSITY4 R3_G3_B2 RGB4 "
    "RGB5 RGBA2 RGBA4 RGB5_A1 RGB10_A2"
):
    formats.case(
        label("sized", internal),
        BARE,
        TELLING,
        upload(4, 4, internal=internal, data=[255 * (n >> 7) for n in noise(64)]),
        both_sides(mapped),
    )
