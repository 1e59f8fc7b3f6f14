# Only guilds, territories and the calendar: the game itself is someone else's.
realm: false
wars: {days: [mon, wed, sat], at: "20:00", zone: Europe/Zurich}
