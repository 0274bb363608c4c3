# shellcheck shell=bash disable=SC2154
# The formatter, two compilers with warnings as errors, the layers, and the linters.
need "${tester[@]}" clang clang-format clang-tidy shellcheck flake8 mypy numpy.py=python3-numpy node=nodejs
mapfile -t c_files < <(find include lib cli examples tests -name '*.[ch]')
clang-format --dry-run --Werror "${c_files[@]}"
shellcheck dev .ci/run tests/checks/*.sh tests/checks/*.bash cli/completion.bash
flake8 examples lib tests
mypy --strict --cache-dir "$builds/mypy" examples/mastermind.py lib/*.py tests/bench/*.py tests/checks/*.py \
    tests/fit/*.py tests/cases/*.py
for script in examples/web/*.js; do
    node --input-type=module --check <"$script"
done

CC=gcc build lint-gcc all -Dwerror=true -Dtests=enabled
# This one also covers the builds without threads and without libedit.
CC=clang build lint-bare all -Dwerror=true -Dtests=disabled -Dthreads=disabled -Dlibedit=disabled
CC=clang build lint-clang all -Dwerror=true -Dtests=enabled -Ddefault_library=shared
python3 tests/checks/layers.py "$build"
printf '%s\n' "${c_files[@]}" | grep '\.c$' |
    xargs -n 1 -P "$(nproc)" clang-tidy --quiet -p "$build" 2>&1 | { grep -v ' generated\.$' || true; }
