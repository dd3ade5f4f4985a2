"""Puts back what a case has changed, by plain calls: a driver's attribute stack may be absent or wrong.

The initial values are those of the table's rows, so a case can set no state that has no witness."""

from gl import *

_SELECTORS = ("target", "light", "coord", "plane", "pname", "cap", "array", "map")
_SWITCHED_BY = {"glDisable": "glEnable", "glDisableClientState": "glEnableClientState"}
_MATRIX_CALLS = {
    "glLoadIdentity",
    "glLoadMatrixf",
    "glMultMatrixf",
    "glRotatef",
    "glScalef",
    "glTranslatef",
    "glFrustum",
    "glOrtho",
    "glMatrixMode",
}
_DELETERS = {
    "glBindTexture": glDeleteTextures,
    "glBindBuffer": glDeleteBuffers,
    "glBindFramebufferEXT": glDeleteFramebuffers,
    "glBindRenderbufferEXT": glDeleteRenderbuffers,
}
_OF_UNITS = enums(
    "TEXTURE_1D TEXTURE_2D TEXTURE_3D TEXTURE_CUBE_MAP TEXTURE_RECTANGLE "
    "TEXTURE_GEN_S TEXTURE_GEN_T TEXTURE_GEN_R TEXTURE_GEN_Q TEXTURE_COORD_ARRAY"
)

# Their effect ends with the call, with the case's own objects, or when the next case sets it.
_HARMLESS = """glBegin glEnd glVertex glRect glArrayElement glDrawArrays glDrawElements glDrawRange
    glMultiDraw glPush glPop glNewList glEndList glCallList glDelete glTexImage glTexSubImage glCopy
    glTexParameter glCompressed glGenerateMipmap glBuffer glDrawPixels glReadPixels glGetTexImage
    glBitmap glRasterPos glWindowPos glViewport glEval glMap1 glMap2 glAccum glFramebuffer glBlit
    glDrawBuffer glReadBuffer glRenderbuffer glLock glUnlock glFlush glFinish glActiveTexture glClientActiveTexture
    glBindRenderbuffer glBindFramebuffer glInterleaved glPrioritize glHint glBeginQuery glEndQuery""".split()

PROJECTION = [
    glMatrixMode(GL_PROJECTION),
    glLoadIdentity(),
    glOrtho(0, WIDTH, 0, HEIGHT, -8, 8),
    glMatrixMode(GL_MODELVIEW),
]


def key_of(call):
    """The same for all the calls that set one piece of state, whatever their face or unit."""
    family = call.family.replace("glPixelStoref", "glPixelStorei")
    family = family.replace("glPixelTransferi", "glPixelTransferf")
    family = "glPixelMapfv" if family.startswith("glPixelMap") else family
    named = zip(ENTRIES[family].command.names, call.arguments if family != "glFogCoordf" else [])
    return (_SWITCHED_BY.get(family, family), *(a for name, a in named if name in _SELECTORS))


def _is_harmless(call):
    return (
        call.name.startswith(tuple(_HARMLESS))
        or call.name == "glClear"
        or "Pointer" in call.name
        or call.family in _MATRIX_CALLS
    )


def _side_effects(call):
    """Calls that change what this one does besides its own state."""
    arrays = {
        GL_COLOR_ARRAY: glColor4f(1, 1, 1, 1),
        GL_NORMAL_ARRAY: glNormal3f(0, 0, 1),
        GL_TEXTURE_COORD_ARRAY: glTexCoord4f(0, 0, 0, 1),
        GL_EDGE_FLAG_ARRAY: glEdgeFlag(1),
        GL_SECONDARY_COLOR_ARRAY: glSecondaryColor3f(0, 0, 0),
        GL_FOG_COORD_ARRAY: glFogCoordf(0),
    }
    if call.name == "glInterleavedArrays":
        enables = [glEnableClientState(array) for array in [GL_VERTEX_ARRAY, *list(arrays)[:3]]]
        return flat([[enable, _side_effects(enable)] for enable in enables])
    if call == glEnable(GL_COLOR_MATERIAL):
        terms = enums("AMBIENT DIFFUSE SPECULAR EMISSION")
        return [glMaterialfv(GL_FRONT, term, [0] * 4) for term in terms]
    enables_array = call.name.startswith("glEnable") and call.arguments[0] in arrays
    return [arrays[call.arguments[0]]] if enables_array else []


