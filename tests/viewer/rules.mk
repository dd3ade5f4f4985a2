# `make test-viewer` also runs spangl view in a real window, which `make test` leaves out. That needs
# SDL2, Xvfb and xdotool.
SOURCES += tests/viewer/window/test_window.c

$(BUILD)/tests/viewer/test_window: $(call objects,tests/viewer/window/test_window.c) $(TEST_ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $^ -lX11 -lcmocka $(TOOLS_LIBS) $(LIBRARY_LIBS)

test-viewer: $(BUILD)/tests/viewer/test_window all
	@SPANGL_BUILD=$(abspath $(BUILD)) \
		xvfb-run --auto-servernum --server-args='-screen 0 1276x652x24 -noreset' $<
