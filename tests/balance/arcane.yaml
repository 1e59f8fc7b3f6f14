# Troops and creatures are priced for the clash, and those who shoot from afar or cast spells for the skirmish. A healer
# is nothing alone, so it is tested in a party. Nobody recruits a sovereign.
fray: 1
tests:
  - name: in a clash, troops and creatures are worth their cost, and have prey and a counter
    pack: arcane
    types: [militia, spearman, swordsman, war_elephant, hoplite, legionary, archer, slinger, fire_thrower, axeman,
            skirmisher, lancer, horse_archer, chariot, hunter, oathkeeper, march_knight, cairn_guard, arbalester,
            nettle_dancer, cinder_blade, wolf, tusker, loom_spider, ogre, fen_troll, bonewalker, wisp, menhir,
            salamander, wyvern]
    budget: 5000
    trials: 60
    expect: {average.*: -0.25..0.25, best.*: 0.3.., worst.*: ..-0.3, dominated: 0}

  - name: in a skirmish, casters and marksmen are worth their cost, and have prey and a counter
    pack: arcane
    mode: skirmish
    types: [mage, stormcaller, wayfinder, ash_cantor, briar_archer, barrow_wight, dragon, archer, skirmisher, lancer,
            legionary, march_knight, wyvern, salamander, menhir]
    budget: 1200
    trials: 24
    expect:
      average.mage: -0.3..0.4
      average.stormcaller: -0.3..0.4
      average.wayfinder: -0.3..0.4
      average.ash_cantor: -0.5..0.4
      average.briar_archer: -0.3..0.5
      average.barrow_wight: -0.3..0.4
      average.dragon: -0.3..0.7
      best.mage: 0.3..
      best.stormcaller: 0.3..
      best.wayfinder: 0.3..
      best.ash_cantor: 0.3..
      best.briar_archer: 0.3..
      best.barrow_wight: 0.3..
      best.dragon: 0.3..
      worst.*: ..-0.1

  - name: archers counter a hedge witch
    pack: arcane
    mode: skirmish
    types: [hedge_witch, archer]
    budget: 130
    trials: 24
    expect: {score.archer.hedge_witch: 0.3..}

  - name: a hedge witch does as much for a party as her cost in swordsmen
    scenario:
      mode: skirmish
      rules: arcane
      board: {size: [12, 9]}
      sides:
        red:
          units:
            - {id: witch, type: hedge_witch, figures: 1, at: [0, 4]}
            - &ogres {id: ogres, type: ogre, figures: 2, at: [1, 3]}
            - {<<: *ogres, id: more_ogres, at: [1, 4]}
        blue:
          units:
            - {id: swords, type: swordsman, figures: 3, at: [11, 4]}
            - {<<: *ogres, id: rivals, at: [10, 3]}
            - {<<: *ogres, id: more_rivals, at: [10, 4]}
    trials: 400
    expect: {wins.red: 40%..90%}
