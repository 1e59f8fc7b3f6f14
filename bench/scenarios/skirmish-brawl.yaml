# Two units a side, already face to face.
mode: skirmish
rules: ancient
board: {size: [4, 4]}
sides:
  red:
    bot: charge
    units:
      - {type: swordsman, figures: 4, at: [1, 1]}
      - {type: archer, figures: 4, at: [2, 1]}
  blue:
    bot: charge
    units:
      - {type: axeman, figures: 4, at: [1, 2]}
      - {type: spearman, figures: 3, at: [2, 2]}
