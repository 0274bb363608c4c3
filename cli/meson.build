libedit = dependency('libedit', required: get_option('libedit').disable_auto_if(on_windows))
platform = on_windows ? 'windows' : 'posix'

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

# Each folder uses only those after it. The clock stands apart, because a test replaces it.
cli_sources = files(
  'command_table.c',
  'help.c',
  'main.c',

  'commands/contradiction.c',
  'commands/dialogue/dialogue.c',
  'commands/dialogue/fix.c',
  'commands/dialogue/reading.c',
  'commands/dialogue/state.c',
  'commands/duel.c',
  'commands/given_rows.c',
  'commands/history/history.c',
  'commands/history/stats.c',
  'commands/mistyping.c',
  'commands/play/clues.c',
  'commands/play/play.c',
  'commands/play/recall.c',
  'commands/play/session.c',
  'commands/play/start.c',
  'commands/play/turn.c',
  'commands/puzzle.c',
  'commands/review.c',
  'commands/score.c',
  'commands/solve.c',
  'commands/strategy.c',
  'commands/suggestion.c',
  'commands/user_file.c',

  'options/options.c',
  'options/rule_flags.c',
  'options/rules.c',
  'options/search.c',

  'report/colors.c',
  'report/failure.c',
  'report/game_screen.c',
  'report/json.c',
  'report/json_writer.c',
  'report/pegs.c',
  'report/progress.c',
  'report/reporter.c',
  'report/share.c',
  'report/terms.c',
  'report/text.c',
  'report/text_game.c',
  'report/text_modes.c',
  'report/text_parts.c',
  'report/text_solver.c',
  'report/text_stats.c',
  'report/words.c',

  'io/calendar.c',
  'io/console.c',
  'io/input.c',
  'io/memory.c',
  'io/paths.c',
  'io/screen.c',
  'io/status_line.c',
  libedit.found() ? 'io/editor_libedit.c' : 'io/editor_none.c',
)
# Each of these headers has one source for POSIX and one for Windows.
foreach name : ['arguments', 'echo', 'files', 'folders', 'signals', 'streams', 'terminal']
  cli_sources += files('io/@0@_@1@.c'.format(name, platform))
endforeach
if on_windows
  cli_sources += files('io/wide_windows.c')
endif
cli_include = include_directories('.')

mm_cli = executable('mm-cli', cli_sources, 'io/clock_@0@.c'.format(platform),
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
