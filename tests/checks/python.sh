# shellcheck shell=bash disable=SC2154
# The Python package: each way to install it, in a new environment away from the checkout, and its tests.
need "${tester[@]}" "${python_package[@]}" git mypy pytest.py=python3-pytest
build_native
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/source"
tar -c --exclude=./.git --exclude='./build*' . | tar -x --no-same-owner -C "$work/source"
cd "$work" || exit
git -C source init -q
git -C source add -A
git -C source -c user.name=check -c user.email=check@localhost commit -qm Snapshot

plays() {
    install_package "$work/$1" "$2"
    "$1/bin/python" -c 'import libmastermind as mm; assert mm.Game(seed=42).guess("WWBB").black == 4'
    echo "python: it plays from the $1"
}

# The vector kernels take long to compile, and the wheel has them.
CFLAGS=-DMM_NO_VECTORS plays repository "git+file://$work/source#subdirectory=examples/python"
CFLAGS=-DMM_NO_VECTORS plays folder ./source/examples/python
quietly /usr/bin/python3 -m build --sdist --no-isolation --outdir dist source/examples/python
rm -rf source
quietly /usr/bin/python3 -m pip wheel --no-index --no-deps --no-build-isolation --wheel-dir dist dist/*.tar.gz
plays wheel dist/*-cp310-abi3-*.whl
tar -tf dist/*.tar.gz | grep /README.md >/dev/null

MM_BUILD=$build wheel/bin/python -B -m pytest -q -p no:cacheprovider "$root/tests/python"
echo 'import libmastermind as mm; count: int = mm.Solver().hint([mm.Row("BBWW", 1, 1)]).left' >typed.py
mypy --strict --cache-dir "$builds/mypy-wheel" --python-executable wheel/bin/python typed.py
