# `make piglit FILTER='^core|texwrap'`. PIGLIT_FLAGS takes the other options of tests/piglit.py.
export FILTER
.PHONY: piglit
piglit: $(BUILD)/spangl_egl.json
	@__EGL_VENDOR_LIBRARY_FILENAMES="$$(realpath $<)" $(PYTHON) -B tests/piglit.py \
		--logs $(BUILD)/piglit --filter "$$FILTER" $(PIGLIT_FLAGS)
