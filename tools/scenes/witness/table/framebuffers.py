"""The buffers that are drawn to and read: framebuffer objects, blits, and the accumulation buffer."""

from images import PATTERN, at_level, level_shown
from views import *

OWN, COLOR = GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0
WINDOW = [glBindFramebufferEXT(OWN, 0), glViewport(X, Y, WIDTH, HEIGHT)]
ATTACHMENTS = [enum(f"COLOR_ATTACHMENT{i}") for i in range(8)]


def attached(face, level=0, name=NAME, attachment=COLOR, target=OWN):
    function = [glFramebufferTexture1D, glFramebufferTexture2D, glFramebufferTexture3D][
        dimensions(face) - 1
    ]
    return function(target, attachment, face, name, level, *[2] * (dimensions(face) == 3))


def offscreen(*calls, name=NAME):
    """Its pixels are the case's left ones."""
    return [glBindFramebufferEXT(OWN, name), glViewport(0, 0, WIDTH, HEIGHT), *calls, WINDOW]


def stored(format, attachment, name=NAME, size=(8, 8)):
    return [
        glBindRenderbufferEXT(GL_RENDERBUFFER, name),
        glRenderbufferStorage(GL_RENDERBUFFER, format, *size),
        glFramebufferRenderbuffer(OWN, attachment, GL_RENDERBUFFER, name),
    ]


def canvas(name=NAME, seed=0):
    return [glBindTexture(GL_TEXTURE_2D, name), filters(), image(8, seed=seed)]


def shown(x, name=NAME):
    return [
        glBindTexture(GL_TEXTURE_2D, name),
        glColor4f(1, 1, 1, 1),
        glEnable(GL_TEXTURE_2D),
        mapped(x),
        glDisable(GL_TEXTURE_2D),
    ]


MARK = painted(ORANGE, glRectf(1, 0, 3, 3))
objects = Topic("commands/framebuffers")
objects.case(
    "no_draw_buffer",
    glPushAttrib(GL_COLOR_BUFFER_BIT),
    glDrawBuffer(GL_NONE),
    MARK,
    glPopAttrib(),
    square(RIGHT),
)
for target in TARGETS.owners:
    for face in faces_of(target):
        for level in range(
            1 if target == GL_TEXTURE_RECTANGLE else 3 if target == GL_TEXTURE_2D else 2
        ):
            objects.case(
                label("into", face, f"level{level}"),
                at_level(target, level),
                level_shown(face, level, LEFT),
                glDisable(target),
                offscreen(attached(face, level), MARK),
                glEnable(target),
                glColor4f(1, 1, 1, 1),
                level_shown(face, level, RIGHT),
            )
for level in 0, 1:
    objects.case(
        label("into-layer", f"level{level}"),
        at_level(GL_TEXTURE_3D, level),
        glDisable(GL_TEXTURE_3D),
        offscreen(glFramebufferTextureLayer(OWN, COLOR, NAME, level, 2), MARK),
        glEnable(GL_TEXTURE_3D),
        glColor4f(1, 1, 1, 1),
        level_shown(GL_TEXTURE_3D, level, RIGHT),
    )

