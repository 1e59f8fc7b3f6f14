/** Plays each step of a live game as it arrives, in the theatre that its replay will use. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Brush } from "../../canvas/brush";
import type { Battle, BattleEvent } from "../../engine/battle";
import { useMedia } from "../../look/hooks";
import type { Cast } from "../../replay/cast";
import { ordersTheatre } from "../../replay/orders";
import { type Script, type Standing, scriptOf, type Theatre } from "../../replay/script";
import { skirmishTheatre } from "../../replay/skirmish";

export interface Show {
  /** The picture has yet to catch up with the game. */
  playing: boolean;
  standing: Standing;
  /** What has been shown, the latest first. */
  lines: { beat: number; text: string }[];
  draw(brush: Brush): void;
  skip(): void;
}

/** It closes the last step's beats, so that a beat with nothing in it follows: the board as it stands. */
const LULL: BattleEvent = { event: "end", round: 0, actor: null, target: null, losses: 0, side: null };
const LINES = 8;

/** The further behind it is, the faster it plays. */
const speedFor = (behind: number) => 1.4 + behind / 10;

function linesBefore(script: Script, end: number): Show["lines"] {
  const first = Math.max(1, end - LINES);
  const beats = script.beats.slice(first, end).map((_, at) => first + at);
  return beats.map((beat) => ({ beat, text: script.scene(beat).lines.join(" ") })).reverse();
}

export function useShow(battle: Battle, cast: Cast, events: BattleEvent[]): Show {
  const theatre: Theatre<Standing> = useMemo(
    () => (battle.mode === "orders" ? ordersTheatre(battle, cast) : skirmishTheatre(battle, cast)),
    [battle, cast],
  );
  const script = useMemo(
    () => scriptOf(theatre, events.at(-1)?.event === "end" ? events : [...events, LULL], ""),
    [theatre, events],
  );
  const last = script.beats.length - 1;
  const [reached, setReached] = useState(last);
  const beat = useMedia("(prefers-reduced-motion: reduce)") ? last : reached;
  const playing = beat < last;
  const began = useMemo(() => performance.now(), [beat, playing]);
  const length = useMemo(() => (1000 * (script.beats[beat]?.seconds ?? 1)) / speedFor(last - beat), [began]);
  const latest = useRef(last);
  latest.current = last;

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setReached(document.hidden ? latest.current : beat + 1), 1.15 * length);
    return () => clearTimeout(timer);
  }, [began]);

  const lines = useMemo(() => linesBefore(script, Math.min(beat + 1, last)), [script, beat]);
  const scene = useMemo(() => script.scene(beat), [script, beat]);
  return {
    playing,
    standing: scene.standing,
    lines,
    draw: (brush) => scene.draw(brush, playing ? Math.min(1, (performance.now() - began) / length) : 1),
    skip: () => setReached(last),
  };
}
