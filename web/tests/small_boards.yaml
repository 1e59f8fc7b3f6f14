# Two territories with small, open boards, so that a match in a browser is soon over.
extends: arcane
territories:
  saltgate_docks:
    max_turns: 8
    board: { map: [". . . . .", ". . . . .", ". . . . ."] }
  millers_ford:
    max_turns: 5
    board: { map: [". . . . .", ". . . . .", ". . . . ."] }
