#!/bin/sh
# manual.sh TEMPLATE SPANGL: prints the manual page, with each command's own --help in it.
set -eu
template=$1 spangl=$2

sed "/^@COMMANDS@/,\$d; s/@VERSION@/$("$spangl" --version)/" "$template"
for command in $("$spangl" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p'); do
    printf '.SS %s\n.nf\n' "$command"
    "$spangl" "$command" --help | sed 's/\\/\\e/g; s/-/\\-/g; s/^[.'\'']/\\\&&/'
    printf '.fi\n'
done
sed '1,/^@COMMANDS@/d' "$template"
