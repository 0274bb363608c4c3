examples = []
foreach name : ['classic', 'custom_rng', 'bot']
  examples += executable(name, name + '.c', dependencies: mastermind_dep)
endforeach

ncurses = dependency('ncurses', required: false)
if ncurses.found()
  # Its own flags would redefine _XOPEN_SOURCE.
  examples += executable('curses', 'curses.c',
    dependencies: [mastermind_dep, ncurses.partial_dependency(link_args: true, links: true)],
  )
endif

subdir('web')
