import { Fray, FrayError } from "fray-engine";

const scenario = {
  mode: "clash",
  rules: "ancient",
  sides: {
    attacker: { units: [{ type: "lancer", figures: 25 }] },
    defender: { units: [{ type: "swordsman", figures: 40 }] },
  },
};
const fray = await Fray.open();

const battle = fray.battle(scenario, { seed: 7 });
console.log(`${battle.winner} wins battle ${battle.hash}`);

const odds = fray.odds(scenario, { seed: 7, trials: 1000 });
console.log(`The attacker wins ${(100 * odds.wins.attacker.p).toFixed(1)}%`);

try {
  fray.odds("mode: clsah");
} catch (error) {
  if (!(error instanceof FrayError)) throw error;
  console.log(`Line ${error.line}, at ${error.path}: ${error.reason}`);
}
