# shellcheck shell=bash disable=SC2154
# The formatter, two compilers with warnings as errors, the layers, and the linters. Usage: ./dev lint [deep]
need "${tester[@]}" clang clang-format clang-tidy shellcheck flake8 mypy numpy.py=python3-numpy node=nodejs npm
mapfile -t c_files < <(find include lib cli examples tests \( -name build -o -name library \) -prune -o -name '*.[ch]' -print)
clang-format --dry-run --Werror "${c_files[@]}"
if grep -Pzl '\n/\* (?!----)((?!\*/)[\s\S])*\*/\n(MM_API|typedef|#define)' include/mastermind/*.h; then
    echo "lint: editors show a public comment only if it starts with /**" >&2
    exit 1
fi
shellcheck dev .ci/run tests/checks/*.sh tests/checks/*.bash cli/completion.bash
flake8 --extend-exclude build examples lib tests
mypy --strict --cache-dir "$builds/mypy" examples/mastermind.py lib/*.py tests/bench/*.py tests/checks/*.py \
    tests/fit/*.py examples/python/src/libmastermind
# Debian's ESLint is too old for private fields and top-level await.
quietly npm install --prefix "$builds/eslint" --prefer-offline --ignore-scripts --no-audit --no-fund \
    --save-exact eslint@9.39.1 @eslint/js@9.39.1 globals@16.5.0
NODE_PATH=$builds/eslint/node_modules "$builds/eslint/node_modules/.bin/eslint" \
    --config tests/web/eslint.config.cjs --max-warnings 0 examples tests

build_native
# Unlike GCC's, Clang's warnings do not depend on the optimizer. The first of these also covers the builds
# without threads and without libedit.
CC=clang build lint-bare all -Dwerror=true -Doptimization=0 -Dtests=disabled -Dthreads=disabled -Dlibedit=disabled
CC=clang build lint-clang all -Dwerror=true -Doptimization=0 -Dtests=enabled -Ddefault_library=shared
python3 tests/checks/layers.py "$build"

# The steps that the analyzer takes along the paths of a function. Its own limit costs minutes more.
[ "${1:-}" = deep ] && steps=225000 || steps=30000
printf '%s\n' "${c_files[@]}" | grep '\.c$' |
    xargs -n 1 -P "$(nproc)" clang-tidy --quiet -p "$build" \
        --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes="$steps"} 2>&1 |
    { grep -v ' generated\.$' || true; }
