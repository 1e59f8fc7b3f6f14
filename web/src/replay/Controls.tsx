/** The buttons, the scrubber and the keys of a replay. */
import { type Beat, type Player, SPEEDS } from "./player";

const GLYPHS = {
  play: "M7 4v16l13-8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M6 5h2v14H6zM19 5v14L9 12z",
  forward: "M16 5h2v14h-2zM5 5v14l10-7z",
};

export const KEYS_HELP =
  "Space plays and pauses. ← and → step, Page Up and Page Down go by rounds, Home and End to the ends. − and + set the speed.";

/** Does what a key means, and returns whether it meant anything. */
export function pressKey(key: string, player: Player, beats: Beat[]): boolean {
  const { beat, speed, seek, setSpeed } = player;
  const opensRound = (at: number) => beats[at]?.title !== beats[at - 1]?.title;
  const shiftSpeed = (by: number) => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const actions: Record<string, () => void> = {
    " ": player.toggle,
    ArrowRight: player.step,
    ArrowLeft: () => seek(beat - 1),
    PageDown: () =>
      seek(
        Math.max(
          beat,
          beats.findIndex((_, at) => at > beat && opensRound(at)),
        ),
      ),
    PageUp: () => seek(beats.findLastIndex((_, at) => at < beat && opensRound(at))),
    Home: () => seek(0),
    End: () => seek(beats.length),
    "+": () => shiftSpeed(1),
    "=": () => shiftSpeed(1),
    "-": () => shiftSpeed(-1),
  };
  actions[key]?.();
  return key in actions;
}

function Button({ glyph, label, onClick }: { glyph: keyof typeof GLYPHS; label: string; onClick: () => void }) {
  return (
    <button type="button" class={glyph} aria-label={label} title={label} onClick={onClick}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={GLYPHS[glyph]} />
      </svg>
    </button>
  );
}

export function Controls({ player, beats }: { player: Player; beats: Beat[] }) {
  const { beat, playing } = player;
  return (
    <div class="controls">
      <Button glyph="back" label="Step back" onClick={() => player.seek(beat - 1)} />
      <Button glyph={playing ? "pause" : "play"} label={playing ? "Pause" : "Play"} onClick={player.toggle} />
      <Button glyph="forward" label="Step forward" onClick={player.step} />
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${beats[beat]?.title}, step ${beat} of ${beats.length - 1}`}
        max={beats.length - 1}
        value={beat}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
      <select
        aria-label="Speed"
        value={player.speed}
        onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}
