using System;
using FrayEngine;

static class FirstBattle
{
    const string Scenario = @"
        mode: clash
        rules: ancient
        sides:
          attacker: {units: [{type: lancer, figures: 25}]}
          defender: {units: [{type: swordsman, figures: 40}]}";

    static void Main()
    {
        using (var fray = new Fray())
        {
            Battle battle = fray.Battle(Scenario, seed: 7);
            Console.WriteLine($"{battle.Winner} wins battle {battle.Hash}");

            Odds odds = fray.Odds(Scenario, seed: 7, trials: 1000);
            Console.WriteLine($"The attacker wins {100 * odds.Wins["attacker"].P:F1}%");

            try
            {
                fray.Odds("mode: clsah");
            }
            catch (FrayException error)
            {
                Console.WriteLine($"Line {error.Line}, at {error.Path}: {error.Reason}");
            }
        }
    }
}
