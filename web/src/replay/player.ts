/** A replay's clock: which beat is showing, and how far through it the picture is. */
import { useEffect, useRef, useState } from "preact/hooks";
import { useMedia } from "../look/hooks";
import { clamp } from "../look/lists";

export const SPEEDS = [0.5, 1, 2, 4, 16];

/** A beat's last picture stays for this share of its time again, so that it can be read. */
const REST = 0.25;

export interface Beat {
  title: string;
  seconds: number;
}

interface Cue {
  beat: number;
  /** Playing goes on to the next beat, and a step stops at the end of this one. */
  motion: "still" | "step" | "play";
}

export interface Player {
  beat: number;
  playing: boolean;
  speed: number;
  /** From 0 to 1 through the beat. It changes between renders. */
  time(): number;
  setSpeed(speed: number): void;
  toggle(): void;
  step(): void;
  seek(beat: number): void;
}

export function usePlayer(beats: Beat[], first = 0): Player {
  const [cue, setCue] = useState<Cue>({ beat: first, motion: "still" });
  const [speed, setSpeed] = useState(1);
  const calm = useMedia("(prefers-reduced-motion: reduce)");
  const time = useRef(1);
  const last = beats.length - 1;

  function go(beat: number, motion: Cue["motion"]) {
    time.current = motion === "still" ? 1 : 0;
    setCue({ beat: clamp(beat, 0, last), motion });
  }

  useEffect(() => {
    if (cue.motion === "still") return undefined;
    let then = performance.now();
    let request = requestAnimationFrame(function tick() {
      const now = performance.now();
      // A hidden page gets no frames, and should not skip ahead when it is shown again.
      time.current += (Math.min(now - then, 100) * speed) / 1000 / (beats[cue.beat]?.seconds ?? 1);
      then = now;
      if (time.current < 1 + REST) request = requestAnimationFrame(tick);
      else if (cue.motion === "play" && cue.beat < last) go(cue.beat + 1, "play");
      else go(cue.beat, "still");
    });
    return () => cancelAnimationFrame(request);
  }, [cue, speed]);

  const playing = cue.motion === "play";
  return {
    beat: cue.beat,
    playing,
    speed,
    time: () => (calm ? 1 : Math.min(1, time.current)),
    setSpeed,
    toggle: () => (playing ? go(cue.beat, "still") : go(cue.beat === last ? 0 : cue.beat + 1, "play")),
    step: () => go(cue.beat + 1, cue.beat < last ? "step" : "still"),
    seek: (beat) => go(beat, "still"),
  };
}
