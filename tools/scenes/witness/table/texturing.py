"""Texture units, objects and environments (tables 6.15, 6.16 and 6.18)."""

from views import *

units = Topic("settings/texture-units")
units.switch(GL_TEXTURE_2D, View([texture()], mapped), GL_TEXTURE_BIT, scope=ALL_UNITS)
units.state(
    "binding",
    glBindTexture.of(GL_TEXTURE_2D),
    {"own": NAME + 1, "other": NAME + 2},
    0,
    View([glEnable(GL_TEXTURE_2D), texture(NAME + 1), texture(NAME + 2, 1)], mapped),
    GL_TEXTURE_BIT,
    scope=UNITS,
)
for target in TARGETS.owners[1:]:
    images = [texture_of(target, NAME + 1), texture_of(target, NAME + 2, 1)]
    units.switch(target, View([images[0]], through(target)), GL_TEXTURE_BIT, scope=UnitScope(2))
    units.state(
        label("binding", target),
        glBindTexture.of(target),
        {"own": NAME + 1, "other": NAME + 2},
        0,
        View([glEnable(target), images], through(target)),
        GL_TEXTURE_BIT,
        scope=UnitScope(2),
    )

# Section 3.8.15, and for rectangles their extension, say which of two enabled targets is used.
for i, low in enumerate(TARGETS.owners):
    for high in TARGETS.owners[i + 1 :]:
        units.case(
            label(low, "beside", high),
            glEnable(low),
            glEnable(high),
            texture_of(low, NAME),
            texture_of(high, NAME + 1, 1),
            through(high)(LEFT),
            glDisable(high),
            through(low)(RIGHT),
        )

# The draw turns texturing on for whichever unit is active, and only the second has a texture.
units.state(
    "active",
    glActiveTexture.of(),
    [GL_TEXTURE1, GL_TEXTURE0],
    GL_TEXTURE0,
    View(
        [UNITS.placed(GL_TEXTURE1, texture())],
        lambda x: [
            glEnable(GL_TEXTURE_2D),
            UNITS.drawn(GL_TEXTURE1, mapped(x)),
            glDisable(GL_TEXTURE_2D),
        ],
    ),
    GL_TEXTURE_BIT,
)
units.case(
    "one_texture_on_two_units",
    TEXTURED.stage,
    mapped(LEFT),
    UNITS.placed(
        GL_TEXTURE1,
        [glEnable(GL_TEXTURE_2D), glBindTexture(GL_TEXTURE_2D, NAME), glTexCoord2f(0.6, 0.3)],
    ),
    mapped(RIGHT),
)
for unit in UNITS.owners[:2]:
    units.case(
        label("deleted_while_bound_to", unit),
        UNITS.placed(unit, TEXTURED.stage),
        UNITS.drawn(unit, mapped(LEFT)),
        glDeleteTextures(3, [0, NAME + 4, NAME]),
        UNITS.drawn(unit, mapped(RIGHT)),
    )
units.case(
    "another_deleted",
    glEnable(GL_TEXTURE_2D),
    texture(NAME + 1, 1),
    texture(),
    mapped(LEFT),
    glDeleteTextures(1, [NAME + 1, NAME]),
    mapped(RIGHT),
)
units.case(
    "deleted_at_once_in_list",
    TEXTURED.stage,
    mapped(LEFT),
    glNewList(NAME, GL_COMPILE),
    glDeleteTextures(1, [NAME]),
    glEndList(),
    mapped(RIGHT),
)
units.case(
    "large_name",
    glEnable(GL_TEXTURE_2D),
    texture(NAME + 0x10000),
    texture(NAME, 1),
    mapped(LEFT),
    glBindTexture(GL_TEXTURE_2D, NAME + 0x10000),
    mapped(RIGHT),
)

# The default texture cannot be deleted, so this comes last.
units.case(
    "default_texture",
    glEnable(GL_TEXTURE_2D),
    texture(0),
    texture(NAME, 1),
    mapped(LEFT),
    glDeleteTextures(1, [NAME]),
    mapped(RIGHT),
)

objects = Topic("settings/texture-objects")
WRAPS = enums("CLAMP_TO_EDGE REPEAT MIRRORED_REPEAT CLAMP_TO_BORDER CLAMP")
MINIFIERS = enums(
    "NEAREST LINEAR NEAREST_MIPMAP_NEAREST LINEAR_MIPMAP_NEAREST NEAREST_MIPMAP_LINEAR "
    "LINEAR_MIPMAP_LINEAR"
)


def parameter(function, pname, values, initial, setup, draw, **more):
    """A texture's initial values are shown by the case that deletes it and makes it anew."""
    remake = [call for call in flat(setup) if call.argument("pname") != pname]
    view = View([glEnable(GL_TEXTURE_2D), glBindTexture(GL_TEXTURE_2D, NAME), remake], draw)
    objects.state(
        label(pname).removeprefix("texture_"),
        function.of(GL_TEXTURE_2D, pname),
        values,
        initial,
        view,
        GL_TEXTURE_BIT,
        remake=remake,
        **more,
    )


