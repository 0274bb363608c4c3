# Built when Clang can link for WebAssembly, on request: meson compile web
clang = find_program('clang', native: true, required: false)
if not clang.found()
  subdir_done()
endif

# What the scripts call.
wasm_exports = []
foreach name : [
  'constant_name', 'constant_value', 'free', 'malloc', 'mm_clue_render', 'mm_code_parse',
  'mm_color_name', 'mm_color_parse', 'mm_color_rgb', 'mm_color_symbol', 'mm_conflict_destroy',
  'mm_conflict_render', 'mm_daily_seed', 'mm_date_exists', 'mm_feedback_describe',
  'mm_feedback_format', 'mm_game_carry_over', 'mm_game_check', 'mm_game_colors_out',
  'mm_game_create_seeded', 'mm_game_day', 'mm_game_destroy', 'mm_game_guess', 'mm_game_hints',
  'mm_game_id', 'mm_game_load', 'mm_game_next_clue', 'mm_game_note_hint', 'mm_game_resign',
  'mm_game_row', 'mm_game_rules', 'mm_game_save', 'mm_game_secret', 'mm_game_share',
  'mm_game_state', 'mm_game_turns', 'mm_game_undos', 'mm_kernel_name', 'mm_level_name',
  'mm_move_verdict', 'mm_post_destroy', 'mm_post_read', 'mm_preset_name', 'mm_puzzle_make',
  'mm_puzzle_make_graded', 'mm_reasons_destroy', 'mm_reasons_level', 'mm_reasons_render',
  'mm_reasons_steps', 'mm_record_add', 'mm_record_create', 'mm_record_destroy', 'mm_record_stats',
  'mm_record_wins', 'mm_review_destroy', 'mm_review_move', 'mm_review_note', 'mm_review_summary',
  'mm_rule_name', 'mm_rule_summary', 'mm_rules_check', 'mm_rules_preset', 'mm_rules_set_colors',
  'mm_rules_terms', 'mm_score', 'mm_secret_check', 'mm_seed_secret', 'mm_solver_clue_rows',
  'mm_solver_count', 'mm_solver_create', 'mm_solver_explain_rows', 'mm_solver_list',
  'mm_solver_par', 'mm_solver_reasons', 'mm_solver_review', 'mm_solver_set_game',
  'mm_solver_set_rows', 'mm_solver_suggest', 'mm_status_string', 'watch_solver',
]
  wasm_exports += '-Wl,--export=' + name
endforeach

wasm = custom_target('mastermind.wasm',
  input: [lib_sources, '../../lib/solver/kernels/simd128.c', 'glue.c'],
  output: 'mastermind.wasm',
  depends: mastermind, # which knows the headers
  command: [clang, '--target=wasm32-wasi', '-O3', '-flto', '-msimd128', '-mbulk-memory',
            '-mnontrapping-fptoint', '-msign-ext', '-mexec-model=reactor', '-D_DEFAULT_SOURCE',
            '-I' + meson.project_source_root() / 'include',
            '-I' + meson.project_source_root() / 'lib',
            '-Wl,--import-undefined,--strip-all,--stack-first,-z,stack-size=262144', wasm_exports,
            '@INPUT@', '-o', '@OUTPUT@'],
)
alias_target('web', wasm)
foreach name : [
  'package.json', 'wasm.js', 'mastermind.js', 'puzzle.js', 'worker.js', 'solver.js',
  'style.css', 'load.js', 'address.js', 'pegs.js',
  'index.html', 'game.css', 'page.js', 'board.js', 'draft.js', 'play.js', 'record.js', 'review.js',
  'shelf.js', 'version.js', 'words.js',
  'puzzles.html', 'puzzles.css', 'puzzles.js', 'sheet.js',
]
  configure_file(input: name, output: name, copy: true)
endforeach
