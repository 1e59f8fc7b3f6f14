# Every type of ancient is fairly priced in a clash, and has a counter in every mode.
fray: 1
tests:
  - name: in a clash, each type is worth its cost, and has prey and a counter
    pack: ancient
    trials: 200
    expect: {average.*: -0.15..0.15, best.*: 0.4.., worst.*: ..-0.3, dominated: 0, equilibrium.*: ..30%}

  - name: spears beat horses, horses beat swords, and swords beat spears
    pack: ancient
    types: [spearman, lancer, swordsman]
    expect: {score.spearman.lancer: 0.3.., score.lancer.swordsman: 0.3.., score.swordsman.spearman: 0.15..}

  - name: in an assault, each type has prey and a counter
    pack: ancient
    mode: assault
    expect: {best.*: 0.1.., worst.*: ..-0.1}

  - name: under orders, each type has prey and a counter
    pack: ancient
    mode: orders
    budget: 1000
    trials: 40
    expect: {best.*: 0.2.., worst.*: ..-0.2}

  - name: in a skirmish, each type has a counter
    pack: ancient
    mode: skirmish
    budget: 500
    trials: 40
    expect: {worst.*: ..-0.1}
