/** Moments as the player reads them: in their own zone, and counted down by the server's clock. */
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../look/words";
import { serverNow } from "../api/link";

const LOCAL = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export const localTime = (moment: string) => LOCAL.format(new Date(moment));

function span(seconds: number): string {
  const [minutes, hours, days] = [Math.floor(seconds / 60), Math.floor(seconds / 3600), Math.floor(seconds / 86400)];
  if (days) return `${counted(days, "day")} ${hours % 24} h`;
  if (hours) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

export function Countdown({ to }: { to: string }) {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={to} title={localTime(to)}>
      {span(Math.max(0, Math.ceil((Date.parse(to) - serverNow()) / 1000)))}
    </time>
  );
}

/** How long until a moment of the wars, which is a time or, where they count turns, a turn. */
export function Until({ moment, turn }: { moment: string | number; turn: number }) {
  return typeof moment === "string" ? <Countdown to={moment} /> : counted(Math.max(0, moment - turn), "turn");
}
