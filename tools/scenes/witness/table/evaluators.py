"""Evaluators (section 5.1 and table 6.26)."""

from views import *

# For each kind of map: four control values, and a view in which they show.
KINDS = {
    "VERTEX_3": [(1, 1, 0), (6, 2, 1), (2, 7, -1), (7, 6, 0)],
    "VERTEX_4": [(4, 2, 0, 2), (7, 1, 1, 1), (1, 5, -1, 1), (12, 14, 0, 2)],
    "COLOR_4": [ORANGE, TEAL, PLUM, (1, 1, 0, 0.6)],
    "NORMAL": [(0.36, -0.48, 0.8), (0.8, 0.6, 0), (-0.28, 0, 0.96), (0, 0.6, 0.8)],
    **{
        f"TEXTURE_COORD_{n}": [
            (row[:n]) for row in [(2 + n, -2, 1, 2), (-1, 2 - n, 0, 2), (n, 1, -2, 2), (0, 3, 2, 2)]
        ]
        for n in (1, 2, 3, 4)
    },
}
STAGES = {"COLOR_4": [], "NORMAL": LIT.stage, "VERTEX_3": FLAT.stage, "VERTEX_4": FLAT.stage}


def surface(rank, kind, turn=0, domain=(-1, 2, -1, 2), padding=0):
    rows = KINDS[kind][turn:] + KINDS[kind][:turn]
    rows = rows if rank == 2 else [rows[i] for i in (0, 1, 3, 2)]
    points, stride = [n for row in rows for n in (*row, *[9] * padding)], len(rows[0]) + padding
    if rank == 1:
        return glMap1f(enum("MAP1_" + kind), *domain[:2], stride, 4, points)
    return glMap2f(enum("MAP2_" + kind), *domain[:2], stride, 2, *domain[2:], 2 * stride, 2, points)


def moved(x, *calls):
    return [glPushMatrix(), glTranslatef(x, 0, 0), *calls, glPopMatrix()]


def evaluated(rank, scale=1):
    places = [(-1, -0.75), (1.75, -1), (0.5, 2)] if rank == 2 else [(-1,), (0.5,), (2,)]
    function = glEvalCoord1f if rank == 1 else glEvalCoord2f
    afresh = [
        glColor4f(*ORANGE),
        glNormal3f(0, 0, 1),
        glTexCoord4f(0, 0, 0, 1),
    ]  # Mesa's evaluators spoil these
    return lambda x: moved(
        x, afresh, block(GL_TRIANGLES, (function(*(scale * n for n in p)) for p in places))
    )


def mapped_vertices(rank, **more):
    return [glEnable(enum(f"MAP{rank}_VERTEX_3")), surface(rank, "VERTEX_3", **more)]


for rank in 1, 2:
    maps = Topic(f"settings/evaluators-{rank}d")
    for kind in KINDS:
        target = enum(f"MAP{rank}_{kind}")
        stage = [STAGES.get(kind, COORDINATES.stage), mapped_vertices(rank) * (kind != "VERTEX_3")]
        maps.switch(target, View([stage, surface(rank, kind)], evaluated(rank)), GL_EVAL_BIT)
        maps.state(
            label(target, "points"),
            lambda call: call,
            {
                "padded": surface(rank, kind, 1, (-2, 3, 4, -1), 2),
                "plain": surface(rank, kind),
                "fractions": surface(rank, kind, 2, (-1.25, 2.5, -1.5, 2.25)),
            },
            None,
            View([stage, glEnable(target)], evaluated(rank)),
        )
    everything = [[glEnable(enum(f"MAP{rank}_{kind}")), surface(rank, kind)] for kind in KINDS]
    maps.command("every_map", View([COORDINATES.stage, everything], evaluated(rank)))
    maps.case(
        "current_values_stay",
        FLAT.stage,
        mapped_vertices(rank),
        glEnable(enum(f"MAP{rank}_COLOR_4")),
        surface(rank, "COLOR_4", 1),
        evaluated(rank)(LEFT),
        square(RIGHT),
    )
    wide = [FLAT.stage, mapped_vertices(rank, domain=(-4, 4, -4, 4))]
    maps.command(
        "coord", View(wide, evaluated(rank, 2)), [glEvalCoord1f, glEvalCoord2f][rank - 1], spoil=[]
    )

    grid = [glMapGrid1f, glMapGrid2f][rank - 1]
    grids = [(2, -3, 3.5, 3, 4, -2.5)[: 3 * rank], (3, 2, -2, 4, -3, 5)[: 3 * rank]]
    point = [glEvalPoint1, glEvalPoint2][rank - 1]
    points = View(
        wide,
        lambda x, rank=rank, point=point: moved(
            x, block(GL_TRIANGLES, (point(*p[:rank]) for p in [(0, 0), (2, 1), (1, 3)]))
        ),
    )
    maps.state(
        "grid", grid.of(), grids, (1, 0, 1) * rank, points, GL_EVAL_BIT, bad=(0, 0, 1) * rank
    )
    maps.command("point", points.given(grid(*grids[0])), spoil=[])
    for mode in enums("POINT LINE FILL")[: rank + 1]:
        mesh = glEvalMesh1(mode, 2, 5) if rank == 1 else glEvalMesh2(mode, 2, 5, 3, 4)
        maps.command(
            label("mesh", mode),
            View(
                [wide, grid(*(3, -8, -2, 2, -9, -2)[: 3 * rank])],
                lambda x, mesh=mesh: moved(x, mesh),
            ),
            spoil=[],
        )

for rank, mesh in (1, glEvalMesh1(GL_LINE, 0, 1)), (2, glEvalMesh2(GL_LINE, 0, 1, 0, 1)):
    ends = [0.5, 1.5, 0, 15.5, 1.5, 0, 0.5, 6.5, 0, 15.5, 6.5, 0]
    maps.case(
        f"long_lines-{rank}d",
        FLAT.stage,
        glEnable(enum(f"MAP{rank}_VERTEX_3")),
        glMap1f(GL_MAP1_VERTEX_3, 0, 1, 3, 2, ends),
        glMap2f(GL_MAP2_VERTEX_3, 0, 1, 3, 2, 0, 1, 6, 2, ends),
        glMapGrid1f(1, 0, 1),
        mesh,
    )
maps.switch(GL_AUTO_NORMAL, View([LIT.stage, mapped_vertices(2)], evaluated(2)), GL_EVAL_BIT)
UNEVEN = glMap2f(
    GL_MAP2_VERTEX_3,
    -1,
    2,
    6,
    3,
    -1,
    2,
    3,
    2,
    [0, 0, 0, 0, 8, 0, 2, 4, 0, 7, 7, 0, 8, 0, 0, 8, 8, 0],
)
maps.command(
    "uneven_orders",
    View([glEnable(GL_MAP2_VERTEX_3)], lambda x: [UNEVEN, evaluated(2)(x)]),
    glMap2f,
)
