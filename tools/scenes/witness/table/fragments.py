"""Per-fragment operations, masks and clears (tables 6.19 and 6.20)."""

from views import *

FUNCTIONS = enums("LESS GEQUAL EQUAL LEQUAL GREATER NOTEQUAL NEVER ALWAYS")


def columns(x, each):
    """Four upright bars; each(i) gives the calls before bar i, and its z."""
    return block(
        GL_TRIANGLES,
        (
            [each(i)[0], glVertex3f(x + 2 * i + u, v, each(i)[1])]
            for i in range(4)
            for u, v in [(0, 0), (2, 0), (0, 8), (0, 8), (2, 0), (2, 8)]
        ),
    )


def cleared(x, buffers, width=8):
    return [glScissor(X + x, Y, width, HEIGHT), glClear(buffers)]


SCISSORED = glEnable(GL_SCISSOR_TEST)
BOXES = [(X + 2, Y + 1, 11, 4), (X + 5, Y + 3, 5, 5)]
ALPHAS = View(
    [], lambda x: columns(x, lambda i: (glColor4f(0.8, 0.6, 0.2, [0, 0.4, 0.6, 1][i]), 0))
)
WALL = [glEnable(GL_DEPTH_TEST), painted(TEAL, both_sides(square)), glColor4f(*ORANGE)]
DEPTHS = View(WALL, lambda x: columns(x, lambda i: ([], [-2, 0, 2, 4][i])))

tests = Topic("settings/tests")
tests.switch(GL_SCISSOR_TEST, FLAT.given(glScissor(*BOXES[0])), GL_SCISSOR_BIT)
tests.state(
    "scissor",
    glScissor.of(),
    BOXES,
    (0, 0, 256, 256),
    FLAT.given(SCISSORED),
    GL_SCISSOR_BIT,
    bad=(X, Y, -1, 2),
)
tests.switch(GL_ALPHA_TEST, ALPHAS.given(glAlphaFunc(GL_LESS, 0.5)), GL_COLOR_BUFFER_BIT)
tests.state(
    "alpha_func",
    glAlphaFunc.of(),
    [(GL_LESS, 0.5), (GL_GREATER, 0.2), (GL_LESS, 0.8), (GL_EQUAL, 2), (GL_GREATER, -1)],
    (GL_ALWAYS, 0),
    ALPHAS.given(glEnable(GL_ALPHA_TEST)),
    GL_COLOR_BUFFER_BIT,
    bad=(GL_VENDOR, 0.9),
)
tests.state(
    "alpha_function",
    glAlphaFunc.of(),
    [(function, 0.4) for function in FUNCTIONS],
    None,
    ALPHAS.given(glEnable(GL_ALPHA_TEST)),
    only=["each_value"],
)
tests.switch(GL_DEPTH_TEST, DEPTHS, GL_DEPTH_BUFFER_BIT)
tests.state(
    "depth_func",
    glDepthFunc.of(),
    FUNCTIONS[1:] + FUNCTIONS[:1],
    GL_LESS,
    DEPTHS,
    GL_DEPTH_BUFFER_BIT,
)
tests.state(
    "depth_mask",
    glDepthMask.of(),
    [0, 1],
    1,
    View(
        [glEnable(GL_DEPTH_TEST)],
        lambda x: [painted(TEAL, square(x, z=2, inset=2)), painted(ORANGE, square(x))],
    ),
    GL_DEPTH_BUFFER_BIT,
)


STENCILLED = [
    SCISSORED,
    [
        [glClearStencil(value), cleared(x + 2 * i, GL_STENCIL_BUFFER_BIT, 2)]
        for x in (LEFT, RIGHT)
        for i, value in enumerate([0, 3, 5, 14])
    ],
    glDisable(GL_SCISSOR_TEST),
    glEnable(GL_STENCIL_TEST),
    glColor4f(*ORANGE),
]
stencil = Topic("settings/stencil")
stencil.switch(
    GL_STENCIL_TEST,
    View([STENCILLED, glStencilFunc(GL_LESS, 4, 255)], square),
    GL_STENCIL_BUFFER_BIT,
)
stencil.state(
    "func",
    glStencilFunc.of(),
    [
        (GL_LESS, 3, 255),
        (GL_EQUAL, 6, 2),
        (GL_LESS, 5, 255),
        (GL_LESS, 5, 3),
        (GL_GREATER, 259, 255),
        (GL_LESS, -3, 255),
    ],
    (GL_ALWAYS, 0, 2**32 - 1),
    View(STENCILLED, square),
    GL_STENCIL_BUFFER_BIT,
    bad=(GL_VENDOR, 0, 1),
)

