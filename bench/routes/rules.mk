# `make bench-routes` needs Xvfb and Mesa, with libosmesa6.
TIMED_ROUTES := $(addprefix $(BUILD)/bench/routes/,egl egl_x11 glx osmesa library)
SOURCES += bench/routes/frame_time.c

$(TIMED_ROUTES): $(BUILD)/bench/routes/%: $(call objects,bench/routes/frame_time.c) \
		$(BUILD)/obj/tests/clients/routes/%.o | drivers
	@mkdir -p $(@D)
	$(LINK) $^ $(ROUTE_LIBS_$*)

.PHONY: bench-routes
bench-routes: $(TIMED_ROUTES) $(BUILD)/spangl
	@$(XVFB) sh bench/routes/table.sh $(BUILD)
