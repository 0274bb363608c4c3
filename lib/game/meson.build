lib_sources += files(
  'code.c',
  'colors.c',
  'game.c',
  'game_create.c',
  'game_init.c',
  'palette.c',
  'rng.c',
  'rules.c',
  'score.c',
  'status.c',
  'terms.c',
  'writer.c',
)
