project('libmastermind', 'c',
  version: '1.0.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'default_library=both'],
)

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
configure_file(
  input: 'libmastermind.pc.in',
  output: 'libmastermind.pc',
  configuration: {
    'prefix': get_option('prefix'),
    'libdir': '${prefix}' / get_option('libdir'),
    'includedir': '${prefix}' / get_option('includedir'),
    'version': meson.project_version(),
    'private_libs': ' '.join(private_libs),
  },
  install_dir: get_option('libdir') / 'pkgconfig',
)
