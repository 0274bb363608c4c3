libedit = dependency('libedit', required: get_option('libedit'))

# The installed program finds the library beside it, whatever the prefix.
way_up = []
foreach part : get_option('bindir').split('/')
  way_up += '..'
endforeach
origin = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'

mm_cli = executable('mm-cli',
  'advice.c', 'dialogue.c', 'files.c', 'help.c', 'input.c', 'json.c', 'main.c', 'options.c',
  'output.c', 'play.c', 'review.c', 'rules.c', 'score.c', 'screen.c', 'solve.c', 'solver.c',
  'strategy.c', 'tree.c', 'turn.c', 'view.c',
  libedit.found() ? 'editor_libedit.c' : 'editor_none.c',
  dependencies: [mastermind_dep, libedit],
  install: true,
  install_rpath: origin / '/'.join(way_up) / get_option('libdir'),
)

install_man('mm-cli.1')
install_data('completion.bash', rename: 'mm-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions')
install_data('completion.zsh', rename: '_mm-cli',
  install_dir: get_option('datadir') / 'zsh/site-functions')
