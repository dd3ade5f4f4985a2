#!/usr/bin/env bash
# commands.sh SPANGL: times render and diff on 1,000 files, and conform on the system's driver.
set -euo pipefail
spangl=$(realpath "$1")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# measure LABEL ARGUMENT...: a status of 1 only says that pixels differ.
measure() {
    TIMEFORMAT="%6R s, %6U s of user CPU: $1"
    time "$spangl" "${@:2}" >/dev/null 2>log || [ $? = 1 ] || { cat log; exit 2; }
}

# copies FILE FOLDER: 1,000 links to it.
copies() {
    mkdir "$2"
    for i in {1..1000}; do ln "$1" "$2/$i.png"; done
}

"$spangl" capture --scenes --filter random --random 1000 -o scenes >/dev/null
measure "render, 1,000 generated scenes" render scenes -o pictures

"$spangl" render texenv -o day.png >/dev/null
"$spangl" render texenv --keys n -o night.png >/dev/null
copies day.png golden
copies day.png same
copies night.png changed
measure "diff, 1,000 identical pairs of 640 x 480" diff golden same
measure "diff, 1,000 differing pairs of 640 x 480" diff golden changed

"$spangl" capture -o warm-up | sed -n 1p
measure "conform, the suite, with a warm shader cache" conform
