/* Checks the programs of tests/clients/. */
#ifndef TESTS_WINSYS_CLIENT_OUTPUT_H
#define TESTS_WINSYS_CLIENT_OUTPUT_H

/* Begins a client's path in a line for run_shell(). */
#define CLIENTS "\"$SPANGL_BUILD\"/clients/"

/* Runs the program under `spangl run`, after these assignments. It must name spangl, draw the
 * corners that the blend equation gives, and give the bytes that libspangl gives. */
void assert_client_draws(const char *variables, const char *program);

/* The same of a PNG file in the scratch folder, for the corners alone. */
void assert_file_has_quads(const char *name);

#endif
