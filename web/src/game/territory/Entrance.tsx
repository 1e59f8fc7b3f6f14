/** A territory as it is seen from its gate: its ground, under its owner's banner. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useBrush } from "../../canvas/useBrush";
import type { Battle } from "../../engine/battle";
import { BoardLand, boardView } from "../../land/board";
import { useSize } from "../../look/hooks";
import { Icon } from "../../look/icons";
import { amount, counted, named } from "../../look/words";
import { castOf } from "../../replay/cast";
import { blazonOf } from "../../world/arms";
import { Banner } from "../../world/Banner";
import { useAsk } from "../api/useAsk";
import { useTitle } from "../controls/parts";
import { linkTo } from "../shell/router";
import type { Territory } from "../wars/view";
import { modeOf } from "../wars/words";

/** Only the engine reads a board as a pack writes it, so it is asked to open a battle there with nobody in it. */
function Ground({ board }: { board: unknown }) {
  const scenario = { mode: "orders", rules: "world", board, sides: { home: {}, away: {} }, turns: [{}] };
  const battle = useAsk("POST /lab/battle", { scenario, events: true }, { version: 0 }).data as Battle | undefined;
  const [frame, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const { width, height } = useSize(frame);
  const brush = useBrush(canvas, width, height);
  const tiles = battle?.opening?.board;
  const land = useMemo(() => tiles && new BoardLand(tiles, battle.terrain, castOf(battle).side), [battle]);
  useLayoutEffect(() => {
    if (brush && tiles) land?.draw(boardView(brush, tiles));
  }, [brush, land]);
  return (
    <div class="picture ground" ref={frame} role="img" aria-label="Its board">
      <canvas ref={canvas} style={{ width, height }} />
    </div>
  );
}

export function Entrance({ territory, tax }: { territory: Territory; tax: number }) {
  const { label, description, lore, rank, owner, banner, tenure, board } = territory;
  useTitle(named(label));
  return (
    <header class="entrance" style={banner ? { "--field": blazonOf(banner).field } : undefined}>
      <Banner arms={banner} size={170} />
      <div class="stack">
        <h1>{named(label)}</h1>
        <p class="lord">
          {owner && banner ? (
            <>
              Held by <a href={linkTo("guild", owner)}>{named(banner.name)}</a>
            </>
          ) : (
            "Unclaimed"
          )}
        </p>
        <p>{named([description, lore].filter(Boolean).join(" "))}</p>
        <p class="row">
          <span class="chip">Rank {rank}</span>
          <span class="chip">
            <Icon name={modeOf(territory).icon} /> {modeOf(territory).title}
          </span>
          <span class="chip">
            <Icon name="two-coins" /> {owner ? `${amount(tax)}% tax` : "No tax"}
          </span>
          {owner && <span class="chip">{tenure ? `Tenure: ${counted(tenure, "war")}` : "Newly taken"}</span>}
        </p>
      </div>
      {Boolean(board) && <Ground board={board} />}
    </header>
  );
}
