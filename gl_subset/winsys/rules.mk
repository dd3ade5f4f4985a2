# Each library is a skin over the same archives, and holds its own copy of them.
WINSYS := gl_subset/winsys
HAVE_XLIB ?= $(shell pkg-config --exists x11 xext 2>/dev/null && echo yes)
HAVE_XLIB := $(HAVE_XLIB)
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)

COMMON_WINSYS_SOURCES := $(wildcard $(WINSYS)/*.c)
LIBRARY_SOURCES := $(wildcard $(WINSYS)/library/*.c)
OSMESA_SOURCES := $(wildcard $(WINSYS)/osmesa/*.c)
X11_SOURCES := $(if $(HAVE_XLIB),$(wildcard $(WINSYS)/x11/*.c))
GLX_SOURCES := $(if $(HAVE_XLIB),$(wildcard $(WINSYS)/glx/*.c))
EGL_SOURCES := $(filter-out %/$(if $(HAVE_XLIB),no_x11.c,x11.c),$(wildcard $(WINSYS)/egl/*.c))
SOURCES += $(COMMON_WINSYS_SOURCES) $(LIBRARY_SOURCES) $(OSMESA_SOURCES) $(X11_SOURCES) \
	$(GLX_SOURCES) $(EGL_SOURCES)

$(BUILD)/obj/winsys.a: $(call objects,$(COMMON_WINSYS_SOURCES))
DRIVER_ARCHIVES := $(call archives,winsys gl_subset)

LIBRARY_SONAME := libspangl.so.$(firstword $(subst ., ,$(VERSION)))
EGL_VENDOR := $(BUILD)/libEGL_spangl.so.0
GLX_VENDOR := $(if $(HAVE_XLIB),$(BUILD)/libGLX_spangl.so.0)
OSMESA := $(BUILD)/libOSMesa.so.8

$(BUILD)/$(LIBRARY_SONAME): $(WINSYS)/library/exports.map $(call objects,$(LIBRARY_SOURCES))
$(EGL_VENDOR): $(WINSYS)/egl/exports.map $(call objects,$(EGL_SOURCES) $(X11_SOURCES))
$(GLX_VENDOR): $(WINSYS)/glx/exports.map $(call objects,$(GLX_SOURCES) $(X11_SOURCES))
$(GLX_VENDOR): private DRIVER_FLAGS = -lX11
$(OSMESA): $(WINSYS)/osmesa/exports.map $(call objects,$(OSMESA_SOURCES))

# -Bsymbolic keeps our own uses of gl* away from another GL in the process.
$(BUILD)/$(LIBRARY_SONAME) $(EGL_VENDOR) $(GLX_VENDOR) $(OSMESA): $(DRIVER_ARCHIVES)
	$(LINK) -shared -Wl,-soname,$(@F),-Bsymbolic,--as-needed,--version-script=$(filter %.map,$^) \
		$(filter %.o,$^) $(filter %.a,$^) $(DRIVER_FLAGS) $(LIBRARY_LIBS)

$(BUILD)/libspangl.so: $(BUILD)/$(LIBRARY_SONAME)
# Programs ask for OSMesa by the names that Mesa's older releases had, too.
OSMESA_LINKS := $(addprefix $(BUILD)/libOSMesa,.so .so.6 .so.7)
$(OSMESA_LINKS): $(OSMESA)
$(BUILD)/libspangl.so $(OSMESA_LINKS):
	ln -sf $(<F) $@

# The helper takes from tools.a what it needs, and leaves gl* to the program's GL.
$(BUILD)/libspangl.a: $(call objects,$(LIBRARY_SOURCES)) $(DRIVER_ARCHIVES)
$(BUILD)/libspangl_golden.a: $(call objects,tools/golden/helper/golden.c) $(BUILD)/obj/tools.a

# One object, in which the internal names are local and so cannot collide with a program's.
$(BUILD)/libspangl.a $(BUILD)/libspangl_golden.a: $(BUILD)/%.a:
	$(CC) -r -nostdlib -o $(BUILD)/obj/$*.o $^
	$(OBJCOPY) --localize-hidden $(BUILD)/obj/$*.o
	@rm -f $@
	$(AR) rcs $@ $(BUILD)/obj/$*.o

# This one holds a full path, so it is checked on every run: the tree may have moved.
.PHONY: always
$(BUILD)/spangl_egl.json: $(EGL_VENDOR) always
	@sh packaging/vendor_file.sh "$$(realpath $<)" >$@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

# `spangl run` puts the folder on the library path, which works wherever the folder is.
$(BUILD)/spangl_egl_run.json: $(EGL_VENDOR)
	@sh packaging/vendor_file.sh $(<F) >$@

.PHONY: drivers
all: drivers $(BUILD)/libspangl_golden.a
drivers: $(GLX_VENDOR) $(OSMESA_LINKS) $(addprefix $(BUILD)/, \
	libspangl.so libspangl.a spangl_egl.json spangl_egl_run.json)
