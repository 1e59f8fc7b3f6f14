/** What is beside the map: the armies to pick from, a picked stack's orders, or a picked tile. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ranked } from "../../look/lists";
import { amount, named } from "../../look/words";
import type { Views } from "../api/realm";
import { errand, strongestFirst } from "../army/types";
import { Waiting } from "../controls/parts";
import { useRealm } from "../shell/session";
import { March } from "./March";
import { type At, distance, isAt } from "./places";
import { SightList } from "./SightList";
import { Errands, Members } from "./StackOrders";
import { ofStack, type Sight, sightsOf } from "./sights";
import { Land, Standing } from "./Tile";

/** What the player has picked. With both, the tile is where the stack is about to be sent. */
export interface Choice {
  stack?: number;
  at?: At;
}

interface PanelProps {
  choice: Choice;
  choose(choice: Choice): void;
  markers: Views["map"];
  stack?: Views["stack"];
  path?: Views["path"];
}

/** How far from a stack or a city places are listed. */
const NEAR = 24;

/** A city, or what a stack could fight. Allies' armies would crowd those out of the list. */
const isGoal = ({ kind, isOwn, stack }: Sight, { threat }: Views["stack"]) =>
  kind === "city" || (threat > 0 && kind !== "territory" && !isOwn && stack?.relation !== "ally");

function Heading({ title, back, children }: { title: string; back?(): void; children?: ComponentChildren }) {
  return (
    <header class="row nowrap">
      <div class="words">
        <h2>{title}</h2>
        {children && <small>{children}</small>}
      </div>
      {back && (
        <button type="button" class="quiet" aria-label="Back" onClick={back}>
          ✕
        </button>
      )}
    </header>
  );
}

function Contents({ choice, choose, markers, stack, path }: PanelProps) {
  const { rules, home } = useRealm();
  const { at } = choice;
  const pick = (sight: Sight) => choose(sight.stack && sight.isOwn ? { stack: sight.stack.stack } : { at: sight.at });
  const near = (from: At) =>
    ranked(
      sightsOf(rules, markers, (place) => distance(place, from) <= NEAR && !isAt(place, from)),
      (sight) => -distance(sight.at, from),
    ).map((sight) => ({ ...sight, away: distance(sight.at, from) }));

  const armies = strongestFirst(home.stacks).map((each) => ofStack(rules, each));

  if (choice.stack !== undefined && !stack) return <Waiting />;
  if (at) {
    const here = sightsOf(rules, markers, (place) => isAt(place, at));
    const lair = markers.lairs.find((each) => isAt(each.at, at))?.lair;
    const back = () => choose({ stack: choice.stack });
    return (
      <>
        <Heading
          title={stack ? `Send ${named(stack.name)} here?` : here.length ? "On this tile" : "Open land"}
          back={back}
        />
        {here.length > 0 && <Standing sights={here} pick={pick} />}
        {stack && (path ? <March stack={stack} to={at} path={path} lair={lair} done={back} /> : <Waiting />)}
        {!stack && here.some(({ kind, isOwn }) => kind !== "territory" && !isOwn) && (
          <SightList
            title="Send an army here"
            sights={armies.filter((each) => each.stack?.threat)}
            pick={(sight) => choose({ stack: sight.stack?.stack, at })}
          />
        )}
        <Land at={at} />
      </>
    );
  }
  if (stack) {
    const places = near(stack.at).filter((sight) => isGoal(sight, stack));
    const pickStack = (number: number | undefined) => choose({ stack: number });
    return (
      <>
        <Heading title={named(stack.name)} back={() => choose({})}>
          {errand(stack)} · threat {amount(stack.threat, 0)}. Pick a tile to send it there.
        </Heading>
        <Errands stack={stack} />
        <Members stack={stack} pick={pickStack} />
        <SightList title="Send it to" sights={places} pick={(sight) => choose({ ...choice, at: sight.at })} />
      </>
    );
  }
  const seat = home.cities[0]?.at;
  return (
    <>
      <Heading title="Your lands">Pick an army to give it orders, or any tile to look at it.</Heading>
      <SightList title="Your armies" sights={armies} pick={pick} />
      {seat && (
        <SightList title="Nearby" sights={near(seat).filter((each) => !(each.stack && each.isOwn))} pick={pick} />
      )}
    </>
  );
}

export function Panel(props: PanelProps) {
  const panel = useRef<HTMLElement>(null);
  const key = JSON.stringify(props.choice);
  // The button that was pressed has gone with the old contents, and would take the keyboard's place with it.
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) panel.current?.focus();
  }, [key]);
  return (
    <aside ref={panel} class="map-panel" aria-label="Orders" tabIndex={-1}>
      <Contents key={key} {...props} />
    </aside>
  );
}
