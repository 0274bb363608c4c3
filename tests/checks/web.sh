# shellcheck shell=bash disable=SC2154
# The web page, played in headless Chromium and Firefox, and its module in Node.
need "${tester[@]}" "${wasm[@]}" chromium chromedriver=chromium-driver selenium.py=python3-selenium \
    /usr/share/fonts/truetype/dejavu=fonts-dejavu-core node=nodejs pdftotext=poppler-utils
build_native
# A build that was set up before Clang was installed lacks the target.
ninja -C "$build" -t query web >/dev/null 2>&1 || quietly meson setup --reconfigure "$build"
quietly ninja -C "$build" web
MM_BUILD=$build node tests/web/test_module.mjs
test_pages() {
    MM_BUILD=$build PYTHONPATH=tests/cli:tests/web /usr/bin/python3 -B -m unittest "$@"
}
test_pages test_page test_storage test_puzzles

# shellcheck disable=SC2034 # not_run uses it
checking='the game in Firefox, of the check "web"'
from_conda_forge geckodriver geckodriver
have firefox || need firefox-esr
test_pages test_firefox
