/** A battle of any mode, played from its events. */
import { useMemo } from "preact/hooks";
import type { Battle, BattleEvent } from "../engine/battle";
import { Controls, KEYS_HELP, pressKey } from "./Controls";
import type { Cast } from "./cast";
import { usePlayer } from "./player";
import { Roster, Strengths } from "./Roster";
import { Stage } from "./Stage";
import { scriptFor } from "./theatres";
import "./replay.css";

export function Replay({ battle, cast, events }: { battle: Battle; cast: Cast; events: BattleEvent[] }) {
  const script = useMemo(() => scriptFor(battle, cast, events), [battle, cast, events]);
  const player = usePlayer(script.beats);
  const scene = useMemo(() => script.scene(player.beat), [script, player.beat]);

  function onKeyDown(event: KeyboardEvent) {
    const { target, key } = event;
    const taken = target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " ");
    if (taken || event.ctrlKey || event.metaKey || event.altKey) return;
    if (pressKey(key, player, script.beats)) event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a click anywhere on the replay gives it the keys
    <section class="card replay" aria-label="Replay" tabIndex={0} onKeyDown={onKeyDown}>
      <Strengths cast={cast} standing={scene.standing} />
      <Stage script={script} scene={scene} player={player} />
      <Controls player={player} beats={script.beats} />
      <div class="caption" aria-live={player.playing ? "off" : "polite"}>
        <h2>{script.beats[player.beat]?.title}</h2>
        <p>{scene.lines.join(" ")}</p>
      </div>
      <Roster cast={cast} standing={scene.standing} />
      <p class="note keys">{KEYS_HELP}</p>
    </section>
  );
}
