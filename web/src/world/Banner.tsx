/** A guild's banner, alone or beside its name. */
import outlines from "virtual:icons";
import type { Arms } from "../engine/war";
import { named } from "../look/words";
import { BANNER, blazonOf } from "./arms";
import "./banner.css";

/** `size` is its height in pixels. With no arms it is a plain cloth, for what nobody owns. Words should stand by it. */
export function Banner({ arms, size = 48 }: { arms: Arms | null | undefined; size?: number }) {
  const { field, charge, icon, initial } = blazonOf(arms);
  const { width, symbol } = BANNER;
  const corner = `translate(${-symbol.size / 2} ${symbol.y - symbol.size / 2}) scale(${symbol.size / 512})`;
  return (
    <svg class="banner" viewBox={`${-width / 2} -.5 ${width} 1`} width={width * size} height={size} aria-hidden="true">
      <path class="cloth" d={BANNER.cloth} fill={field} />
      <path class="shade" d={BANNER.shade} />
      <path class="trim" d={BANNER.trim} stroke={charge} />
      <path class="bar" d={BANNER.bar} />
      <g transform={corner} fill={charge}>
        {icon ? (
          <path d={outlines[icon]} />
        ) : (
          <text x={256} y={420}>
            {initial}
          </text>
        )}
      </g>
    </svg>
  );
}

export function GuildName({ arms, size = 28 }: { arms: Arms | null | undefined; size?: number }) {
  return (
    <span class="guild-name">
      <Banner arms={arms} size={size} />
      <span>{arms ? named(arms.name) : "Nobody"}</span>
    </span>
  );
}
