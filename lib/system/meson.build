lib_sources += files(
  'entropy.c',
  'threads_none.c',
  'threads_posix.c',
)

libm = cc.find_library('m', required: false)
threads = dependency('threads', required: get_option('threads'))
system_deps = [libm, threads]
# The same, for a program that links the static library.
private_libs = (libm.found() ? ['-lm'] : []) + (threads.found() ? ['-pthread'] : [])
if not threads.found()
  lib_args += '-DMM_NO_THREADS'
endif
