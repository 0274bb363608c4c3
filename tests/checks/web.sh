# shellcheck shell=bash disable=SC2154
# The web page, played in headless Chromium, and its module in Node.
need "${wasm[@]}" chromium chromedriver=chromium-driver selenium.py=python3-selenium \
    /usr/share/fonts/truetype/dejavu=fonts-dejavu-core node=nodejs
build web web -Dtests=disabled
build web cli/mm-cli
MM_BUILD=$build node tests/web/test_module.mjs
MM_BUILD=$build PYTHONPATH=tests/cli /usr/bin/python3 -B tests/web/test_page.py
