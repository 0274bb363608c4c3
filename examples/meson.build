examples = []
foreach name : ['classic', 'custom_rng', 'bot', 'own_strategy', 'dodging']
  examples += executable(name, name + '.c', dependencies: mastermind_dep)
endforeach

ncurses = dependency('ncurses', required: false)
if ncurses.found()
  examples += executable('curses', 'curses.c', dependencies: [mastermind_dep, ncurses])
endif

subdir('web')