def tinted_level(size, level):
    """Each level has a hue of its own and little contrast, which keeps a mix of two narrow."""
    hue = [(200, 40, 40), (40, 200, 40), (40, 40, 200), (200, 200, 40), (40, 200, 200)][level]
    texels = [(*hue, 200)[i % 4] + n // 8 for i, n in enumerate(noise(4 * size * size, level))]
    return glTexImage2D(
        GL_TEXTURE_2D, level, GL_RGBA, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels
    )


def scaled(scale):
    """With this many texels of a 16 by 16 image to a pixel, along s alone."""
    return lambda x: square(x, each=lambda s, t: glTexCoord2f(0.02 + s * scale / 2, 0.3))


def beyond(x):
    return mapped(x, -0.75, 1.25)


PLAIN = [filters(), image()]
LEVELS = [filters(minify=GL_NEAREST_MIPMAP_NEAREST), [tinted_level(16 >> n, n) for n in range(5)]]
parameter(glTexParameteri, GL_TEXTURE_WRAP_S, WRAPS, GL_REPEAT, PLAIN, beyond)
parameter(glTexParameteri, GL_TEXTURE_WRAP_T, WRAPS, GL_REPEAT, PLAIN, beyond)
parameter(glTexParameteri, GL_TEXTURE_MAG_FILTER, MINIFIERS[:2], GL_LINEAR, PLAIN, mapped)
parameter(
    glTexParameteri,
    GL_TEXTURE_MIN_FILTER,
    MINIFIERS[::2] + MINIFIERS[1::2],
    GL_NEAREST_MIPMAP_LINEAR,
    LEVELS,
    scaled(2.4),
)
parameter(
    glTexParameterfv,
    GL_TEXTURE_BORDER_COLOR,
    COLORS,
    (0, 0, 0, 0),
    [PLAIN, glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER)],
    beyond,
)
parameter(glTexParameteri, GL_TEXTURE_BASE_LEVEL, [2, 1], 0, LEVELS, scaled(0.5), bad=-1)
parameter(glTexParameteri, GL_TEXTURE_MAX_LEVEL, [2, 0], 1000, LEVELS, scaled(8), bad=-1)
parameter(glTexParameterf, GL_TEXTURE_MIN_LOD, [3, 1.875], -1000, LEVELS, scaled(2))
parameter(glTexParameterf, GL_TEXTURE_MAX_LOD, [2, 0.875], 1000, LEVELS, scaled(8))
parameter(glTexParameterf, GL_TEXTURE_LOD_BIAS, [2, -1.125], 0, LEVELS, scaled(4))
objects.state(
    "wrap_r",
    glTexParameteri.of(GL_TEXTURE_3D, GL_TEXTURE_WRAP_R),
    WRAPS,
    None,
    View(
        [glEnable(GL_TEXTURE_3D), texture_of(GL_TEXTURE_3D)],
        lambda x: square(x, each=lambda s, t: glTexCoord3f(0.3, t, 2 * s - 0.75)),
    ),
    GL_TEXTURE_BIT,
)
objects.case(
    "wrap_r-initial",
    glEnable(GL_TEXTURE_3D),
    texture_of(GL_TEXTURE_3D),
    square(LEFT, each=lambda s, t: glTexCoord3f(0.3, t, 2 * s - 0.75)),
)
EVERY_TARGET = Scope(
    TARGETS.owners,
    lambda target: [
        glEnable(target),
        [texture_of(one, NAME + i) for i, one in enumerate(TARGETS.owners)],
    ],
)
objects.state(
    "filter",
    glTexParameteri.of(OWNER, GL_TEXTURE_MAG_FILTER),
    MINIFIERS[:2],
    None,
    View([], lambda x: square(x, each=lambda s, t: glTexCoord3f(0.3 + s / 4, 0.6 + t / 8, 0.9))),
    GL_TEXTURE_BIT,
    scope=EVERY_TARGET,
    only=["its_owners_alone"],
)

# Under GL_CLAMP, only GL_LINEAR sees the border.
for pname in GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R:
    target = GL_TEXTURE_3D if pname == GL_TEXTURE_WRAP_R else GL_TEXTURE_2D
    place = [
        -0.25 if pname == axis else 0.375
        for axis in enums("TEXTURE_WRAP_S TEXTURE_WRAP_T TEXTURE_WRAP_R")
    ]
    for wrap in WRAPS:
        objects.case(
            label(pname, wrap, "linear").removeprefix("texture_"),
            glEnable(target),
            texture_of(target),
            [
                glTexParameteri(target, f, GL_LINEAR)
                for f in (GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER)
            ],
            glTexParameteri(target, pname, wrap),
            glTexCoord3f(*place),
            square(LEFT),
        )

