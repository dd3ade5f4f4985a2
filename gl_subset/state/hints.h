/* Hints (section 5.6). They are kept for queries; there is one way to draw each thing. */
#ifndef GL_SUBSET_STATE_HINTS_H
#define GL_SUBSET_STATE_HINTS_H

enum { HINT_COUNT = 7 };

#endif
