#!/bin/sh
# install.sh TARBALL: installs as a user would, deletes the source, and uses what is left.
set -eu
unset MAKEFLAGS MAKELEVEL LD_LIBRARY_PATH DISPLAY
tarball=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "test-install: $*" >&2
    exit 1
}

# SOURCE PREFIX [MAKE ARGUMENT]...
install_then_delete() {
    source=$1 prefix=$2
    shift 2
    make -s -C "$source" install PREFIX=/usr DESTDIR="$work/staged" "$@"
    ! grep -rIlF "$work" "$work/staged" || fail 'DESTDIR is written into a file'
    [ ! -e "$work/staged/usr/share/glvnd" ] || fail 'spangl would become a default driver'
    make -s -C "$source" uninstall PREFIX=/usr DESTDIR="$work/staged"
    [ -z "$(find "$work/staged" ! -type d)" ] || fail 'uninstall left files'

    make -s -C "$source" install PREFIX="$prefix" "$@"
    rm -rf "$work/user"
    cp -r "$source/examples/golden" "$work/user"
    cp --parents -t "$work/user" tests/clients/client.c tests/clients/*.h tests/clients/routes/*.c
    rm -rf "$source"
}

# PREFIX
use() (
    cd "$work/user"
    export PATH="$1/bin:$PATH" PKG_CONFIG_PATH="$1/lib/pkgconfig"
    spangl render --demos -o pictures >/dev/null
    [ -s pictures/sprites.png ] || fail 'render wrote no picture'
    spangl run -- spangl conform --shard 1/20 >/dev/null || fail 'conform'
    make -s test
    grep -q '^\.SS run' "$1/share/man/man1/spangl.1" || fail 'the manual lacks a command'

    eval "cc -static -I. -o static tests/clients/client.c tests/clients/routes/library.c \
        $(pkg-config --static --cflags --libs spangl)"
    printf '#include <%s>\n' spangl.h spangl_blend.h spangl_driver.h spangl_golden.h GL/osmesa.h >headers.c
    for language in 'cc -std=c99' 'c++ -x c++ -std=c++11'; do
        eval "$language -Wall -Wextra -pedantic -Werror -fsyntax-only headers.c \
            $(pkg-config --cflags spangl spangl-osmesa)"
    done
    cc -I. -o egl tests/clients/client.c tests/clients/routes/egl.c -lEGL -lOpenGL
    ./static >expected
    grep -q '^spangl' expected || fail 'the static library does not draw'
    spangl run -- ./egl | cmp - expected
    __EGL_VENDOR_LIBRARY_FILENAMES="$1/lib/spangl/spangl_egl.json" ./egl | cmp - expected

    mv "$1" "$work/moved"
    "$work/moved/bin/spangl" run -- ./egl | cmp - expected
    eval "cc -I. -o shared tests/clients/client.c tests/clients/routes/library.c \
        $(PKG_CONFIG_PATH=$work/moved/lib/pkgconfig pkg-config --define-prefix --cflags --libs spangl)"
    ./shared | cmp - expected
    rm -r "$work/moved"
)

mkdir "$work/from-tarball"
tar -xzf "$tarball" -C "$work/from-tarball" --strip-components=1
if [ -e .git ]; then
    git ls-files | while read -r file; do
        [ -e "$work/from-tarball/$file" ] || fail "the tarball lacks $file"
    done
fi
install_then_delete "$work/from-tarball" "$work/a prefix" CFLAGS=-O1 HAVE_XLIB= HAVE_SDL2=
use "$work/a prefix"

if [ -e .git ]; then
    git clone -q "file://$PWD" "$work/from-git"
    install_then_delete "$work/from-git" "$work/prefix" CFLAGS=-O1
    use "$work/prefix"
fi
echo 'test-install: passed'
