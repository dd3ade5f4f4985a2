#!/bin/sh
# table.sh BUILD: times each route on spangl and on the system's llvmpipe. Needs an X display.
set -eu
build=$1

echo 'Milliseconds a frame at 1280x720'
printf '%-10s %14s %9s %14s %9s\n' route 'clear: spangl' llvmpipe 'quads: spangl' llvmpipe
for route in egl egl_x11 glx osmesa library; do
    program=$build/bench/routes/$route
    ours=$("$build/spangl" run -- "$program")
    theirs='- - llvmpipe'
    [ "$route" = library ] || theirs=$(LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=llvmpipe "$program")
    case "$ours/$theirs" in
    *spangl*/*llvmpipe*) ;;
    *) echo "$route ran on the wrong driver: $ours/$theirs" >&2 && exit 2 ;;
    esac
    printf '%s\n' "$ours" "$theirs" | {
        read -r our_clear our_quads _
        read -r their_clear their_quads _
        printf '%-10s %14s %9s %14s %9s\n' "$route" "$our_clear" "$their_clear" "$our_quads" \
            "$their_quads"
    }
done
