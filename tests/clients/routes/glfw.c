/* CONTEXT_API=egl chooses EGL over GLX. */
#include <GLFW/glfw3.h>
#include <stdlib.h>

#include "tests/clients/route.h"

bool route_open(int width, int height) {
    if (!glfwInit()) {
        return false;
    }
    glfwWindowHint(GLFW_CONTEXT_CREATION_API,
                   getenv("CONTEXT_API") ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
    GLFWwindow *window = glfwCreateWindow(width, height, "quad", NULL, NULL);
    glfwMakeContextCurrent(window);
    return window != NULL;
}

void route_present(void) {
    glfwSwapBuffers(glfwGetCurrentContext());
}

void route_close(void) {
    glfwTerminate();
}
