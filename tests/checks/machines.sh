# shellcheck shell=bash disable=SC2154
# Other processors, emulated, must give the same secrets, trees, hints and saved games.
need "${compiler[@]}" qemu-aarch64=qemu-user \
    aarch64-linux-gnu-gcc=gcc-aarch64-linux-gnu /usr/aarch64-linux-gnu/include/stdio.h=libc6-dev-arm64-cross \
    arm-linux-gnueabihf-gcc=gcc-arm-linux-gnueabihf /usr/arm-linux-gnueabihf/include/stdio.h=libc6-dev-armhf-cross

answers() {
    local seed board strategy
    for seed in 0 42 20261225 18446744073709551615; do
        for board in --preset=classic --preset=bulls-and-cows '--pegs=12 --colors=16'; do
            # shellcheck disable=SC2086 # a board is several flags
            echo give up | "$@" --json --seed "$seed" $board
        done
    done
    for strategy in first knuth most-parts expected-size entropy lookahead optimal; do
        "$@" strategy --tree json --strategy "$strategy"
    done
    "$@" strategy --tree json --strategy entropy --pegs 5 --colors 6
    "$@" strategy --tree json --strategy knuth --pegs 9 --colors 2
    "$@" solve --json --preset super BBWWR:bw GPOYB:ww
    "$@" solve --json --pegs 12 --colors 16 BWRGPOYCMTLN:2,4 KKVVIISSBBWW:1,3
    "$@" review --json --file tests/saves/1-playing.txt
}

# compare NAME KERNEL COMMAND...
compare() {
    answers "${@:3}" | cmp - "$builds/native/answers"
    "${@:3}" strategy --json --pegs 2 | grep "\"kernel\":\"$2\"" >/dev/null
    echo "machines: $1 agrees, with the $2 kernel"
}

# cross TRIPLE CPU
cross() {
    cat >"$builds/$2.ini" <<END
[binaries]
c = '$1-gcc'
ar = '$1-ar'
strip = '$1-strip'

[host_machine]
system = 'linux'
cpu_family = '$2'
cpu = '$2'
endian = 'little'
END
    build "$2" cli/mm-cli --cross-file "$builds/$2.ini" -Dwerror=true -Dtests=disabled -Dlibedit=disabled
}

build native cli/mm-cli -Dtests=disabled
answers "$build/cli/mm-cli" >"$build/answers"
compare 'x86-64 without AVX2' sse2 qemu-x86_64 -cpu qemu64 "$build/cli/mm-cli"
cross aarch64-linux-gnu aarch64
compare aarch64 neon qemu-aarch64 -L /usr/aarch64-linux-gnu "$build/cli/mm-cli"
cross arm-linux-gnueabihf arm
compare '32-bit Arm' plain qemu-arm -L /usr/arm-linux-gnueabihf "$build/cli/mm-cli"
