game_sources = files(
  'code.c', 'colors.c', 'game.c', 'parse_code.c', 'parse_feedback.c', 'parse_rows.c', 'render.c',
  'rng.c', 'rules.c', 'score.c', 'status.c', 'system/entropy.c', 'text.c', 'writer.c',
)
system_deps = []
private_libs = ''

version_script = meson.current_source_dir() / 'libmastermind.map'
mastermind = library('mastermind', game_sources,
  include_directories: public_include,
  dependencies: system_deps,
  gnu_symbol_visibility: 'hidden',
  link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + version_script),
  link_depends: version_script,
  version: meson.project_version(),
  install: true,
)
