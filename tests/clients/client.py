"""client.c's first frame through PyOpenGL. PYOPENGL_PLATFORM is egl or osmesa."""

import ctypes
import os
import sys

from OpenGL import GL

SIZE = 64
TEXELS = bytes([255, 0, 0, 255, 0, 255, 0, 128, 0, 0, 255, 64, 135, 60, 190, 153])


def open_egl():
    from OpenGL import EGL

    def attributes(*values):
        return (EGL.EGLint * (len(values) + 1))(*values, EGL.EGL_NONE)

    display = EGL.eglGetDisplay(EGL.EGL_DEFAULT_DISPLAY)
    EGL.eglInitialize(display, None, None)
    config, count = EGL.EGLConfig(), EGL.EGLint()
    request = attributes(EGL.EGL_SURFACE_TYPE, EGL.EGL_PBUFFER_BIT, EGL.EGL_ALPHA_SIZE, 8,
                         EGL.EGL_RENDERABLE_TYPE, EGL.EGL_OPENGL_BIT)
    EGL.eglChooseConfig(display, request, ctypes.pointer(config), 1, ctypes.pointer(count))
    size = attributes(EGL.EGL_WIDTH, SIZE, EGL.EGL_HEIGHT, SIZE)
    surface = EGL.eglCreatePbufferSurface(display, config, size)
    EGL.eglBindAPI(EGL.EGL_OPENGL_API)
    context = EGL.eglCreateContext(display, config, EGL.EGL_NO_CONTEXT, None)
    EGL.eglMakeCurrent(display, surface, surface, context)


def open_osmesa(pixels):
    from OpenGL import osmesa

    context = osmesa.OSMesaCreateContext(osmesa.OSMESA_RGBA, None)
    osmesa.OSMesaMakeCurrent(context, pixels, GL.GL_UNSIGNED_BYTE, SIZE, SIZE)


def draw_textured_square(texture_filter):
    GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, texture_filter)
    GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MAG_FILTER, texture_filter)
    GL.glBegin(GL.GL_QUADS)
    for s, t in (0, 0), (1, 0), (1, 1), (0, 1):
        GL.glTexCoord2f(s, t)
        GL.glVertex2f(s * 2 - 1, t * 2 - 1)
    GL.glEnd()


def draw_quads():
    GL.glClearColor(1, 0.8, 0.2, 1)
    GL.glClear(GL.GL_COLOR_BUFFER_BIT)
    GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, GL.GL_RGBA, 2, 2, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE,
                    TEXELS)
    GL.glEnable(GL.GL_TEXTURE_2D)
    GL.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA)
    GL.glEnable(GL.GL_BLEND)
    draw_textured_square(GL.GL_NEAREST)
    GL.glRotatef(30, 0, 0, 1)
    GL.glScalef(0.25, 0.25, 1)
    draw_textured_square(GL.GL_LINEAR)


def main():
    pixels = (GL.GLubyte * (SIZE * SIZE * 4))()
    uses_osmesa = os.environ["PYOPENGL_PLATFORM"] == "osmesa"
    if uses_osmesa:
        open_osmesa(pixels)
    else:
        open_egl()
    draw_quads()
    GL.glFinish()
    if not uses_osmesa:
        GL.glReadPixels(0, 0, SIZE, SIZE, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, pixels)
    sys.stdout.buffer.write(GL.glGetString(GL.GL_RENDERER) + b"\n" + bytes(pixels))


main()