TWO = [canvas(NAME + 1, 1), canvas()]
BOTH_SHOWN = [shown(LEFT), shown(RIGHT, NAME + 1)]
FLAT_IMAGE = GL_TEXTURE_2D
objects.case(
    "two_objects",
    TWO,
    offscreen(attached(FLAT_IMAGE)),
    offscreen(attached(FLAT_IMAGE, name=NAME + 1), name=NAME + 1),
    offscreen(MARK),
    offscreen(painted(TEAL, glRectf(2, 2, 7, 5)), name=NAME + 1),
    BOTH_SHOWN,
)
objects.case(
    "attached_anew",
    TWO,
    offscreen(
        attached(FLAT_IMAGE),
        MARK,
        attached(FLAT_IMAGE, name=NAME + 1),
        painted(TEAL, glRectf(2, 2, 7, 5)),
    ),
    BOTH_SHOWN,
)
objects.case(
    "image_given_anew",
    TWO,
    offscreen(attached(FLAT_IMAGE), MARK),
    shown(LEFT),
    image(4, seed=3),
    offscreen(MARK),
    shown(RIGHT),
)
objects.case(
    "cleared",
    TWO,
    offscreen(
        attached(FLAT_IMAGE),
        glClearColor(*TEAL),
        glEnable(GL_SCISSOR_TEST),
        glScissor(1, 2, 5, 3),
        glClear(GL_COLOR_BUFFER_BIT),
        glDisable(GL_SCISSOR_TEST),
    ),
    BOTH_SHOWN,
)
objects.case(
    "culled",
    TWO,
    glEnable(GL_CULL_FACE),
    offscreen(attached(FLAT_IMAGE), MARK, glRectf(7, 4, 4, 7)),
    BOTH_SHOWN,
)
objects.case(
    "deleted_while_bound",
    TWO,
    glBindFramebufferEXT(OWN, NAME),
    attached(FLAT_IMAGE),
    glDeleteFramebuffers(2, [NAME + 4, NAME]),
    MARK,
    shown(RIGHT),
)
objects.case(
    "bound_at_once_in_list",
    TWO,
    glNewList(NAME, GL_COMPILE),
    glBindFramebufferEXT(OWN, NAME),
    attached(FLAT_IMAGE),
    glEndList(),
    glViewport(0, 0, WIDTH, HEIGHT),
    MARK,
    WINDOW,
    glCallList(NAME),
    BOTH_SHOWN,
)
objects.case(
    "bound_in_no_group",
    TWO,
    glPushAttrib(GL_ALL_ATTRIB_BITS & ~GL_COLOR_BUFFER_BIT & ~GL_PIXEL_MODE_BIT),
    glBindFramebufferEXT(OWN, NAME),
    glPopAttrib(),
    attached(FLAT_IMAGE),
    glViewport(0, 0, WIDTH, HEIGHT),
    MARK,
    WINDOW,
    BOTH_SHOWN,
)
objects.case(
    "bound_again_by_the_later_call",
    TWO,
    offscreen(attached(FLAT_IMAGE)),
    glBindFramebuffer(OWN, NAME),
    glViewport(0, 0, WIDTH, HEIGHT),
    MARK,
    glBindFramebuffer(OWN, 0),
    WINDOW[1],
    BOTH_SHOWN,
)

# The far square shows where the near one has left no depth, and no stencil value.
HIDING = [
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT),
    glEnable(GL_DEPTH_TEST),
    glEnable(GL_STENCIL_TEST),
    painted(TEAL, glRectf(0, 0, 3, 8)),
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR),
    glDisable(GL_DEPTH_TEST),
    painted(PLUM, glRectf(0, 0, 8, 3)),
    glEnable(GL_DEPTH_TEST),
    glStencilFunc(GL_EQUAL, 0, 255),
    painted(ORANGE, square(LEFT, z=-2, inset=1)),
    glDisable(GL_DEPTH_TEST),
    glDisable(GL_STENCIL_TEST),
]
objects.case("without_depth", TWO, offscreen(attached(FLAT_IMAGE), HIDING), BOTH_SHOWN)
for format, attachment in [
    (GL_DEPTH_COMPONENT16, GL_DEPTH_ATTACHMENT),
    (GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT),
    (GL_DEPTH_COMPONENT, GL_DEPTH_ATTACHMENT),
    (GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT),
    (GL_DEPTH24_STENCIL8, GL_DEPTH_ATTACHMENT),
    (GL_DEPTH24_STENCIL8, GL_STENCIL_ATTACHMENT),
    (GL_DEPTH_STENCIL, GL_DEPTH_STENCIL_ATTACHMENT),
]:
    objects.case(
        label(format, "as", attachment),
        TWO,
        offscreen(attached(FLAT_IMAGE), stored(format, attachment), HIDING),
        BOTH_SHOWN,
    )
