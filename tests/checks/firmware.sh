# shellcheck shell=bash disable=SC2154
# On an emulated Cortex-M3, the programs in tests/firmware must say what they say natively.
need "${tester[@]}" qemu-system-arm arm-none-eabi-gcc=gcc-arm-none-eabi \
    /usr/lib/arm-none-eabi/newlib/libc_nano.a=libnewlib-arm-none-eabi

here=tests/firmware
programs=(game text hints review)
flags=(-std=c11 -Os -Wall -Wextra -Werror -Iinclude)
allocator='malloc|calloc|realloc|free'
most_flash_for_game=8192

fail() {
    echo "firmware: $*" >&2
    exit 1
}

print_row() {
    printf '%-12s %-8s %7s %7s %7s %7s\n' "$@"
}

# link_image PROGRAM [FLAG...] sets $image. No system calls are linked.
link_image() {
    image=$build/$1.elf
    arm-none-eabi-gcc "${flags[@]}" -mcpu=cortex-m3 -mthumb -ffunction-sections -fdata-sections \
        -nostartfiles -T $here/cortex_m.ld $here/vectors.s $here/cortex_m.c "$here/$1.c" "${@:2}" \
        "$build/lib/libmastermind.a" -lm -o "$image"
}

# Whether $image has a function that matches, also in newlib's form _NAME_r.
links() {
    arm-none-eabi-nm "$image" | grep -E " _?($1)(_r)?$" >/dev/null
}

# check_symbols PROGRAM
check_symbols() {
    ! links '.*printf|getentropy' || fail "$image links printf or getentropy"
    case $1 in
    game | text) ! links "$allocator" || fail "$image links an allocator" ;;
    *) links "$allocator" || fail "the allocator in $image went unnoticed" ;;
    esac
}

# check_run PROGRAM LIBC
check_run() {
    local output=$build/$1.out code data zeroed heap stack
    timeout 300 qemu-system-arm -M mps2-an385 -display none -serial none -monitor none -nic none \
        -chardev "file,id=output,path=$output" -semihosting-config enable=on,chardev=output \
        -kernel "$image" 2>"$build/qemu.log" || fail "$image failed: $(cat "$build/qemu.log")"
    sed '$d' "$output" | diff "$native/$1.out" - || fail "$image differs from the native program"
    read -r heap stack < <(tail -n 1 "$output")
    read -r code data zeroed _ < <(arm-none-eabi-size "$image" | tail -n 1)
    print_row "$2" "$1" $((code + data)) $((data + zeroed)) "$heap" "$stack"
    [ "$1" != game ] || [ $((code + data)) -lt $most_flash_for_game ] ||
        fail "a game must take less than $most_flash_for_game bytes of flash"
}

# The compiler checks formats against all of printf, of which lib/game/writer.c knows a part.
! grep -rnP '"[^"]*%(?![scd ]|\d*(z|ll)?[uxX])' lib || fail 'mm_write() lacks this conversion'

build_native
native=$build
for program in "${programs[@]}"; do
    cc "${flags[@]}" $here/native.c "$here/$program.c" "$native/lib/libmastermind.a" -lm -pthread \
        -o "$native/$program"
    "$native/$program" >"$native/$program.out"
done

build firmware lib/libmastermind.a --cross-file $here/cortex_m.ini -Dwerror=true
print_row 'C library' program flash static heap stack
for libc in newlib newlib-nano; do
    specs=()
    [ $libc = newlib ] || specs=(--specs=nano.specs)
    for program in "${programs[@]}"; do
        # Only these link without --gc-sections everywhere: errno in a newer newlib brings stdio along.
        if [[ $program == game || $program == text ]]; then
            link_image "$program" "${specs[@]}"
            check_symbols "$program"
        fi
        link_image "$program" "${specs[@]}" -Wl,--gc-sections
        check_symbols "$program"
        check_run "$program" $libc
    done
done
