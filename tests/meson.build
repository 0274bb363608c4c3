foreach name : ['calls', 'costs', 'hints', 'players', 'served']
  executable(name, 'bench' / name + '.c', dependencies: mastermind_dep)
endforeach

check = dependency('check', required: get_option('tests'))
summary('Tests', check.found() ? 'on' : 'off (they need Check, and -Dtests not disabled)')
if not check.found()
  subdir_done()
endif

# The slow ones first.
suites = ['records', 'optimal', 'large', 'strategy', 'threads', 'conflict', 'solver', 'review',
          'arguments', 'puzzle', 'reasons', 'secrets', 'parts',
          'colors', 'front_end', 'game', 'parse', 'record', 'render', 'save', 'score', 'wording', 'writer', 'barred']
if host_machine.system() == 'linux'
  suites += 'limits'
endif
wraps = []
if cc.has_link_argument('-Wl,--wrap=malloc')
  suites = ['faults', 'new_rule'] + suites
  foreach name : ['malloc', 'calloc', 'realloc', 'free', 'getentropy', 'pthread_create', 'mm_secret_colors']
    wraps += '-Wl,--wrap=' + name
  endforeach
endif

# The slow rules that the library is held to take much of the tests' time, and are not under test.
reference = static_library('reference', 'lib/reference.c',
  c_args: cc.get_supported_arguments('-fno-sanitize=all'),
  include_directories: public_include,
  dependencies: check,
)

suite_sources = ['lib/calls.c', 'lib/main.c', 'lib/support.c']
foreach name : suites
  suite_sources += 'lib' / name + '.c'
endforeach
# With the library's own objects, tests reach hidden functions and can make system calls fail.
check_runner = executable('check', suite_sources,
  objects: mastermind.extract_all_objects(recursive: true),
  c_args: ['-DSUITES=EACH(@0@)'.format(') EACH('.join(suites)),
           '-DHAVE_THREADS=@0@'.format(has_threads.to_int()),
           '-DPROJECT_VERSION="@0@"'.format(meson.project_version())],
  include_directories: lib_include,
  dependencies: [check, system_deps, dependency('threads')],
  link_with: reference,
  link_args: wraps,
)

here = meson.current_source_dir()
environment = {'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1', 'TSAN_OPTIONS': 'halt_on_error=1',
               'MM_BUILD': meson.project_build_root(), 'MM_SANITIZE': get_option('b_sanitize'),
               'MM_LIBEDIT': libedit.found().to_string(), 'PYTHONDONTWRITEBYTECODE': '1'}
# The sanitizers leave out what is slow, and the count of coverage also what is long.
labels = {'records': 'slow', 'optimal': ['lib', 'long'], 'threads': ['lib', 'long']}
foreach name : suites
  test(name, check_runner, args: name, suite: labels.get(name, 'lib'),
       workdir: here, env: environment, timeout: 1800)
endforeach

# The inputs that fuzzing starts from, or once failed on.
foreach name : ['calls', 'code', 'feedback', 'rows', 'save']
  replay = executable('replay-' + name, 'fuzz' / name + '.c', 'fuzz/replay.c',
                      dependencies: mastermind_dep)
  test('fuzz-' + name, replay, args: name == 'save' ? 'saves' : 'fuzz/corpus' / name,
       workdir: here, env: environment, timeout: 600)
endforeach

subdir('cli')
python = find_program('python3', required: get_option('tests'))
needs = {'install': ['c++'], 'options': ['zsh', 'groff'], 'terminal': ['tmux'], 'examples': [],
         'modes': ['tmux'], 'history': ['tmux'],
         'boards': [], 'dev': [], 'forms': [], 'limits': [], 'play': [], 'posts': [],
         'record': [], 'save': [], 'solve': [],
         'own_strategy': [], 'dodging': []}
foreach name, programs : needs
  # The installed library is tested in both its forms.
  ready = python.found() and (get_option('default_library') == 'both' or name != 'install')
  foreach program : programs
    ready = ready and find_program(program, required: get_option('tests')).found()
  endforeach
  if ready
    test('cli-' + name, python, args: ['-m', 'unittest', 'test_' + name],
         depends: [mm_cli, mm_cli_fake_clock, examples],
         workdir: here / 'cli', env: environment, timeout: 600)
  endif
endforeach
