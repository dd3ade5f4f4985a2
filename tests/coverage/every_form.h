/* Every call of the entry-point table that changes state or draws, with every enum that it takes.
 */
#ifndef TESTS_COVERAGE_EVERY_FORM_H
#define TESTS_COVERAGE_EVERY_FORM_H

#include "tools/scenes/mutation/call_usage.h"

/* spangl says which names and enums a call takes, by accepting them. `seen` only lends each call a
 * set of valid arguments to start from; a call that it lacks is there too, with zeros. */
CallUsages every_form_find(const CallUsages *seen);

#endif
