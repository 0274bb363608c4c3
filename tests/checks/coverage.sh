# shellcheck shell=bash disable=SC2154
# The library's own suites must reach 95% of its lines.
need "${tester[@]}" gcovr
# Without atomic counters, threads corrupt the counts.
CC=gcc CFLAGS=-fprofile-update=atomic build coverage tests/check -Dtests=enabled -Db_coverage=true \
    -Doptimization=1 -Ddefault_library=static
find "$build" -name '*.gcda' -delete
meson test -C "$build" --no-rebuild --suite lib
gcovr --root . --filter lib/ --print-summary --fail-under-line 95 "$build"
