project('libmastermind', 'c',
  version: '1.4.0',
  meson_version: '>= 0.61.0',
  # A subproject's defaults can override its parent's, so these leave it the choice of library.
  default_options: ['c_std=c11', 'warning_level=2'] +
                   (meson.is_subproject() ? [] : ['buildtype=release', 'default_library=both']),
)

fs = import('fs')
cc = meson.get_compiler('c')
add_project_arguments(
  '-D_DEFAULT_SOURCE',
  # Fused multiply-add would let estimates, and so hints, differ between machines.
  cc.get_supported_arguments('-Wconversion', '-Wshadow', '-ffp-contract=off'),
  language: 'c',
)
public_include = include_directories('include')

subdir('lib')
mastermind_dep = declare_dependency(
  link_with: mastermind,
  include_directories: public_include,
  dependencies: system_deps,
)
meson.override_dependency('libmastermind', mastermind_dep)

# A parent project gets the library alone.
if not meson.is_subproject() and get_option('cli')
  subdir('cli')
  subdir('examples')
  subdir('tests')
endif

install_headers('include/mastermind.h')
install_subdir('include/mastermind', install_dir: get_option('includedir'))

# pkg-config splits a path at a space, and reads quotes and comments in it.
pc_paths = {
  'prefix': get_option('prefix'),
  'libdir': '${prefix}' / get_option('libdir'),
  'includedir': '${prefix}' / get_option('includedir'),
}
pc = configuration_data({'version': meson.project_version(), 'private_libs': ' '.join(private_libs)})
foreach name, path : pc_paths
  foreach special : [' ', '#', '"', '\'']
    path = path.replace(special, '\\' + special)
  endforeach
  pc.set(name, path)
endforeach
configure_file(
  input: 'libmastermind.pc.in',
  output: 'libmastermind.pc',
  configuration: pc,
  install_dir: get_option('libdir') / 'pkgconfig',
)
