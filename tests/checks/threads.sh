# shellcheck shell=bash disable=SC2154
# The tests that use threads, under ThreadSanitizer.
need "${tester[@]}" "${clang_runtime[@]}"
CC=clang build threads tests/check -Dtests=enabled -Db_sanitize=thread -Db_lundef=false \
    -Dbuildtype=debugoptimized -Ddefault_library=static
# This ThreadSanitizer cannot map its memory where addresses are very random.
setarch -R true 2>/dev/null && fixed=(setarch -R) || fixed=()
"${fixed[@]}" meson test -C "$build" --no-rebuild threads faults
