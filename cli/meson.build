# The table of commands, in the order of the help. Each is commands/NAME.c.
commands = ['play', 'puzzle', 'duel', 'score', 'solve', 'strategy', 'review', 'stats']

libedit = dependency('libedit', required: get_option('libedit').disable_auto_if(on_windows))

# The installed program finds the library from its own folder, so the prefix may move. If either
# is outside the prefix, only the full path is sure to lead there.
run_path = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'
bindir_parts = get_option('bindir').split('/')
foreach part : bindir_parts
  if part not in ['', '.']
    run_path = run_path / '..'
  endif
endforeach
run_path = run_path / get_option('libdir')
if fs.is_absolute(get_option('bindir')) or '..' in bindir_parts
  run_path = get_option('prefix') / get_option('libdir')
endif

# Each folder uses only those after it.
cli_sources = files(
  'main.c',
  'commands/dialogue.c',
  'commands/history.c',
  'commands/prompt.c',
  'commands/saving.c',
  'commands/session.c',
  'options/advice.c',
  'options/options.c',
  'options/rows.c',
  'options/rules.c',
  'report/game.c',
  'report/hints.c',
  'report/json.c',
  'report/layout.c',
  'report/messages.c',
  'report/reasons.c',
  'report/rules.c',
  'report/tray.c',
  'report/words.c',
  'io/console.c',
  'io/editor.c',
  'io/files.c',
  'io/input.c',
  'io/memory.c',
  'io/screen.c',
  on_windows ? 'io/windows.c' : 'io/posix.c',
)
foreach name : commands
  cli_sources += files('commands' / name + '.c')
endforeach
cli_include = include_directories('.')

mm_cli = executable('mm-cli', cli_sources,
  c_args: ['-DCOMMANDS=EACH(@0@)'.format(') EACH('.join(commands))] +
          (libedit.found() ? ['-DHAVE_LIBEDIT'] : []),
  include_directories: cli_include,
  dependencies: [mastermind_dep, libedit],
  install: true,
  install_rpath: run_path,
)

install_man('mm-cli.1')
install_data('completion.bash', rename: 'mm-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions')
# Debian's zsh reads site-functions only under /usr/local.
is_debian_package = get_option('prefix') == '/usr' and fs.exists('/etc/debian_version')
install_data('completion.zsh', rename: '_mm-cli',
  install_dir: get_option('datadir') / 'zsh' / (is_debian_package ? 'vendor-completions' : 'site-functions'))
