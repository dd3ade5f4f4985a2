"""Lights, materials and fog (tables 6.10 to 6.12)."""

from views import *

DIM = [(0.4, 0.2, 0.3, 0.6), (0.1, 0.5, 0.2, 0.3)]
BLACK, WHITE = (0, 0, 0, 1), (1, 1, 1, 1)
LIGHTS = Scope(enum(f"LIGHT{i}") for i in range(8))

# A spotlight over the case, so that each of its settings counts. All share one pipeline.
SPOT = View(
    [
        glEnable(GL_LIGHTING),
        glEnable(OWNER),
        glLightfv(OWNER, GL_POSITION, [7, 5, 9, 1]),
        glLightfv(OWNER, GL_DIFFUSE, [0.7, 0.5, 0.6, 1]),
        glLightfv(OWNER, GL_SPECULAR, [0.3, 0.4, 0.2, 1]),
        glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, [0.5, 0.6, 0.7, 1]),
        glLightf(OWNER, GL_SPOT_CUTOFF, 80),
        glLightf(OWNER, GL_SPOT_EXPONENT, 2),
        glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 1),
        glNormal3f(0.28, 0, 0.96),
    ],
    square,
)


def brightened(times):
    """No brighter for it, so that a whole number is a modest attenuation."""
    return [
        glLightfv(OWNER, GL_DIFFUSE, [0.7 * times, 0.5 * times, 0.6 * times, 1]),
        glLightf(OWNER, GL_CONSTANT_ATTENUATION, times),
    ]


SPECIAL = {
    GL_POSITION: glLightf(OWNER, GL_SPOT_CUTOFF, 180),
    GL_LINEAR_ATTENUATION: brightened(16),
    GL_QUADRATIC_ATTENUATION: brightened(128),
}

lights = Topic("settings/lights")
lights.case(
    "defaults",
    glEnable(GL_LIGHTING),
    [glEnable(light) for light in LIGHTS.owners[1:]],
    glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, DIM[0]),
    square(LEFT),
    glEnable(GL_LIGHT0),
    square(RIGHT),
)
for pname, values, initial, bad in [
    (GL_AMBIENT, COLORS, BLACK, None),
    (GL_DIFFUSE, COLORS, lambda light: WHITE if light == GL_LIGHT0 else BLACK, None),
    (GL_SPECULAR, DIM, lambda light: WHITE if light == GL_LIGHT0 else BLACK, None),
    (GL_POSITION, [(12, 7, 15, 2), (3, 1.5, 7, 1), (0.48, -0.36, 0.8, 0)], (0, 0, 1, 0), None),
    (GL_SPOT_DIRECTION, [(2, -3, -6), (-0.5, 0.25, -1)], (0, 0, -1), None),
    (GL_SPOT_EXPONENT, [3, 0.5], 0, 129),
    (GL_SPOT_CUTOFF, [33, 60.5], 180, 91),
    (GL_CONSTANT_ATTENUATION, [2, 0.75], 1, -1),
    (GL_LINEAR_ATTENUATION, [2, 0.5], 0, -1),
    (GL_QUADRATIC_ATTENUATION, [2, 0.5], 0, -1),
]:
    is_spatial = pname in (GL_POSITION, GL_SPOT_DIRECTION)
    function = glLightfv if isinstance(values[0], tuple) else glLightf
    view = SPOT.given(SPECIAL.get(pname, []))
    lights.state(
        label(pname),
        function.of(OWNER, pname),
        values,
        initial,
        view,
        GL_LIGHTING_BIT,
        scope=LIGHTS,
        bad=bad,
        is_spatial=is_spatial,
    )
lights.switch(OWNER, SPOT, GL_LIGHTING_BIT, name="light", scope=LIGHTS, is_each_apart=True)
lights.case(
    "spot-without_shininess",
    LIGHTS.placed(GL_LIGHT0, SPOT.stage),
    square(LEFT),
    glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 0),
    square(RIGHT),
)

SHINY = View(
    [
        LIT.stage,
        glLightfv(GL_LIGHT0, GL_SPECULAR, DIM[0]),
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, [0.3] * 4),
        glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, [0.5, 0.4, 0.6, 1]),
        glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 1),
    ],
    square,
)
GREY = {GL_AMBIENT: (0.2, 0.2, 0.2, 1), GL_DIFFUSE: (0.8, 0.8, 0.8, 1)}

materials = Topic("settings/materials")
for pname, values, initial in [
    (GL_AMBIENT, COLORS, GREY[GL_AMBIENT]),
    (GL_DIFFUSE, COLORS, GREY[GL_DIFFUSE]),
    (GL_SPECULAR, COLORS, BLACK),
    (GL_EMISSION, DIM, BLACK),
    (GL_SHININESS, [12, 0.5], 0),
    (GL_AMBIENT_AND_DIFFUSE, COLORS, None),
]:
    function = glMaterialf if pname == GL_SHININESS else glMaterialfv
    materials.state(
        label(pname),
        function.of(GL_FRONT_AND_BACK, pname),
        values,
        initial,
        SHINY,
        GL_LIGHTING_BIT,
        bad=129 if pname == GL_SHININESS else None,
    )
    materials.state(
        label(pname, "face"),
        function.of(OWNER, pname),
        values,
        None,
        SHINY,
        GL_LIGHTING_BIT,
        scope=FACES,
        only=["its_owners_alone"],
    )
    materials.state(
        label(pname, "of_both"),
        function.of(GL_FRONT_AND_BACK, pname),
        values,
        None,
        SHINY.given(FACES.stage(GL_BACK)),
        only=["each_value", "each_variant"],
    )