environments = Topic("settings/environments")
TINTED = TEXTURED.given(glColor4f(*ORANGE))
CONSTANT = glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, PLUM)


def environment(pname, values, initial, view, function=glTexEnvi, topic=environments, **more):
    topic.state(
        label(pname).removeprefix("texture_"),
        function.of(GL_TEXTURE_ENV, pname),
        values,
        initial,
        view,
        GL_TEXTURE_BIT,
        scope=more.pop("scope", UnitScope(2)),
        **more,
    )


def combined(**settings):
    return TINTED.given(
        CONSTANT,
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE),
        [glTexEnvi(GL_TEXTURE_ENV, enum(pname), value) for pname, value in settings.items()],
    )


environment(
    GL_TEXTURE_ENV_MODE,
    enums("REPLACE BLEND DECAL ADD COMBINE MODULATE"),
    GL_MODULATE,
    TINTED.given(CONSTANT, glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_SUBTRACT)),
    scope=UNITS,
)
environment(
    GL_TEXTURE_ENV_COLOR,
    [PLUM, TEAL],
    (0, 0, 0, 0),
    combined(SRC1_RGB=GL_CONSTANT, SRC1_ALPHA=GL_CONSTANT),
    glTexEnvfv,
    scope=UNITS,
)
FUNCTIONS = enums("REPLACE ADD ADD_SIGNED INTERPOLATE SUBTRACT MODULATE")
environment(
    GL_COMBINE_RGB,
    FUNCTIONS + enums("DOT3_RGB DOT3_RGBA DOT3_RGB_EXT DOT3_RGBA_EXT"),
    GL_MODULATE,
    combined(RGB_SCALE=2).given(glColor4f(0.6, 0.4, 0.8, 0.4)),
)
environment(GL_COMBINE_ALPHA, FUNCTIONS, GL_MODULATE, combined())
for pname in GL_RGB_SCALE, GL_ALPHA_SCALE:
    environment(pname, [2, 4], 1, combined(), glTexEnvf, bad=3)
environments.state(
    "lod_bias",
    glTexEnvf.of(GL_TEXTURE_FILTER_CONTROL, GL_TEXTURE_LOD_BIAS),
    [2, -1.125],
    0,
    View([glEnable(GL_TEXTURE_2D), glBindTexture(GL_TEXTURE_2D, NAME), LEVELS], scaled(4)),
    GL_TEXTURE_BIT,
    scope=UnitScope(2),
)

arguments = Topic("settings/combiner-arguments")
MIXED = combined(COMBINE_RGB=GL_INTERPOLATE, COMBINE_ALPHA=GL_INTERPOLATE)
SOURCES = enums("TEXTURE PREVIOUS CONSTANT")
OPERANDS = enums("ONE_MINUS_SRC_ALPHA SRC_ALPHA SRC_COLOR ONE_MINUS_SRC_COLOR")
for n in range(3):
    for part in "RGB", "ALPHA":
        environment(
            enum(f"SRC{n}_{part}"),
            SOURCES[n - 2 :] + SOURCES[: n - 2],
            SOURCES[n],
            MIXED,
            topic=arguments,
        )
        environment(
            enum(f"OPERAND{n}_{part}"),
            OPERANDS[: 4 if part == "RGB" else 2],
            GL_SRC_COLOR if part == "RGB" and n < 2 else GL_SRC_ALPHA,
            MIXED,
            topic=arguments,
        )

# Every unit has a texel of its own, and the last one mixes, so that each source differs.
sources = Topic("settings/combiner-sources")
EVERY_UNIT = [
    glColor4f(*ORANGE),
    [
        ALL_UNITS.placed(
            unit,
            [glEnable(GL_TEXTURE_2D), glBindTexture(GL_TEXTURE_2D, NAME + i), image(1, seed=i)],
        )
        for i, unit in enumerate(ALL_UNITS.owners)
    ],
]
for n in range(3):
    fixed = {
        f"SRC{k}_{part}": [GL_CONSTANT, GL_PRIMARY_COLOR][k == (n + 1) % 3]
        for k in range(3)
        for part in ("RGB", "ALPHA")
    }
    mixer = combined(COMBINE_RGB=GL_INTERPOLATE, COMBINE_ALPHA=GL_INTERPOLATE, **fixed).stage[1:]
    for part in "RGB", "ALPHA":
        environment(
            enum(f"SRC{n}_{part}"),
            ALL_UNITS.owners + enums("PREVIOUS TEXTURE CONSTANT PRIMARY_COLOR"),
            None,
            View([EVERY_UNIT, glActiveTexture(GL_TEXTURE7), mixer], square),
            topic=sources,
            scope=Scope(),
            only=["each_value"],
            is_crossed=False,
        )
