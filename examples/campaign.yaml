# A world for bots to play. Save this as campaign.yaml, and try:
#   fray campaign campaign.yaml                           play it, and tell its history
#   fray campaign campaign.yaml --html world.html         the same, with the map turn by turn
#   fray campaign campaign.yaml --turns 40 --save w.json  stop after ten years
#   fray campaign --load w.json                           and go on to the end
fray: 1
name: The age of fickle skies
rules: arcane

# Any setting of the pack's realm and wars. A turn is a season.
realm:
  players: 16
  last_turn: 120
  fast_regions: 50%   # of those without a capital: rich soil, under a climate that will turn
wars: {every_turns: 12}

# These take the first starts.
players:
  - {name: Ysolde, bot: scholar, race: marchfolk}
  - {name: Grimwald, bot: warlord, race: cairnborn}

# These are dealt to the rest in turn. There are also pacifist, who drafts nobody, and tyrant, who drafts everyone.
temperaments: [farmer, pioneer, scholar, ranger, raider, warlord]