def _is_of_unit(call):
    is_switch = call.name.startswith("glDisable") and call.arguments[0] in _OF_UNITS
    return is_switch or call.family in ("glTexEnvfv", "glTexGenfv", "glBindTexture", "glTexCoord4f")


def _on_unit(unit, calls, has_arrays):
    def placed(call):
        is_moved = call.family == "glTexCoord4f" and unit != GL_TEXTURE0
        return glMultiTexCoord4f(unit, *call.arguments) if is_moved else call

    return [glActiveTexture(unit), [glClientActiveTexture(unit)] * has_arrays, map(placed, calls)]


class Undoer:
    def __init__(self, states):
        self.resets = {}
        for state in states:
            for owner in state.scope.owners if state.initial is not None else []:
                calls = state.scope.drawn(owner, state.set(state.initial_for(owner)))
                self.resets.setdefault(key_of(calls[-1]), calls)

    def _reset(self, call):
        if call.name in ("glEnable", "glEnableClientState"):
            return [Call(call.name.replace("Enable", "Disable"), call.arguments)]
        if call.family in _DELETERS:
            return [Call(call.name, (call.arguments[0], 0))]
        if call.name in _SWITCHED_BY or _is_harmless(call):
            return []
        if call.argument("pname") == GL_AMBIENT_AND_DIFFUSE:
            return [
                self._reset(glMaterialfv(GL_FRONT, term, [])) for term in (GL_AMBIENT, GL_DIFFUSE)
            ]
        if key_of(call) not in self.resets:
            raise SystemExit(f"no witness gives the initial value of what {call} sets")
        return self.resets[key_of(call)]

    def _settings(self, calls):
        """Switches come first, since GL_COLOR_MATERIAL keeps a material from being set."""
        causes = flat([[call, _side_effects(call)] for call in calls])
        resets = dict.fromkeys(reset for call in causes for reset in flat(self._reset(call)))
        return sorted(resets, key=lambda call: call.name not in _SWITCHED_BY)

    def undo(self, calls):
        modes = {call.arguments[0] for call in calls if call.name == "glMatrixMode"}
        moves = any(call.family in _MATRIX_CALLS for call in calls)
        units = {c.arguments[0] for c in calls if c.name.endswith("ActiveTexture")} - {GL_VENDOR}
        resets = self._settings(calls)
        of_units = flat(
            [
                [glMatrixMode(GL_TEXTURE), glLoadIdentity(), glMatrixMode(GL_MODELVIEW)]
                * (GL_TEXTURE in modes),
                filter(_is_of_unit, resets),
            ]
        )
        has_arrays = any(call.name == "glClientActiveTexture" for call in calls)
        return flat(
            [
                [glFlush()]
                * any(call.name == "glBitmap" for call in calls),  # some drivers gather them
                PROJECTION
                if GL_PROJECTION in modes
                else [glMatrixMode(GL_MODELVIEW)] * bool(modes),
                [glLoadIdentity()] * moves,
                [
                    _on_unit(unit, of_units, has_arrays)
                    for unit in sorted(units | {GL_TEXTURE0})[::-1]
                ]
                if units
                else of_units,
                [reset for reset in resets if not _is_of_unit(reset)],
                _deletions(calls),
            ]
        )


def _deletions(calls):
    named = [(call.family, call.arguments[1]) for call in calls if call.family in _DELETERS]
    objects = [_DELETERS[family](1, [name]) for family, name in named if name]
    lists = [glDeleteLists(call.arguments[0], 1) for call in calls if call.name == "glNewList"]
    return list(dict.fromkeys(objects + lists))
