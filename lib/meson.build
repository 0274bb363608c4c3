lib_include = [public_include, include_directories('.')]
lib_args = []
lib_sources = files(
  'text/advice.c', 'text/color_names.c', 'text/feedback_form.c', 'text/load.c', 'text/parse_code.c',
  'text/parse_feedback.c', 'text/parse_row.c', 'text/parse_rows.c', 'text/pegs.c', 'text/render.c',
  'text/row_label.c', 'text/row_split.c', 'text/save.c', 'text/span.c', 'text/table.c',
  'game/code.c', 'game/colors.c', 'game/game.c', 'game/palette.c', 'game/rng.c', 'game/rules.c',
  'game/score.c', 'game/status.c', 'game/terms.c', 'game/writer.c',
  'system/entropy.c',
)
subdir('solver')

libm = cc.find_library('m', required: false)
threads = dependency('threads', required: get_option('threads'))
system_deps = [libm, threads]
private_libs = (libm.found() ? ['-lm'] : []) + (threads.found() ? ['-pthread'] : [])
no_threads = files('system/threads_none.c')

version_script = meson.current_source_dir() / 'libmastermind.map'
mastermind = library('mastermind',
  lib_sources, threads.found() ? 'system/threads_posix.c' : no_threads,
  c_args: lib_args,
  objects: kernel_objects,
  include_directories: lib_include,
  dependencies: system_deps,
  gnu_symbol_visibility: 'hidden',
  link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + version_script),
  link_depends: version_script,
  version: meson.project_version(),
  soversion: '1',
  install: true,
)
