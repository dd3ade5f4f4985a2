#include <GL/freeglut.h>

#include "tests/clients/route.h"

bool route_open(int width, int height) {
    glutInit(&(int){1}, (char *[]){(char[]){"quad"}, NULL});
    glutInitDisplayMode(GLUT_RGBA | GLUT_ALPHA | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(width, height);
    return glutCreateWindow("quad") > 0;
}

void route_present(void) {
    glutSwapBuffers();
}

void route_close(void) {
    glutExit();
}
