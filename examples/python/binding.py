"""Declares the public header to cffi. The C compiler checks the result against that header."""

import re
import sys
from pathlib import Path

from cffi import FFI

NOT_FOR_CFFI = (r"/\*.*?\*/", r"#if defined\(__cplusplus\).*?#endif", r"#ifdef __cplusplus.*?#endif",
                r"^#(?!define MM_\w+ \d+U? *$)[^\n]*", r"\b(MM_API|MM_ENUM_BASE)\b")

declarations = Path("library/mastermind.h").read_text("utf-8")
for pattern in NOT_FOR_CFFI:
    declarations = re.sub(pattern, "", declarations, flags=re.S | re.M)

ffi = FFI()
ffi.cdef(declarations + """
    static const size_t MM_NO_ROW;
    int play_text(mm_game *game, const char *text, size_t size, mm_error *error);
    extern "Python" uint32_t draw_below(void *user, uint32_t bound);
    extern "Python" bool keep_going(void *user, double done);
""")
ffi.set_source("libmastermind._native", Path("glue.c").read_text("utf-8"),
               sources=["library/mastermind.c"], include_dirs=["library"],
               extra_compile_args=[] if sys.platform == "win32" else ["-O3", "-g0", "-fno-wrapv"],
               # Another release of the library in the same process must not answer our calls.
               extra_link_args=["-pthread", "-lm", "-Wl,-Bsymbolic"] if sys.platform == "linux" else [])
