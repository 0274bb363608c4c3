# shellcheck shell=bash disable=SC2154
# The ABI may only grow. After an addition, "./dev check abi record" puts it on record too.
need "${compiler[@]}" abidw=abigail-tools
recorded=$root/tests/libmastermind.abi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The library is built six times, so as one unit and without the vector kernels, which export nothing.
cp -r include lib meson.build meson_options.txt libmastermind.pc.in "$work"
CC=gcc CFLAGS=-DMM_NO_VECTORS quietly meson setup "$work/build" "$work" -Dcli=false -Dbuildtype=debug \
    -Ddefault_library=shared -Dunity=on -Dunity_size=1000

# Dumps the ABI of the copy, with a sed script applied to the files that follow for as long as that takes.
dump() {
    local file
    [ $# = 0 ] || (cd "$work" && sed -i "$@")
    quietly ninja -C "$work/build"
    (cd "$work" && abidw --headers-dir include --drop-private-types --drop-undefined-syms --no-corpus-path \
        --no-comp-dir-path --short-locs --no-architecture --no-elf-needed build/lib/libmastermind.so >now.abi)
    grep -q '<function-decl' "$work/now.abi" # without debug information, everything would pass
    for file in "${@:2}"; do
        cp "$file" "$work/$file"
    done
}

is_kept() {
    abidiff --no-added-syms --suppressions "$root/tests/checks/opaque.abignore" "$recorded" "$work/now.abi"
}

# A function that is not on record could be changed unnoticed.
is_on_record() {
    ! grep -o "<elf-symbol name='mm_[^']*'" "$work/now.abi" | grep -vFf <(grep -o "<elf-symbol name='[^']*'" "$recorded")
}

# The check must be able to fail.
must_fail() {
    dump "${@:2}"
    if is_kept >/dev/null; then
        echo "abi: $1 went unnoticed" >&2
        exit 1
    fi
    echo "abi: $1 is caught"
}

dump
[ ! -f "$recorded" ] || is_kept
[ "${1:-}" != record ] || cp "$work/now.abi" "$recorded"
is_on_record || { echo 'abi: put these on record with "./dev check abi record"' >&2 && exit 1; }
must_fail 'a moved field' 's/uint8_t black, white;/uint8_t white, black;/' include/mastermind/game.h
must_fail 'a larger struct' 's/uint32_t reserved\[4\]; \/\*/uint32_t reserved[5]; \/*/' include/mastermind/game.h
must_fail 'a renumbered status' 's/MM_ERR_CANCELLED = 24/MM_ERR_CANCELLED = 25/' include/mastermind/base.h
must_fail 'a removed function' 's/^MM_API \(size_t mm_game_undos\)/\1/' include/mastermind/game.h
dump 's/MM_ERR_CANCELLED = 24/&, MM_ERR_NEW = 99/; s/^const char \*mm_version/MM_API int mm_new(void) { return 1; }\n&/' \
    include/mastermind/base.h lib/game/status.c
grep -q mm_new "$work/now.abi"
is_kept
if is_on_record >/dev/null; then false; fi
echo "abi: an addition breaks nothing, and has to be recorded"
