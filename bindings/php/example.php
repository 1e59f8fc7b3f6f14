<?php

use FrayEngine\Fray;
use FrayEngine\FrayException;

require __DIR__ . '/src/Fray.php'; // or Composer's autoloader
require __DIR__ . '/src/FrayException.php';

$scenario = ['mode' => 'clash', 'rules' => 'ancient', 'sides' => [
    'attacker' => ['units' => [['type' => 'lancer', 'figures' => 25]]],
    'defender' => ['units' => [['type' => 'swordsman', 'figures' => 40]]]]];
$fray = new Fray();

$battle = $fray->battle($scenario, seed: 7);
echo "{$battle['winner']} wins battle {$battle['hash']}\n";

$odds = $fray->odds($scenario, seed: 7, trials: 1000);
printf("The attacker wins %.1f%%\n", 100 * $odds['wins']['attacker']['p']);

try {
    $fray->odds("mode: clsah");
} catch (FrayException $error) {
    echo "Line $error->documentLine, at $error->path: $error->reason\n";
}
