# A night of territory wars. Save this as war.yaml, and try:
#   fray war war.yaml                               fight it, and draw the brackets
#   fray war war.yaml --html night.html             the same, for a browser
#   fray war war.yaml --calendar 6 --ical wars.ics  the next six wars, for a calendar app
fray: 1
name: Saturday's war
rules: arcane
wars: {days: [mon, wed, sat], at: "20:00", zone: Europe/Zurich, team_size: 2}

# Each starts from the pack's territory of that id. Leave the list out for all twenty; any other id is a place of your own.
territories:
  - {id: saltgate_docks, owner: reds, tenure: 2}
  - {id: millers_ford, owner: blues}
  - {id: gallows_hill}
  - {id: toll_of_crows}   # rank 2: only for guilds that own something

guilds:
  - {id: reds, name: The Red Hand, symbol: lion, colours: ["#b3312c", "#ffffff"], rating: 1580,
     members: [ada, bram, cleo, dirk, esme]}
  - {id: blues, name: Tidewatch, symbol: anchor, colours: ["#2b5fb3", "#ffe9a8"], rating: 1540,
     members: [fenn, gus, hana, ivo, jude]}
  - {id: greens, symbol: stag, colours: "#2f7d45", rating: 1500, members: [kit, lars, mira, nell]}
  - {id: golds, symbol: sun, colours: "#b85c12", rating: 1460, members: [otto, pia, quin]}
  - {id: greys, symbol: wolf, colours: "#37474f", rating: 1420, members: [rue, sven]}

# In the order of sign-up. A player who names no unit gets the territory's default_unit.
rosters:
  - {guild: reds, territory: saltgate_docks, players: [ada, {id: bram, unit: archer}]}
  - {guild: blues, territory: saltgate_docks, players: [{id: fenn, unit: mage}, gus]}
  - {guild: greens, territory: saltgate_docks, players: [kit, {id: lars, unit: briar_archer}]}
  - {guild: golds, territory: saltgate_docks, players: [otto, {id: pia, unit: march_knight}]}
  - {guild: greys, territory: saltgate_docks, players: [rue, {id: sven, unit: {type: axeman, level: 3}}]}
  - {guild: blues, territory: millers_ford, players: [hana]}
  - {guild: greens, territory: millers_ford, players: [mira, nell]}
  - {guild: reds, territory: millers_ford, players: [cleo]}
  - {guild: golds, territory: gallows_hill, players: [quin]}
  - {guild: reds, territory: toll_of_crows, players: [dirk, esme]}
  - {guild: blues, territory: toll_of_crows, players: [ivo, {id: jude, unit: arbalester}]}

results: fought   # by bots; or favourites, so that the better seed wins; or what happened in your own game:
# results:
#   - {territory: saltgate_docks, match: [golds, greys], winner: greys}
#   - {territory: millers_ford, match: [reds, greens], winner: greens, forfeit: true}