DEPTH_STORE = [attached(FLAT_IMAGE), stored(GL_DEPTH_COMPONENT16, GL_DEPTH_ATTACHMENT)]
objects.case(
    "renderbuffer_detached",
    TWO,
    offscreen(
        DEPTH_STORE, glFramebufferRenderbuffer(OWN, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0), HIDING
    ),
    BOTH_SHOWN,
)
objects.case(
    "renderbuffer_deleted",
    TWO,
    offscreen(DEPTH_STORE, glDeleteRenderbuffers(2, [NAME + 4, NAME]), HIDING),
    BOTH_SHOWN,
)
objects.case(
    "renderbuffer_bound_by_the_later_call",
    TWO,
    offscreen(
        attached(FLAT_IMAGE),
        stored(GL_RGBA8, GL_DEPTH_ATTACHMENT),
        glBindRenderbufferEXT(GL_RENDERBUFFER, NAME + 1),
        glBindRenderbuffer(GL_RENDERBUFFER, NAME),
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 0, GL_DEPTH_COMPONENT16, 8, 8),
        HIDING,
    ),
    BOTH_SHOWN,
)
TAKEN = glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 8, 4)
for format in enums("RGBA8 RGB8"):
    objects.case(
        label("renderbuffer", format),
        TWO,
        offscreen(stored(format, COLOR, size=(8, 4)), PATTERN, TAKEN),
        BOTH_SHOWN,
    )

# A draw buffer and a read buffer belong to their framebuffer.
FIRST_OF_TWO = [TWO, glBindFramebufferEXT(OWN, NAME), glViewport(0, 0, WIDTH, HEIGHT)]
for i, attachment in enumerate(ATTACHMENTS):
    other = ATTACHMENTS[i - 1] if i != 1 else COLOR
    pair = [
        attached(FLAT_IMAGE, attachment=attachment),
        attached(FLAT_IMAGE, name=NAME + 1, attachment=other),
    ]
    objects.case(
        label("draw_buffer", attachment),
        FIRST_OF_TWO,
        pair,
        glDrawBuffer(GL_NONE),
        glDrawBuffer(attachment),
        glReadBuffer(other),
        MARK,
        WINDOW,
        BOTH_SHOWN,
    )
    objects.case(
        label("read_buffer", attachment),
        canvas(NAME + 2, 2),
        FIRST_OF_TWO,
        pair,
        glDrawBuffer(other),
        glReadBuffer(other),
        glReadBuffer(attachment),
        glBindTexture(GL_TEXTURE_2D, NAME + 2),
        TAKEN,
        WINDOW,
        shown(LEFT, NAME + 2),
    )
PAIR = [
    FIRST_OF_TWO,
    attached(FLAT_IMAGE),
    attached(FLAT_IMAGE, name=NAME + 1, attachment=ATTACHMENTS[1]),
]
for name, calls in [
    ("none", glDrawBuffer(GL_NONE)),
    ("between_draws", [glRectf(4, 4, 7, 7), glDrawBuffer(ATTACHMENTS[1])]),
    (
        "color_buffer_bit",
        [glPushAttrib(GL_COLOR_BUFFER_BIT), glDrawBuffer(ATTACHMENTS[1]), glPopAttrib()],
    ),
    (
        "other_groups",
        [
            glPushAttrib(GL_ALL_ATTRIB_BITS & ~GL_COLOR_BUFFER_BIT),
            glDrawBuffer(ATTACHMENTS[1]),
            glPopAttrib(),
        ],
    ),
    (
        "compiled",
        [
            glNewList(NAME, GL_COMPILE),
            glDrawBuffer(ATTACHMENTS[1]),
            glEndList(),
            glRectf(4, 4, 7, 7),
            glCallList(NAME),
        ],
    ),
    (
        "of_its_object",
        [
            glDrawBuffer(ATTACHMENTS[1]),
            glBindFramebufferEXT(OWN, NAME + 1),
            glDrawBuffer(GL_NONE),
            glBindFramebufferEXT(OWN, NAME),
        ],
    ),
]:
    objects.case(label("draw_buffer", name), PAIR, calls, MARK, WINDOW, BOTH_SHOWN)
objects.case(
    "read_buffer-compiled",
    canvas(NAME + 2, 2),
    PAIR,
    glNewList(NAME, GL_COMPILE),
    glReadBuffer(ATTACHMENTS[1]),
    glEndList(),
    glBindTexture(GL_TEXTURE_2D, NAME + 2),
    TAKEN,
    glCallList(NAME),
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 4, 0, 0, 8, 4),
    WINDOW,
    shown(LEFT, NAME + 2),
)
objects.case(
    "read_buffer-pixel_mode_bit",
    PAIR,
    glPushAttrib(GL_PIXEL_MODE_BIT),
    glReadBuffer(ATTACHMENTS[1]),
    glPopAttrib(),
    glBindTexture(GL_TEXTURE_2D, NAME + 1),
    TAKEN,
    WINDOW,
    BOTH_SHOWN,
)

