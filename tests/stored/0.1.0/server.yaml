# Settings for `fray serve --config server.yaml`. Each is shown at its default, and may be left out.
fray: 1
name: Fray                  # what players see this server called
rules: arcane               # a built-in pack, or the path of your own

# Changes to the pack's world, from the next world on. With `realm: false` the server is only a war service.
# realm: {players: 32}

# Changes to the pack's wars. The calendar is for slow worlds and the war service.
# wars: {days: [mon, wed, sat], at: "20:00", zone: Europe/Zurich}

registration: auto          # open or invitation; auto is open only on loopback with no --url
bots: 12                    # what the lobby offers the host

evening_turn_seconds: 180
evening_war_turns: 20       # from one war to the next
slow_turn_seconds: 86400
move_seconds: 45            # on a board, before a bot moves for you
bot_effort: 100             # a bot's simulations for each move against people

proxy: false                # true behind a proxy that sets X-Forwarded-For
log_requests: false

limits:
  body_bytes: 524288
  header_bytes: 8192
  connections: 4096
  idle_seconds: 30
  streams_per_account: 8
  requests_per_minute: 3000
  logins_per_minute: 20     # wrong passwords, for each address and each name
  accounts_per_minute: 30   # for each address
  shares_per_minute: 5
  forecasts_per_minute: 300
  forecast_seconds: 30
  forecast_strikes: 1000000000
  password_kib: 65536       # the memory that hashing a password takes