# Each draw gives the material afresh, as tracking leaves its last colour there.
TERMS = enums("EMISSION DIFFUSE AMBIENT SPECULAR AMBIENT_AND_DIFFUSE")
COLORED = SHINY.drawing(
    lambda x: [
        [
            glMaterialfv(GL_FRONT_AND_BACK, term, [0.1 + i / 10] * 4)
            for i, term in enumerate(TERMS[:4])
        ],
        square(x, each=ramp),
    ]
)
TRACKED = COLORED.given(glEnable(GL_COLOR_MATERIAL))
materials.switch(GL_COLOR_MATERIAL, COLORED, GL_LIGHTING_BIT)
materials.state(
    "tracking",
    glColorMaterial.of(),
    [(GL_FRONT_AND_BACK, term) for term in TERMS],
    (GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE),
    TRACKED,
    GL_LIGHTING_BIT,
)
for shown in FACES.owners:
    for face in enums("FRONT BACK FRONT_AND_BACK"):
        materials.command(
            label("tracking", face, "seen_from", shown),
            View(
                [FACES.stage(shown), glColorMaterial(face, GL_DIFFUSE), TRACKED.stage], TRACKED.draw
            ),
        )
materials.case(
    "tracking-starts_at_once",
    SHINY.stage,
    glColor4f(*ORANGE),
    square(LEFT),
    glEnable(GL_COLOR_MATERIAL),
    square(RIGHT),
)
materials.case(
    "tracking-leaves_its_color",
    SHINY.stage,
    glEnable(GL_COLOR_MATERIAL),
    painted(ORANGE, square(LEFT)),
    glColor4f(*TEAL),
    glDisable(GL_COLOR_MATERIAL),
    painted(PLUM, square(RIGHT)),
)
materials.case(
    "tracking-outweighs_material",
    SHINY.stage,
    glEnable(GL_COLOR_MATERIAL),
    glColor4f(*ORANGE),
    glMaterialfv(GL_FRONT_AND_BACK, GL_EMISSION, DIM[1]),
    square(LEFT),
    glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, TEAL),
    square(RIGHT),
)

model = Topic("settings/light-model")
model.switch(GL_LIGHTING, LIT.given(glColor4f(*ORANGE)), GL_LIGHTING_BIT)
model.state(
    "shade_model", glShadeModel.of(), enums("FLAT SMOOTH"), GL_SMOOTH, RAMP, GL_LIGHTING_BIT
)
model.state(
    "ambient",
    glLightModelfv.of(GL_LIGHT_MODEL_AMBIENT),
    COLORS,
    GREY[GL_AMBIENT],
    LIT.given(glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT, [0.6] * 4)),
    GL_LIGHTING_BIT,
)
model.state(
    "two_side",
    glLightModeli.of(GL_LIGHT_MODEL_TWO_SIDE),
    [1, 0],
    0,
    SHINY.given(glFrontFace(GL_CW)),
    GL_LIGHTING_BIT,
)
model.state(
    "local_viewer",
    glLightModeli.of(GL_LIGHT_MODEL_LOCAL_VIEWER),
    [1, 0],
    0,
    SHINY.drawing(lambda x: square(x, z=-4)),
    GL_LIGHTING_BIT,
)
model.state(
    "color_control",
    glLightModeli.of(GL_LIGHT_MODEL_COLOR_CONTROL),
    enums("SEPARATE_SPECULAR_COLOR SINGLE_COLOR"),
    GL_SINGLE_COLOR,
    TEXTURED.given(SHINY.stage),
    GL_LIGHTING_BIT,
)

fog = Topic("settings/fog")
THIN = glFogf(GL_FOG_DENSITY, 0.25)
NEAR = FOGGY.drawing(lambda x: square(x, z=-0.625))
fog.switch(GL_FOG, LINEAR_FOG, GL_FOG_BIT)
fog.state(
    "mode",
    glFogi.of(GL_FOG_MODE),
    enums("LINEAR EXP2 EXP"),
    GL_EXP,
    FOGGY.given(THIN, glFogf(GL_FOG_END, 4)),
    GL_FOG_BIT,
)
fog.state("density", glFogf.of(GL_FOG_DENSITY), [0.25, 2], 1, NEAR, GL_FOG_BIT, bad=-1)
fog.state("start", glFogf.of(GL_FOG_START), [2, -1.5], 0, LINEAR_FOG, GL_FOG_BIT)
fog.state(
    "end",
    glFogf.of(GL_FOG_END),
    [2, 0.75],
    1,
    NEAR.given(glFogi(GL_FOG_MODE, GL_LINEAR)),
    GL_FOG_BIT,
)
fog.state("color", glFogfv.of(GL_FOG_COLOR), [PLUM, TEAL], (0, 0, 0, 0), LINEAR_FOG, GL_FOG_BIT)
fog.state(
    "source",
    glFogi.of(GL_FOG_COORD_SRC),
    enums("FOG_COORD FRAGMENT_DEPTH"),
    GL_FRAGMENT_DEPTH,
    LINEAR_FOG.given(glFogCoordf(6)),
    GL_FOG_BIT,
)
fog.switch(GL_COLOR_SUM, FLAT.given(glSecondaryColor3f(0, 0.2, 0.6)), GL_FOG_BIT)
