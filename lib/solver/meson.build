lib_sources += files(
  'budgets.c', 'candidates.c', 'clue.c', 'facts.c', 'gamble.c',
  'conflict.c', 'conflict_text.c', 'hint.c', 'options.c',
  'plan.c', 'play_all.c', 'par.c', 'review.c', 'review_few.c',
  'review_proof.c', 'review_text.c', 'solver.c', 'strategies.c', 'tree_text.c',
  'wording.c',
  'search/bound.c', 'search/build.c', 'search/chance.c',
  'search/memo.c', 'search/player.c', 'search/search.c',
  'search/shortlist.c', 'search/tree.c',
  'scan/prepare.c', 'scan/scan.c', 'scan/split.c', 'scan/symmetry.c',
  'unlisted/climb.c', 'unlisted/fit.c', 'unlisted/census.c', 'unlisted/diagram.c',
  'unlisted/guide.c', 'unlisted/sample.c',
  'unlisted/sieve.c',
  'kernels/dispatch.c', 'kernels/plain.c',
  'core/job.c', 'core/measure.c', 'core/space.c', 'core/team.c',
)

# Only a kernel's own file is built for its instructions, so the library runs on any CPU.
kernels = {}
if host_machine.cpu_family() == 'x86_64' and cc.has_argument('-mavx512bw')
  lib_args += '-DMM_KERNELS_X86'
  kernels = {'sse2': [], 'avx2': ['-mavx2'], 'avx512': ['-mavx512bw']}
elif host_machine.cpu_family() == 'aarch64'
  lib_args += '-DMM_KERNELS_ARM'
  kernels = {'neon': []}
endif

kernel_objects = []
foreach name, flags : kernels
  kernel_objects += static_library(name, 'kernels' / name + '.c',
    c_args: flags,
    include_directories: lib_include,
    gnu_symbol_visibility: 'hidden',
  ).extract_all_objects(recursive: false)
endforeach
