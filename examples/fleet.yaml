# A strike on a guarded convoy. Save this as fleet.yaml, and try:
#   fray battle fleet.yaml                     fight it once
#   fray odds fleet.yaml                       forecast it
#   fray explain fleet.yaml pickets wasps      see the rapid fire that shreds fighters
fray: 1
mode: clash
rules: fleet   # shields refill each round, and a hull under half may break up

sides:
  attacker:
    # A side's effects reach all of its units. This is weapons research.
    effects: [{stat: attack, percent: 10}]
    units:
      - {id: wasps, type: wasp, figures: 300}   # a screen: every strike picks its target at random
      - {id: bombers, type: mantis, figures: 60}
      - {id: harriers, type: harrier, figures: 20}

  defender:
    effects: [{stat: shield, percent: 20}]
    units:
      - {id: flagship, type: leviathan, figures: 3}
      - {id: bulwarks, type: bulwark, figures: 5}
      - {id: pickets, type: picket, figures: 75}
      - {id: convoy, type: barge, figures: 30}