# The first column fails the stencil test, and the upper half the depth test.
WRITTEN = View(
    [
        STENCILLED,
        glEnable(GL_DEPTH_TEST),
        glRectf(0, 4, WIDTH, 8),
        glStencilFunc(GL_NOTEQUAL, 3, 255),
    ],
    lambda x: square(x, z=-1),
    [
        glDisable(GL_DEPTH_TEST),
        glStencilMask(255),
        [
            [
                glStencilFunc(GL_EQUAL, value, 255),
                glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP),
                glColor4f(value % 4 / 5, value // 4 % 4 / 5, 1 - value // 16 / 15, 1),
                glRectf(0, 0, WIDTH, 8),
            ]
            for value in (0, 1, 2, 3, 4, 5, 6, 7, 8, 13, 14, 15, 241, 250, 252, 255)
        ],
    ],
)
stencil.state(
    "op",
    glStencilOp.of(),
    [(GL_INCR, GL_INVERT, GL_REPLACE), (GL_ZERO, GL_DECR, GL_INCR)],
    (GL_KEEP,) * 3,
    WRITTEN,
    GL_STENCIL_BUFFER_BIT,
    bad=(GL_ZERO, GL_ZERO, GL_VENDOR),
)
stencil.state(
    "mask",
    glStencilMask.of(),
    [6, 3],
    2**32 - 1,
    WRITTEN.given(glStencilOp(GL_INVERT, GL_INVERT, GL_INVERT)),
    GL_STENCIL_BUFFER_BIT,
)
stencil.state(
    "clear_value",
    glClearStencil.of(),
    [6, 269],
    0,
    View(
        [SCISSORED, glEnable(GL_STENCIL_TEST)],
        lambda x: cleared(x, GL_STENCIL_BUFFER_BIT),
        [glDisable(GL_SCISSOR_TEST), WRITTEN.end],
    ),
    GL_STENCIL_BUFFER_BIT,
)

OVER = View([painted(PLUM, both_sides(square)), glColor4f(*ORANGE)], square)
BLENDED = OVER.given(glEnable(GL_BLEND))
SUM = glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)
writing = Topic("settings/writing")
writing.switch(GL_BLEND, OVER.given(SUM), GL_COLOR_BUFFER_BIT)
writing.state(
    "blend_func",
    glBlendFunc.of(),
    [SUM.arguments, (GL_DST_COLOR, GL_SRC_ALPHA)],
    (GL_ONE, GL_ZERO),
    BLENDED,
    GL_COLOR_BUFFER_BIT,
    bad=(GL_ZERO, GL_VENDOR),
)
writing.state(
    "blend_func_separate",
    glBlendFuncSeparate.of(),
    [(*SUM.arguments, GL_ZERO, GL_ONE), (*SUM.arguments, GL_DST_ALPHA, GL_ZERO)],
    (GL_ONE, GL_ZERO) * 2,
    BLENDED,
    GL_COLOR_BUFFER_BIT,
    bad=(GL_ZERO, GL_ZERO, GL_ZERO, GL_VENDOR),
)
writing.state(
    "blend_equation",
    glBlendEquation.of(),
    enums("FUNC_SUBTRACT FUNC_REVERSE_SUBTRACT"),
    GL_FUNC_ADD,
    BLENDED.given(SUM),
    GL_COLOR_BUFFER_BIT,
)
EQUATIONS = enums("FUNC_SUBTRACT FUNC_REVERSE_SUBTRACT MIN MAX FUNC_ADD")
writing.state(
    "blend_equation_separate",
    glBlendEquationSeparate.of(),
    list(zip(EQUATIONS, EQUATIONS[1:] + EQUATIONS[:1])),
    (GL_FUNC_ADD,) * 2,
    BLENDED.given(SUM),
    GL_COLOR_BUFFER_BIT,
    bad=(GL_MIN, GL_VENDOR),
)
writing.case(
    "blend_func-after_separate",
    BLENDED.stage,
    glBlendFuncSeparate(*SUM.arguments, GL_ZERO, GL_ONE),
    square(LEFT),
    SUM,
    square(RIGHT),
)
writing.case(
    "blend_equation-after_separate",
    BLENDED.stage,
    SUM,
    glBlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_SUBTRACT),
    square(LEFT),
    glBlendEquation(GL_FUNC_ADD),
    square(RIGHT),
)
writing.state(
    "blend_color",
    glBlendColor.of(),
    [ORANGE, TEAL],
    (0, 0, 0, 0),
    BLENDED.given(glBlendFunc(GL_CONSTANT_COLOR, GL_ZERO)),
    GL_COLOR_BUFFER_BIT,
)
writing.switch(GL_COLOR_LOGIC_OP, BLENDED.given(SUM, glLogicOp(GL_XOR)), GL_COLOR_BUFFER_BIT)
writing.state(
    "logic_op",
    glLogicOp.of(),
    enums("XOR NAND"),
    GL_COPY,
    OVER.given(glEnable(GL_COLOR_LOGIC_OP)),
    GL_COLOR_BUFFER_BIT,
)
MASKS = [(1, 0, 1, 0), (0, 1, 1, 0), (0, 0, 0, 1)]
writing.state("color_mask", glColorMask.of(), MASKS, (1, 1, 1, 1), OVER, GL_COLOR_BUFFER_BIT)

