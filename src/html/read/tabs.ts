import { closest, type HtmlNode, isNode, textOf } from "../markup/node.ts";

export interface Tabs {
  /** The text of each panel's tab. */
  labels: Map<HtmlNode, string>;
  /** The tabs whose text is now with their panels. */
  moved: Set<HtmlNode>;
}

const PANEL_CLASS = /tab(?:bed|s)?[-_]*(?:pane|content|block|item)/i;
const MAX_LABEL_LENGTH = 80;
const MAX_HOLDER_CHILDREN = 100;
/** How many wrappers can stand between a row of tabs and its panels. */
const MAX_WRAPPERS = 3;

/** Pairs tabs with their panels, since a row of labels above all the panels would not say which is which. */
export function findTabs(nodes: HtmlNode[], root: HtmlNode): Tabs {
  const rows = new Map<HtmlNode | null, HtmlNode[]>();
  for (let index = root.index; index <= root.lastIndex; index++) {
    const tab = nodes[index];
    if (!tab.textLength || tab.textLength > MAX_LABEL_LENGTH || !isTab(tab)) continue;
    const row = closest(tab, ({ textLength }) => textLength > tab.textLength);
    rows.get(row)?.push(tab) ?? rows.set(row, [tab]);
    index = tab.lastIndex;
  }
  const tabs: Tabs = { labels: new Map(), moved: new Set() };
  const byId = new Map(rows.size ? nodes.map((node) => [node.attributes.id, node]) : []);
  for (const [row, members] of rows) {
    const named = members.flatMap((tab) => byId.get(panelIdOf(tab, nodes)) ?? []);
    const panels = new Set(named).size === members.length ? named : row && panelsAfter(row, members, nodes);
    panels?.forEach((panel, position) => {
      if (!panel.textLength || panel.index <= members[position].lastIndex) return;
      tabs.labels.set(panel, textOf(members[position]));
      tabs.moved.add(members[position]);
    });
  }
  return tabs;
}

function isTab({ tag, attributes, parent }: HtmlNode): boolean {
  if (attributes.role === "tab") return true;
  if (tag === "label") return /\btab(?!le)/.test(`${attributes.class} ${parent?.attributes.class}`);
  return (tag === "a" || tag === "button") && (attributes["data-toggle"] ?? attributes["data-bs-toggle"]) === "tab";
}

function panelIdOf(tab: HtmlNode, nodes: HtmlNode[]): string {
  const { attributes } = tab;
  const link = attributes["data-bs-target"] ?? attributes.href ?? nodes[tab.index + 1]?.attributes.href;
  return attributes["aria-controls"] ?? link?.split("#")[1] ?? "";
}

/** The nearest siblings after a row of tabs that are marked as panels, and are as many as the tabs. */
function panelsAfter(row: HtmlNode, tabs: HtmlNode[], nodes: HtmlNode[]): HtmlNode[] | undefined {
  const isPanel = ({ attributes, index }: HtmlNode): boolean =>
    index > tabs[0].lastIndex &&
    !tabs.includes(nodes[index]) &&
    (attributes.role === "tabpanel" || PANEL_CLASS.test(attributes.class ?? ""));
  const after = nodes.slice(row.lastIndex + 1, row.lastIndex + 1 + MAX_WRAPPERS);
  for (const holder of [row, after[0]?.parent, ...after]) {
    if (!holder || holder.children.length > MAX_HOLDER_CHILDREN) continue;
    const panels = holder.children.filter(isNode).filter(isPanel);
    if (panels.length === tabs.length) return panels;
  }
  return undefined;
}
