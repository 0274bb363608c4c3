# shellcheck shell=bash disable=SC2154
# Each way of depending on the project builds and plays a game, outside the checkout.
need "${compiler[@]}" git cmake xz=xz-utils
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

plays() {
    "${@:2}" 42 | grep '^Won in' >/dev/null
    echo "packages: $1 plays"
}

cli_plays() {
    echo BWRG | "$2/bin/mm-cli" --secret BWRG | grep 'You won' >/dev/null
    echo "packages: $1 plays"
}

# A repository of the files as they are now, committed or not.
mkdir "$work/source"
tar -c --exclude=./.git --exclude='./build*' . | tar -x --no-same-owner -C "$work/source"
cd "$work" || exit
git -C source init -q
git -C source add -A
git -C source -c user.name=check -c user.email=check@localhost commit -qm Snapshot

quietly meson setup dist source -Dtests=disabled
quietly meson dist -C dist --no-tests
tar -xf dist/meson-dist/libmastermind-*.tar.xz
# Check is hidden here: the build must work without it, and say so.
mkdir nothing
PKG_CONFIG_LIBDIR=$work/nothing CMAKE=false meson setup unpacked libmastermind-*/ --prefix "$work/prefix" --libdir lib |
    grep 'Tests.*off' >/dev/null
quietly meson install -C unpacked --destdir "$work/stage"
[ ! -e prefix ]
cli_plays 'the archive under DESTDIR' "stage/$work/prefix"
quietly meson install -C unpacked
cli_plays 'the archive in a prefix' prefix

mkdir -p parent/subprojects cmake
cp source/examples/bot.c parent
cp source/examples/bot.c cmake
cat >parent/subprojects/libmastermind.wrap <<END
[wrap-git]
url = file://$work/source
revision = HEAD

[provide]
dependency_names = libmastermind
END
cat >parent/meson.build <<'END'
project('parent', 'c')
executable('bot', 'bot.c', dependencies: dependency('libmastermind'))
END
quietly meson setup parent/build parent --wrap-mode=forcefallback
quietly ninja -C parent/build
[ -z "$(find parent/build -name mm-cli)" ]
plays 'a Meson wrap' parent/build/bot

cat >cmake/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.13)
project(parent C)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MASTERMIND REQUIRED IMPORTED_TARGET libmastermind)
add_executable(bot bot.c)
target_link_libraries(bot PkgConfig::MASTERMIND)
END
PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig quietly cmake -G Ninja -S cmake -B cmake/build
quietly cmake --build cmake/build
plays 'a CMake project' cmake/build/bot
