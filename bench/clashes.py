"""The clashes that the benchmarks fight, on the built-in packs."""
from typing import Any

Json = dict[str, Any]

# Each army is types with their percent of its figures.
SOLDIERS = ({"swordsman": 40, "archer": 30, "axeman": 20, "lancer": 10},
            {"hoplite": 30, "spearman": 30, "archer": 25, "slinger": 15})
FLEETS = ({"wasp": 70, "mantis": 15, "picket": 10, "harrier": 5},
          {"wasp": 50, "picket": 25, "barge": 15, "battery": 6, "bulwark": 3, "leviathan": 1})


def clash(rules: Any, attackers: list[Json], defenders: list[Json]) -> Json:
    return {"mode": "clash", "rules": rules,
            "sides": {"attacker": {"units": attackers}, "defender": {"units": defenders}}}


def army(side: str, shares: dict[str, int], figures: int) -> list[Json]:
    return [{"id": f"{side}_{kind}", "type": kind, "figures": figures * share // 100} for kind, share in shares.items()]


def soldiers(figures: int) -> Json:
    return clash("ancient", army("a", SOLDIERS[0], figures), army("d", SOLDIERS[1], figures))


def fleets(figures: int) -> Json:
    return clash("fleet", army("a", FLEETS[0], figures), army("d", FLEETS[1], figures))


def split(scenario: Json, units: int) -> Json:
    """The same armies as so many units a side, each with an attack a little unlike any other's."""
    for side in scenario["sides"].values():
        figures = sum(unit["figures"] for unit in side["units"])
        side["units"] = [{"id": f"{unit['id']}{i}", "type": unit["type"], "figures": figures // units,
                          "effects": [{"stat": "attack", "percent": i / 4}]}
                         for unit in side["units"] for i in range(unit["figures"] * units // figures)]
    return scenario


def magnified(scenario: Json, times: int) -> Json:
    """The same fight with every hit point, shield, attack and defense multiplied."""
    for side in scenario["sides"].values():
        side["effects"] = [{"stat": stat, "percent": 100 * (times - 1)}
                           for stat in ("hp", "shield", "attack", "defense", "defense_vs")]
    return scenario


def giant(swarm: int) -> Json:
    """One figure with 10,000 strikes and a great shield, which outlasts all six rounds against a swarm."""
    rules = {"damage_types": {"beam": "elemental"}, "clash": {"shock": 0, "superiority": 0},
             "units": {"giant": {"hp": 10**9, "shield": 2000, "strikes": 10000, "attack": {"beam": 500}},
                       "gnat": {"hp": 100, "attack": {"beam": 25}}}}
    return clash(rules, [{"type": "giant", "figures": 1}], [{"type": "gnat", "figures": swarm}])


def roster(types: int) -> Json:
    """A pack of so many types with one cost, which trade hit points for attack and accuracy for armour."""
    return {"damage_types": {"cut": "physical"}, "strike": {"roll_floor": 50},
            "units": {f"t{i}": {"hp": 20 + i, "attack": 26 - i / 2, "accuracy": 90 - 5 * (i % 5),
                                "defense": 2 * (i % 5), "cost": 1} for i in range(types)}}