objects.case(
    "mipmaps_of_its_unit",
    at_level(GL_TEXTURE_2D, 1),
    UNITS.placed(GL_TEXTURE1, [texture(NAME + 1), glGenerateMipmap(GL_TEXTURE_2D)]),
    level_shown(GL_TEXTURE_2D, 1, LEFT),
)

SOURCE = [TWO, offscreen(attached(FLAT_IMAGE)), glBindFramebufferEXT(GL_READ_FRAMEBUFFER, NAME)]
for function in glBlitFramebuffer, glBlitFramebufferEXT:
    for name, source, box in [
        ("moved", (2, 3, 7, 6), (1, 2, 6, 5)),
        ("turned_over", (6, 5, 2, 3), (0, 2, 8, 6)),
    ]:
        for filter in (GL_NEAREST, GL_LINEAR)[: 1 + (name != "moved")]:
            objects.command(
                label(function.name, name, filter),
                View(
                    SOURCE,
                    lambda x, f=function, s=source, b=box, l=filter: f(
                        *s, X + x + b[0], Y + b[1], X + x + b[2], Y + b[3], GL_COLOR_BUFFER_BIT, l
                    ),
                ),
                spoil=[] if function == glBlitFramebufferEXT and name == "moved" else None,
            )
    objects.case(
        label(function.name, "into_object"),
        PATTERN,
        TWO,
        offscreen(attached(FLAT_IMAGE)),
        glBindFramebufferEXT(GL_DRAW_FRAMEBUFFER, NAME),
        glEnable(GL_SCISSOR_TEST),
        glScissor(0, 0, 5, 8),
        function(X, Y, X + 6, Y + 5, 1, 2, 7, 7, GL_COLOR_BUFFER_BIT, GL_NEAREST),
        glDisable(GL_SCISSOR_TEST),
        WINDOW,
        shown(RIGHT),
    )
    for buffer in GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT:
        packed = [
            stored(GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT, name)
            for name in (NAME, NAME + 1)
        ]
        objects.case(
            label(function.name, buffer),
            TWO,
            offscreen(attached(FLAT_IMAGE), packed[0], HIDING),
            offscreen(
                attached(FLAT_IMAGE, name=NAME + 1),
                packed[1],
                HIDING[0],
                glBindFramebufferEXT(GL_READ_FRAMEBUFFER, NAME),
                function(0, 0, 8, 8, 0, 0, 8, 8, buffer, GL_NEAREST),
                HIDING[1:3],
                HIDING[-3:],
                name=NAME + 1,
            ),
            BOTH_SHOWN,
        )

accumulation = Topic("settings/accumulation")
WITHIN = [glEnable(GL_SCISSOR_TEST)]


def within(x, *calls):
    return [glScissor(X + x, Y, 8, HEIGHT), *calls]


RETURNED = glAccum(GL_RETURN, 1)
accumulation.state(
    "clear_value",
    glClearAccum.of(),
    [ORANGE, TEAL],
    (0, 0, 0, 0),
    View(WITHIN, lambda x: within(x, glClear(GL_ACCUM_BUFFER_BIT), RETURNED)),
    GL_ACCUM_BUFFER_BIT,
)
LOADED = [
    painted(ORANGE, both_sides(square)),
    WITHIN,
    glScissor(X, Y, WIDTH, HEIGHT),
    glAccum(GL_LOAD, 0.5),
    painted(PLUM, both_sides(square)),
]
for operation, value in [
    (GL_ACCUM, 0.25),
    (GL_LOAD, 0.75),
    (GL_ADD, -0.05),
    (GL_MULT, 0.5),
    (GL_RETURN, 2),
]:
    accumulation.command(
        label(operation),
        View(
            LOADED,
            lambda x, call=glAccum(operation, value): within(
                x, call, [RETURNED] * (call.arguments[0] != GL_RETURN)
            ),
        ),
        spoil=[],
    )
accumulation.case("return-masked", LOADED, glColorMask(1, 0, 1, 0), RETURNED)
