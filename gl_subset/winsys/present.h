/* Keeps the current client's canvases in step with the places where they are shown: pictures go
 * out, and sizes and native drawing come in. */
#ifndef GL_SUBSET_WINSYS_PRESENT_H
#define GL_SUBSET_WINSYS_PRESENT_H

#include "gl_subset/winsys/client.h"

/* Makes the current client's context current on its canvases' surfaces. It needs the handle lock.
 */
void present_bind(void);

/* Moves the current client to its canvases' new surfaces, after canvas_reshape(). */
void present_follow_canvases(void);

/* Completes the current client's drawing, if there is a client, and shows its front buffer if that
 * has been drawn to since it was last shown. */
void present_flush(void);

/* Ends a frame: follows the window's size, and shows the frame. The back buffer keeps its
 * contents. False when the window has been destroyed. */
bool present_swap(Canvas *canvas);

/* Shows the frame of the current client's draw canvas in another place too. */
void present_copy(Presenter *target);

/* Resizes the canvas to its window, keeping the picture. False when the window has been destroyed.
 * It does nothing while another thread is using the presenter. */
bool present_follow_window(Canvas *canvas);

/* Gives the canvas more buffers, keeping the picture. False when memory runs out. */
bool present_add_buffers(Canvas *canvas, Config buffers);

/* Makes the current client look at its places again before it next uses them: the program has had
 * a chance to resize them or draw in them. */
void present_expect_changes(void);

/* glXWaitGL and glXWaitX. Each returns false when a current window has been destroyed. */
bool present_wait_for_gl(void);
bool present_wait_for_native(void);

#endif
