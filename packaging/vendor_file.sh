#!/bin/sh
# vendor_file.sh LIBRARY: prints the file that makes glvnd load an EGL vendor.
printf '{"file_format_version": "1.0.0", "ICD": {"library_path": "%s"}}\n' \
    "$(printf %s "$1" | sed 's/["\\]/\\&/g')"
