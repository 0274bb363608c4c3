# shellcheck shell=bash disable=SC2154
# All tests but the slowest under AddressSanitizer and UndefinedBehaviorSanitizer.
need "${tester[@]}" "${clang_runtime[@]}"
CC=clang build sanitize all -Dtests=enabled -Db_sanitize=address,undefined -Db_lundef=false \
    -Dbuildtype=debugoptimized -Ddefault_library=static
meson test -C "$build" --no-rebuild --no-suite slow "$@"
