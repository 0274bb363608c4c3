# shellcheck shell=bash disable=SC2154
# The library and mm-cli must compile and link for macOS and FreeBSD, whose headers Zig has. Nothing is run.
need file
from_conda_forge zig zig=0.15
export ZIG_GLOBAL_CACHE_DIR=$builds/zig-cache ZIG_LOCAL_CACHE_DIR=$builds/zig-cache

# Debian's Meson does not know Zig's linker, so the compiler is called directly.
mapfile -t sources < <(find lib cli -name '*.c')
commands=$(sed -n "s/^commands = \[\(.*\)\]/\1/p" cli/meson.build | sed "s/'\([a-z]*\)',\?/EACH(\1)/g")

# link_for TARGET FORMAT
link_for() {
    zig cc -target "$1" -std=c11 -D_DEFAULT_SOURCE "-DCOMMANDS=$commands" -O0 -fno-sanitize=all -g0 \
        -Wall -Wextra -Wshadow -Wconversion -Werror -Iinclude -Ilib -Icli "${sources[@]}" -lm -pthread \
        -o "$builds/mm-cli-$1"
    file --brief "$builds/mm-cli-$1" | grep "$2" >/dev/null
    echo "systems: mm-cli links for $1"
}
link_for x86_64-macos 'Mach-O.*x86_64'
link_for aarch64-macos 'Mach-O.*arm64'
link_for x86_64-freebsd FreeBSD
