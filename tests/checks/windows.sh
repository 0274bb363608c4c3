# shellcheck shell=bash disable=SC2154
# Built for Windows and run under Wine, mm-cli must give the same secrets, trees, hints and saved
# games, and a program must link with either library.
mingw=x86_64-w64-mingw32
need "${tester[@]}" "$mingw-gcc=gcc-mingw-w64-x86-64-win32" wine /usr/lib/wine/wine64=wine64
# shellcheck source=/dev/null
source tests/checks/answers.bash

cross windows "$mingw" windows x86_64 all
mm_cli=(wine "$build/cli/mm-cli.exe")

# Wine takes the encoding of arguments and file names from the locale. It needs neither .NET nor a
# browser, and its server stays up so that each run does not start it anew.
export LC_ALL=C.UTF-8 WINEPREFIX=$builds/wine WINEPATH=$build/lib WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
mkdir -p "$WINEPREFIX"
wineserver --persistent=60 || true # an earlier one may still be up
trap 'wineserver --kill || true' EXIT
wine wineboot >"$build/wineboot.log" 2>&1

compare Windows "$native_kernel" "${mm_cli[@]}"

# The system's entropy: two games on a board of 16^12 codes differ.
random_game() {
    echo give up | "${mm_cli[@]}" --json --pegs 12 --colors 16 | grep -o '"secret":"[^"]*"'
}
first=$(random_game)
second=$(random_game)
[ "$first" != "$second" ]

# A file that is no saved game is left alone, and a save that fails says why.
echo precious >"$save"
if "${mm_cli[@]}" --save "$save" </dev/null 2>"$build/refusal"; then false; fi
grep -q 'will not be overwritten' "$build/refusal"
[ "$(cat "$save")" = precious ]
"${mm_cli[@]}" --save "$saves/missing/game.txt" </dev/null 2>&1 | grep 'Cannot save.*No such file' >/dev/null

# A relative XDG_STATE_HOME is ignored.
mkdir -p "$saves/state/mastermind"
echo give up | "${mm_cli[@]}" --seed 1 --save "$saves/state/mastermind/lost.mm" >/dev/null
XDG_STATE_HOME=$saves/state "${mm_cli[@]}" --json stats | grep '"played":0' >/dev/null
XDG_STATE_HOME=Z:$root/$saves/state "${mm_cli[@]}" --json stats | grep '"played":1' >/dev/null

# The one file must take a configuration that includes the system's header, with all its macros.
python3 lib/amalgamate.py "$build/one-file"
"$mingw-gcc" -fsyntax-only -Wall -Werror -DMM_CONFIG_FILE='<windows.h>' "$build/one-file/mastermind.c"

diff <(sed -n 's/^MM_API [^(]*\b\(mm_[a-z0-9_]*\)(.*/\1/p' include/mastermind/*.h | sort) \
    <("$mingw-objdump" -p "$build/lib/libmastermind-1.dll" |
        sed -n '/Name Pointer\] Table/,/^$/s/^\t\[.* //p' | sort)
echo 'windows: the DLL exports the public functions and no others'

# link_bot NAME LIBRARY IMPORTS: IMPORTS is 1 if the program is to need the DLL, or else 0.
link_bot() {
    "$mingw-gcc" -Wall -Werror -Iinclude examples/bot.c "$build/lib/$2" -o "$build/$1.exe"
    [ "$("$mingw-objdump" -p "$build/$1.exe" | grep -c 'DLL Name: libmastermind')" = "$3" ]
    wine "$build/$1.exe" 42 | tr -d '\r' | cmp - "$build/bot.txt"
    echo "windows: a program agrees when linked with $2"
}
"$native/examples/bot" 42 >"$build/bot.txt"
link_bot shared libmastermind.dll.a 1
link_bot static libmastermind.a 0
