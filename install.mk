# `make install`, `make uninstall` and `make dist`.
#
# The command and the drivers go in a folder of their own, LIBDIR/spangl, where neither glvnd nor
# the dynamic linker looks. Installing therefore never changes which GL other programs get.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
DIST := spangl-$(VERSION)
DIST_FILES := $(wildcard Makefile install-packages *.mk *.md LICENSE* .ci .clang-* .gitignore \
	base backend simd raster oracle gl_subset tools ref_images tests bench docs examples packaging)

.PHONY: install uninstall dist

# The environment carries any path to the script unharmed.
install uninstall: export DESTDIR := $(DESTDIR)
install uninstall: export SPANGL_PREFIX := $(PREFIX)
install uninstall: export SPANGL_BINDIR := $(BINDIR)
install uninstall: export SPANGL_LIBDIR := $(LIBDIR)
install uninstall: export SPANGL_INCLUDEDIR := $(INCLUDEDIR)
install uninstall: export SPANGL_MANDIR := $(MANDIR)
install: all $(BUILD)/spangl.1
install uninstall:
	@sh packaging/install.sh $@ $(BUILD) $(VERSION)

$(BUILD)/spangl.1: packaging/manual.sh packaging/spangl.1.in $(BUILD)/spangl
	sh $^ >$@

dist:
	@mkdir -p $(BUILD)
	tar --create --gzip --file=$(BUILD)/$(DIST).tar.gz --transform='s,^,$(DIST)/,S' \
		--exclude=__pycache__ --sort=name --owner=0 --group=0 --numeric-owner $(DIST_FILES)
