# shellcheck shell=bash disable=SC2154
# The web page, played in headless Chromium and Firefox, and its module in Node.
need "${tester[@]}" "${wasm[@]}" chromium chromedriver=chromium-driver selenium.py=python3-selenium \
    /usr/share/fonts/truetype/dejavu=fonts-dejavu-core node=nodejs pdftotext=poppler-utils firefox-esr
from_conda_forge geckodriver geckodriver
build_native
# A build that was set up before Clang was installed lacks the target.
ninja -C "$build" -t query web >/dev/null 2>&1 || quietly meson setup --reconfigure "$build"
quietly ninja -C "$build" web
MM_BUILD=$build node tests/web/test_module.mjs
MM_BUILD=$build PYTHONPATH=tests/cli /usr/bin/python3 -B -m unittest discover -s tests/web
