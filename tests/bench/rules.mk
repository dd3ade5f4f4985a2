# `make test-bench`: the benchmarks work, whatever they measure. It needs Mesa, pixman and SDL2.
SOURCES += tests/bench/test_laboratory.c

$(BUILD)/tests/bench/test_laboratory: $(call objects,tests/bench/test_laboratory.c) $(TEST_ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka $(TOOLS_LIBS) $(LIBRARY_LIBS)

.PHONY: test-bench
test-bench: $(BUILD)/tests/bench/test_laboratory bench-programs $(BUILD)/spangl_egl.json
	@SPANGL_BUILD=$(abspath $(BUILD)) $<
	@$(PYTHON) -B bench/compare.py --build $(BUILD) --rounds 1 --seconds 0 demos lit-mesh
