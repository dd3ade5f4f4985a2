/* Scripts on a socket, between two processes of one program. */
#ifndef TOOLS_CONFORM_RUN_WIRE_H
#define TOOLS_CONFORM_RUN_WIRE_H

#include "tools/scenes/driver/script.h"

/* On failure errno is EAGAIN if the time ran out, and something else if the other end has gone. */
bool receive_all(int socket, void *bytes, size_t size);

bool script_send(int socket, const Script *script);

/* Its scenes can be played, but not added to. Free it even after a failure. */
bool script_receive(int socket, Script *script);

#endif
