lib_sources += files(
  'candidates.c', 'climb.c', 'clue.c', 'conflict.c', 'measure.c', 'plan.c', 'review.c',
  'review_text.c', 'settings.c', 'solver.c', 'strategy.c', 'suggest.c', 'team.c',
  'fit/fit.c', 'fit/puzzle.c', 'fit/refute.c', 'fit/sample.c',
  'kernels/dispatch.c', 'kernels/plain.c',
  'listed/bound.c', 'listed/memo.c', 'listed/player.c', 'listed/prepare.c', 'listed/scan.c',
  'listed/search.c', 'listed/shortlist.c', 'listed/space.c', 'listed/split.c',
  'listed/symmetry.c', 'listed/tree.c',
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