CLEARED = View([SCISSORED], lambda x: cleared(x, GL_COLOR_BUFFER_BIT))
writing.state(
    "clear_color",
    glClearColor.of(),
    [ORANGE, TEAL, (2, -1, 0.4, 3)],
    (0, 0, 0, 0),
    CLEARED,
    GL_COLOR_BUFFER_BIT,
)
SOUNDED = View(
    [SCISSORED, glEnable(GL_DEPTH_TEST), glColor4f(*ORANGE)],
    lambda x: [cleared(x, GL_DEPTH_BUFFER_BIT), columns(x, lambda i: ([], [-7.5, -3, 2, 7][i]))],
)
writing.state("clear_depth", glClearDepth.of(), [0.5, 0.25, 2], 1, SOUNDED, GL_DEPTH_BUFFER_BIT)

# Section 4.2.3: a clear obeys the masks, and no other operation but the scissor test.
BUFFERS = enums("COLOR_BUFFER_BIT DEPTH_BUFFER_BIT STENCIL_BUFFER_BIT")
CLEAR_VALUES = [SCISSORED, glClearColor(*ORANGE), glClearDepth(0.5), glClearStencil(13)]
ALL_SHOWN = [
    glEnable(GL_STENCIL_TEST),
    glStencilFunc(GL_NOTEQUAL, 0, 9),
    glScissor(X, Y, WIDTH, HEIGHT),
    glColorMask(1, 1, 1, 1),
    glDepthMask(1),
    painted(TEAL, glRectf(0, 0, WIDTH, 2)),
    glDisable(GL_STENCIL_TEST),
    glEnable(GL_DEPTH_TEST),
    glTranslatef(0, 0, -4),
    painted(PLUM, glRectf(0, 6, WIDTH, 8)),
]
for buffer in BUFFERS:
    writing.command(
        label("clear", buffer),
        View(CLEAR_VALUES, lambda x, buffer=buffer: cleared(x, buffer, 6), ALL_SHOWN),
        spoil=[],
    )
for name, setting, off in [
    ("color_mask", glColorMask(*MASKS[0]), []),
    ("depth_mask", glDepthMask(0), []),
    ("stencil_mask", glStencilMask(6), []),
    ("viewport", glViewport(X, Y, 2, 2), glViewport(X, Y, WIDTH, HEIGHT)),
    ("blend", [glEnable(GL_BLEND), SUM], glDisable(GL_BLEND)),
    ("logic_op", [glEnable(GL_COLOR_LOGIC_OP), glLogicOp(GL_XOR)], glDisable(GL_COLOR_LOGIC_OP)),
    ("alpha_test", [glEnable(GL_ALPHA_TEST), glAlphaFunc(GL_NEVER, 0)], glDisable(GL_ALPHA_TEST)),
    (
        "depth_test",
        [glEnable(GL_DEPTH_TEST), glDepthFunc(GL_NEVER)],
        [glDisable(GL_DEPTH_TEST), glDepthFunc(GL_LESS)],
    ),
    ("stencil_test", [glEnable(GL_STENCIL_TEST), glStencilFunc(GL_NEVER, 0, 1)], []),
    ("texture", TEXTURED.stage, glDisable(GL_TEXTURE_2D)),
    ("fog", glEnable(GL_FOG), glDisable(GL_FOG)),
    ("culling", [glEnable(GL_CULL_FACE), glCullFace(GL_FRONT_AND_BACK)], glDisable(GL_CULL_FACE)),
    ("depth_range", glDepthRange(0.75, 1), glDepthRange(0, 1)),
]:
    writing.case(
        label("clear_under", name),
        CLEAR_VALUES,
        setting,
        cleared(LEFT, sum(BUFFERS)),
        off,
        ALL_SHOWN,
    )
