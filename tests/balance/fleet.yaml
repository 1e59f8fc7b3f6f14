# Every warship of fleet has its prey, its counter and a place in the best fleet. The barge is unarmed.
fray: 1
tests:
  - name: each warship is worth its cost, and has prey and a counter
    pack: fleet
    types: [wasp, mantis, picket, harrier, bulwark, leviathan, battery]
    trials: 400
    expect: {average.*: -0.25..0.25, best.*: 0.5.., worst.*: ..-0.5, dominated: 0, equilibrium.*: 1%..35%}
