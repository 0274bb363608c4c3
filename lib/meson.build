lib_include = [public_include, include_directories('.')]
lib_args = []
lib_sources = []
subdir('system')
subdir('game')
subdir('text')
subdir('solver')

version_script = meson.current_source_dir() / 'libmastermind.map'
mastermind = library('mastermind',
  lib_sources,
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
