/** The progression tree: a column for each tier, and a line from each node to those that it leads to. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../../look/hooks";
import type { IconName } from "../../look/icon-names";
import { byWords, Icon } from "../../look/icons";
import { entry, grouped, sum } from "../../look/lists";
import { amount, capital, counted, listed } from "../../look/words";
import { useView, type Views } from "../api/realm";
import { Figure, Meter } from "../controls/Figure";
import { Order } from "../controls/Order";
import { Await, Dialog, Medal, Title } from "../controls/parts";
import { labelOf, useRealm } from "../shell/session";
import { traitIcon } from "../unit/sheet";
import "./research.css";

type Tree = Views["progression"];
type Node = Tree["nodes"][number];

const NODE_ICONS = {
  wheat: "irrigation crop",
  "stone-wall": "masonry",
  "horse-head": "horse",
  "two-coins": "coin bank",
  "quill-ink": "writing",
  "three-friends": "census",
  "rally-the-troops": "warband cohort",
  "barracks-tent": "camp",
  chariot: "wheel",
  anvil: "craft temper",
  "boot-prints": "road",
  elephant: "beast",
  "poison-bottle": "alchemy",
  "water-drop": "aqueduct",
  "magic-swirl": "warding",
} as const;

const nodeIcon = (node: string): IconName => byWords(NODE_ICONS, node) ?? traitIcon(node);

const stateWords = ({ state, turns }: Node) =>
  state === "known"
    ? "Known"
    : `${state === "studying" ? "Studying · " : ""}${turns ? counted(turns, "turn") : "Never"}`;

/** Each tier is ordered by where its nodes' requirements stand, so that few lines cross. */
function tiersOf(nodes: Node[]): Node[][] {
  const heights = new Map<string, number>();
  const byTier = [...grouped(nodes, ({ tier }) => tier)].sort(([a], [b]) => a - b);
  return byTier.map(([, tier]) => {
    const pull = ({ requires }: Node) => sum(requires.map((id) => heights.get(id) ?? 0)) / (requires.length || 1);
    const sorted = [...tier].sort((a, b) => pull(a) - pull(b));
    for (const [at, { node }] of sorted.entries()) heights.set(node, (at + 0.5) / sorted.length);
    return sorted;
  });
}

function Lines({ nodes, frame, lit }: { nodes: Node[]; frame: RefObject<HTMLElement>; lit?: string }) {
  const { width, height } = useSize(frame);
  const [lines, setLines] = useState<{ from: string; to: string; path: string }[]>([]);
  useLayoutEffect(() => {
    const buttons = new Map([...(frame.current?.querySelectorAll("button") ?? [])].map((each) => [each.name, each]));
    const point = (node: string, across: number) => {
      const { offsetLeft = 0, offsetTop = 0, offsetWidth = 0, offsetHeight = 0 } = buttons.get(node) ?? {};
      return [offsetLeft + across * offsetWidth, offsetTop + offsetHeight / 2] as const;
    };
    const line = (from: string, to: string) => {
      const [[x, y], [toX, toY]] = [point(from, 1), point(to, 0)];
      return { from, to, path: `M${x} ${y}C${x + 24} ${y} ${toX - 24} ${toY} ${toX} ${toY}` };
    };
    setLines(nodes.flatMap(({ node, requires }) => requires.map((from) => line(from, node))));
  }, [nodes, width, height]);
  const isKnown = (id: string) => nodes.some(({ node, state }) => node === id && state === "known");
  return (
    <svg aria-hidden="true">
      {lines.map(({ from, to, path }) => (
        <path key={path} d={path} class={lit === from || lit === to ? "lit" : isKnown(from) ? "known" : undefined} />
      ))}
    </svg>
  );
}

function Details({ node, tree, close }: { node: Node; tree: Tree; close(): void }) {
  const { rules } = useRealm();
  const wanting = tree.nodes.filter((each) => node.requires.includes(each.node) && each.state !== "known");
  const first = listed(wanting.map((each) => labelOf(rules.nodes, each.node)));
  return (
    <Dialog title={labelOf(rules.nodes, node.node)} close={close}>
      <div class="row nowrap">
        <Medal icon={nodeIcon(node.node)} large />
        <p class="words">
          {entry(rules.nodes, node.node)?.description}
          <small>
            {amount(node.cost)} research · {stateWords(node)}
            {first && `. ${first} will be studied first.`}
          </small>
        </p>
      </div>
      <ul>
        {node.changes.map((change) => (
          <li key={change} class="row nowrap">
            <Icon name="upgrade" colour="var(--side-green)" /> {capital(change)}
          </li>
        ))}
      </ul>
      {node.state !== "known" && (
        <Order look="primary" gives={{ command: "research", node: node.node }} after={close}>
          Study it
        </Order>
      )}
    </Dialog>
  );
}

function Branches({ tree }: { tree: Tree }) {
  const { rules } = useRealm();
  const frame = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<string>();
  const [lit, setLit] = useState<string>();
  const opened = tree.nodes.find(({ node }) => node === open);
  const leaf = (node: Node) => (
    <li key={node.node}>
      <button
        type="button"
        name={node.node}
        class={`${node.state} ${tree.goal === node.node ? "goal" : ""}`}
        onClick={() => setOpen(node.node)}
        onMouseEnter={() => setLit(node.node)}
        onFocus={() => setLit(node.node)}
      >
        <Icon name={nodeIcon(node.node)} />
        <span class="words">
          {labelOf(rules.nodes, node.node)}{" "}
          <small>
            {node.state !== "open" && node.state !== "studying" && (
              <Icon name={node.state === "known" ? "check-mark" : "padlock"} />
            )}{" "}
            {tree.goal === node.node && node.state === "locked" && "Goal · "}
            {stateWords(node)}
          </small>
          {node.state === "studying" && <Meter label="Studied" value={tree.points} most={node.cost} />}
          {node.state === "open" && <small class="good">{capital(node.changes[0] ?? "")}</small>}
        </span>
      </button>
    </li>
  );
  return (
    <div class="scrolls">
      <div class="tree" ref={frame}>
        <Lines nodes={tree.nodes} frame={frame} lit={lit} />
        {tiersOf(tree.nodes).map((tier, at) => (
          <ul key={tier[0]?.tier} aria-label={`Tier ${at + 1}`}>
            {tier.map(leaf)}
          </ul>
        ))}
      </div>
      {opened && <Details node={opened} tree={tree} close={() => setOpen(undefined)} />}
    </div>
  );
}

export function Research() {
  const asked = useView("progression", {});
  const about = asked.data && (
    <>
      <Figure title="Research a turn" of={asked.data.rate} /> a turn. Pick any goal, and what it needs is studied first.
    </>
  );
  return (
    <>
      <Title title="Progression" icon="open-book" about={about} />
      <Await asked={asked}>{(tree) => <Branches tree={tree} />}</Await>
    </>
  );
}
