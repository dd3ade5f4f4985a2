# `make piglit FILTER='^core|texwrap'`. PIGLIT_FLAGS takes the other options of tests/piglit.py.
export FILTER
.PHONY: piglit
piglit: $(BUILD)/spangl_egl.json
	@__EGL_VENDOR_LIBRARY_FILENAMES="$$(realpath $<)" $(PYTHON) -B tests/piglit.py \
		--logs $(BUILD)/piglit --filter "$$FILTER" $(PIGLIT_FLAGS)

# These programs test a built library, so it comes first and supplies gl*.
tested_library = -Wl,--no-as-needed,-rpath,'$$ORIGIN/../..' -L$(BUILD) -l$(1)
WINSYS_TESTS := $(BUILD)/tests/winsys/test_
$(addprefix $(WINSYS_TESTS),library blender lifetime golden osmesa): | drivers $(BUILD)/libspangl_golden.a
$(addprefix $(WINSYS_TESTS),library blender lifetime): private LINK += $(call tested_library,spangl)
$(WINSYS_TESTS)golden: private LINK += -u spangl_golden_matches $(BUILD)/libspangl_golden.a \
	$(call tested_library,spangl)
$(WINSYS_TESTS)osmesa: private LINK += $(call tested_library,OSMesa)
$(WINSYS_TESTS)egl $(WINSYS_TESTS)egl_rules: private LINK += -Wl,--no-as-needed -lEGL -lOpenGL
run/winsys/test_run: $(addprefix $(BUILD)/clients/,library egl osmesa)

# `make test-install` builds twice more, from the tarball and from a clone.
.PHONY: test-install
test-install: dist
	@sh tests/winsys/install.sh $(BUILD)/spangl-$(VERSION).tar.gz
