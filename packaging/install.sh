#!/bin/sh
# install.sh install|uninstall BUILD VERSION. install.mk runs it, and sets the folders.
set -eu
action=$1 build=$2 version=$3
umask 022

# Not every shell expands the tilde in `make install PREFIX=~/.local`.
absolute() {
    case $1 in
    '~/'*) realpath -ms -- "$HOME/${1#??}" ;;
    *) realpath -ms -- "$1" ;;
    esac
}
DESTDIR=${DESTDIR:+$(absolute "$DESTDIR")}
prefix=$(absolute "${SPANGL_PREFIX:-/}")
bin=$(absolute "$SPANGL_BINDIR")
lib=$(absolute "$SPANGL_LIBDIR")
include=$(absolute "$SPANGL_INCLUDEDIR")
man=$(absolute "$SPANGL_MANDIR")

# Each of the next three makes the file TO, or removes it. Removing first spares running programs.
prepare() {
    rm -f "$DESTDIR$1"
    [ "$action" = install ] || return 1
    mkdir -p "$(dirname "$DESTDIR$1")" || exit
}
copy() { # TO MODE FROM
    if prepare "$1"; then install -m "$2" "$3" "$DESTDIR$1"; fi
}
link() { # TO TARGET
    if prepare "$1"; then ln -sr "$DESTDIR$2" "$DESTDIR$1"; fi
}
write() { # TO COMMAND...
    to=$1
    shift
    if prepare "$to"; then "$@" >"$DESTDIR$to"; fi
}

pc_path() {
    printf %s "$1" | sed 's/[ "#\\'\'']/\\&/g'
}
pc_folder() { # in terms of the prefix where it can be, for `pkg-config --define-prefix`
    case $1 in
    "$prefix"/*) pc_path "\${prefix}${1#"$prefix"}" ;;
    *) pc_path "$1" ;;
    esac
}
pc_file() {
    printf 'prefix=%s\nlibdir=%s\nincludedir=%s\nversion=%s\n\n' "$(pc_path "$prefix")" \
        "$(pc_folder "$lib")" "$(pc_folder "$include")" "$version"
    cat "packaging/$1.in"
}

for name in spangl libEGL_spangl.so.0 libOSMesa.so.8; do
    copy "$lib/spangl/$name" 755 "$build/$name"
done
for name in spangl-view libGLX_spangl.so.0; do # these need SDL2 and Xlib
    if [ -e "$build/$name" ] || [ "$action" = uninstall ]; then
        copy "$lib/spangl/$name" 755 "$build/$name"
    fi
done
link "$bin/spangl" "$lib/spangl/spangl"
for name in libOSMesa.so libOSMesa.so.6 libOSMesa.so.7; do
    link "$lib/spangl/$name" "$lib/spangl/libOSMesa.so.8"
done
copy "$lib/spangl/spangl_egl_run.json" 644 "$build/spangl_egl_run.json"
write "$lib/spangl/spangl_egl.json" sh packaging/vendor_file.sh "$lib/spangl/libEGL_spangl.so.0"

soname=libspangl.so.${version%%.*}
copy "$lib/libspangl.so.$version" 755 "$build/$soname"
link "$lib/$soname" "$lib/libspangl.so.$version"
link "$lib/libspangl.so" "$lib/$soname"
for name in libspangl.a libspangl_golden.a; do
    copy "$lib/$name" 644 "$build/$name"
done

for header in gl_subset/include/*.h; do
    copy "$include/${header##*/}" 644 "$header"
done
copy "$include/spangl/GL/osmesa.h" 644 gl_subset/include/osmesa/GL/osmesa.h
for name in spangl.pc spangl-golden.pc spangl-osmesa.pc; do
    write "$lib/pkgconfig/$name" pc_file "$name"
done
copy "$man/man1/spangl.1" 644 "$build/spangl.1"

if [ "$action" = uninstall ]; then
    for folder in "$lib/spangl" "$include/spangl/GL" "$include/spangl"; do
        [ ! -d "$DESTDIR$folder" ] || rmdir --ignore-fail-on-non-empty "$DESTDIR$folder"
    done
else
    echo "Installed $DESTDIR$bin/spangl; pkg-config files are in $DESTDIR$lib/pkgconfig"
fi
