executable('hints', 'bench/hints.c', dependencies: mastermind_dep)
