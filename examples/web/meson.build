# Built when Clang can link for WebAssembly, on request: meson compile web
clang = find_program('clang', native: true, required: false)
if not clang.found()
  subdir_done()
endif

wasm_exports = []
foreach name : [
  'malloc', 'free', 'mm_preset_name', 'mm_rules_preset', 'mm_rules_set_colors', 'mm_rules_check',
  'mm_color_symbol', 'mm_color_name', 'mm_color_rgb', 'mm_color_parse', 'mm_feedback_format',
  'mm_status_string', 'mm_code_parse', 'mm_game_rules',
  'mm_game_create_seeded', 'mm_game_destroy', 'mm_game_check', 'mm_game_guess', 'mm_game_resign',
  'mm_game_state', 'mm_game_turns', 'mm_game_row', 'mm_game_secret', 'mm_solver_create',
  'mm_solver_set_game', 'mm_solver_suggest', 'mm_solver_review', 'mm_review_move',
  'mm_move_verdict', 'mm_review_summary', 'mm_review_destroy', 'mm_game_save', 'mm_game_load',
  'mm_game_note_hint', 'mm_game_hints', 'mm_daily_seed', 'mm_game_day', 'mm_game_id',
  'mm_game_share', 'mm_record_create', 'mm_record_add', 'mm_record_stats', 'mm_record_destroy',
  'mm_game_next_clue', 'mm_solver_clue_rows', 'mm_clue_render', 'mm_review_render',
  'mm_game_carry_over', 'mm_game_undos', 'mm_date_exists', 'mm_kernel_name', 'watch_solver',
]
  wasm_exports += '-Wl,--export=' + name
endforeach

wasm = custom_target('mastermind.wasm',
  input: [lib_sources, '../../lib/solver/kernels/simd128.c', 'progress.c'],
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
  'index.html', 'style.css', 'package.json', 'mastermind.js', 'page.js', 'draft.js', 'pegs.js',
  'address.js', 'play.js', 'review.js', 'shelf.js', 'solver.js', 'version.js', 'words.js', 'worker.js',
]
  configure_file(input: name, output: name, copy: true)
endforeach
