from fray import Fray, FrayError

scenario = {"mode": "clash", "rules": "ancient", "sides": {
    "attacker": {"units": [{"type": "lancer", "figures": 25}]},
    "defender": {"units": [{"type": "swordsman", "figures": 40}]}}}

with Fray() as fray:
    battle = fray.battle(scenario, seed=7)
    print(f"{battle['winner']} wins battle {battle['hash']}")

    odds = fray.odds(scenario, seed=7, trials=1000)
    print(f"The attacker wins {100 * odds['wins']['attacker']['p']:.1f}%")

    try:
        fray.odds("mode: clsah")
    except FrayError as error:
        print(f"Line {error.line}, at {error.path}: {error.reason}")
