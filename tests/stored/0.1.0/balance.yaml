# Balance tests. Save this as balance.yaml, and run `fray test balance.yaml` after each patch, or in CI.
fray: 1
tests:
  # A test forecasts a scenario, which may also be the path of a file.
  - name: spears stop cavalry
    scenario:
      mode: clash
      rules: ancient
      sides:
        attacker: {units: [{id: riders, type: lancer, figures: 20}]}
        defender: {units: [{id: wall, type: spearman, figures: 40}]}
    expect:
      wins.attacker: ..10%
      units.wall.mean: 15..

  # Or it fights a pack's matchups, at equal cost. A score runs from -1 to 1.
  - name: spears are worth their cost against lancers
    pack: ancient
    types: [spearman, swordsman, lancer]
    expect:
      score.spearman.lancer: 0.1..
