# The package that CMake's find_package() reads. Writing it needs no CMake.
package_dir = get_option('libdir') / 'cmake/libmastermind'
package = configuration_data({
  'version': meson.project_version(),
  'major': meson.project_version().split('.')[0],
  'pointer_size': cc.sizeof('void *'),
  'private_libs': ' '.join(private_libs),
  'package_dir': get_option('prefix') / package_dir,
  'includedir': get_option('prefix') / get_option('includedir'),
  'static': '',
  'shared': '',
  'import_library': '',
})

libdir = get_option('prefix') / get_option('libdir')
forms = {get_option('default_library'): mastermind}
if 'both' in forms
  forms = {'static': mastermind.get_static_lib(), 'shared': mastermind.get_shared_lib()}
endif
foreach form, target : forms
  folder = libdir
  if form == 'shared' and host_machine.system() in ['windows', 'cygwin']
    folder = get_option('prefix') / get_option('bindir')
    package.set('import_library',
                libdir / (cc.get_argument_syntax() == 'msvc' ? 'mastermind.lib' : 'libmastermind.dll.a'))
  endif
  package.set(form, folder / fs.name(target.full_path()))
endforeach

foreach name : ['libmastermind-config.cmake', 'libmastermind-config-version.cmake']
  configure_file(input: name + '.in', output: name, configuration: package, install_dir: package_dir)
endforeach
