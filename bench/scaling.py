"""scaling.py SPANGL: the CPU time and peak memory of `render` when one measure of a scene grows
tenfold. A ratio near 10 or under means that the cost grows no faster than the work."""

import os
import random
import sys
import tempfile
from pathlib import Path

RUNS = 3
BLEND = "glEnable(GL_BLEND); glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);\n"


def corners(dice, count, size):
    """Of triangles that are `size` across, in clip coordinates."""
    for _ in range(count):
        x, y = dice.uniform(-1, 1), dice.uniform(-1, 1)
        yield f"{x:.4f}, {y:.4f}, {x + size:.4f}, {y:.4f}, {x:.4f}, {y + size:.4f}"


def many_calls(scale, dice):
    yield "target(256, 256);\n" + BLEND
    for _ in range(50_000 * scale):
        x, y = dice.uniform(-1, 1), dice.uniform(-1, 1)
        yield f"glColor4f({dice.random():.2f}, 1, 0, 0.5);"
        yield f"glRectf({x:.3f}, {y:.3f}, {x + 0.05:.3f}, {y + 0.05:.3f});\n"


def many_objects(scale, _):
    yield "target(256, 256); glEnable(GL_TEXTURE_2D);\n"
    for name in range(1, 3_000 * scale + 1):
        yield f"const GLubyte texel{name}[] = {{1, 2, 3, 4}}; glBindTexture(GL_TEXTURE_2D, {name});"
        yield "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,"
        yield f"texel{name}); glBindBuffer(GL_ARRAY_BUFFER, {name});"
        yield f"glNewList({name}, GL_COMPILE_AND_EXECUTE); glRectf(0, 0, 0.1, 0.1); glEndList();\n"


def many_primitives(scale, dice):
    count = 50_000 * scale
    yield "target(256, 256);\n" + BLEND + "glEnableClientState(GL_VERTEX_ARRAY);\n"
    yield "glVertexPointer(2, GL_FLOAT, 0, {" + ",\n".join(corners(dice, count, 0.05)) + "});\n"
    yield f"glDrawArrays(GL_TRIANGLES, 0, {3 * count});\n"


def large_target(scale, dice):
    side = round(1024 * scale**0.5)
    yield f"target({side}, {side});\n" + BLEND + "glEnableClientState(GL_VERTEX_ARRAY);\n"
    yield "glVertexPointer(2, GL_FLOAT, 0, {" + ",\n".join(corners(dice, 200, 1)) + "});\n"
    yield "glColor4f(1, 0.5, 0, 0.1); glDrawArrays(GL_TRIANGLES, 0, 600);\n"


CASES = {
    "100,000 calls": many_calls,
    "3,000 textures, buffers and lists": many_objects,
    "50,000 triangles in one draw": many_primitives,
    "a target of 1024 x 1024": large_target,
}


def render(spangl, scene):
    """Returns the seconds of CPU and the peak MiB. GNU time starts the command, because a child
    of this process would begin with this process's peak."""
    report = scene.with_suffix(".txt")
    command = ["time", "-f", "%M", "-o", report, spangl, "render", scene, "-o",
               scene.with_suffix(".png")]
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawnp("time", command, os.environ, file_actions=quiet), 0)
    if status != 0:
        sys.exit(f"{spangl} could not render the scene")
    return usage.ru_utime + usage.ru_stime, int(report.read_text(encoding="ascii")) / 1024


def measure(spangl, write, scale, folder):
    scene = Path(folder, "scaled.scene")
    with scene.open("w", encoding="ascii") as stream:
        stream.writelines(write(scale, random.Random(1)))
    return min(render(spangl, scene) for _ in range(RUNS))


def main(spangl):
    print(f"{'usual size':36}{'CPU ms':>8}{'at 10x':>8}{'ratio':>7}{'MiB':>8}{'at 10x':>8}{'ratio':>7}")
    with tempfile.TemporaryDirectory() as folder:
        for name, write in CASES.items():
            (time, memory), (long, large) = (measure(spangl, write, s, folder) for s in (1, 10))
            print(f"{name:36}{1000 * time:8.0f}{1000 * long:8.0f}{long / time:7.1f}"
                  f"{memory:8.0f}{large:8.0f}{large / memory:7.1f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
