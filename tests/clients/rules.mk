# `make test-clients`: the tests that need an X server, SDL2, GLFW, freeglut, PyOpenGL or glxinfo.
# Each file in routes/ makes one program with client.c.
ROUTE_LIBS_library := -L$(BUILD) -lspangl
ROUTE_LIBS_osmesa := -L$(BUILD) -lOSMesa
ROUTE_LIBS_egl := -lEGL -lOpenGL
ROUTE_LIBS_egl_x11 := -lEGL -lOpenGL -lX11
ROUTE_LIBS_glx := -lGL -lX11
ROUTE_LIBS_sdl := -lSDL2 -lGL
ROUTE_LIBS_glfw := -lglfw -lGL
ROUTE_LIBS_glut := -lglut -lGL
CLIENTS := $(patsubst tests/clients/routes/%.c,$(BUILD)/clients/%,$(wildcard tests/clients/routes/*.c))
X11_TESTS := $(addprefix $(BUILD)/tests/clients/test_,windows native_changes glx_rules egl_x11)
CLIENT_TESTS := $(X11_TESTS) $(BUILD)/tests/clients/test_clients
SOURCES += $(wildcard tests/clients/*.c tests/clients/routes/*.c)

$(CLIENTS): $(BUILD)/clients/%: $(call objects,tests/clients/client.c) \
		$(BUILD)/obj/tests/clients/routes/%.o | drivers
	@mkdir -p $(@D)
	$(LINK) $^ $(ROUTE_LIBS_$*)

$(CLIENT_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(TEST_ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) -Wl,--no-as-needed -lEGL -lGL -lX11 $^ -lcmocka $(TOOLS_LIBS) $(LIBRARY_LIBS)

XVFB = xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset $(1)'

RUN_X11_TESTS = $(BUILD)/spangl run -- sh -ec 'for test; do $$test; done' sh $(X11_TESTS)

# The second server has two screens, and the third has one visual and no shared memory.
.PHONY: test-clients
test-clients: export SPANGL_BUILD = $(abspath $(BUILD))
test-clients: all $(CLIENTS) $(CLIENT_TESTS)
	@$(XVFB) $(BUILD)/tests/clients/test_clients
	@$(call XVFB,-screen 1 64x64x24) $(RUN_X11_TESTS)
	@$(call XVFB,-extension GLX -extension MIT-SHM) $(RUN_X11_TESTS)
