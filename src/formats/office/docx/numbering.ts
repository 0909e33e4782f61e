import { styleOfSample } from "../../../model/number-style.ts";
import { ListCounter, type ListLevel, type ListPosition } from "../common/list-counter.ts";
import { symbolText } from "../common/symbol-font.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { fontOf, settingOf, toggleOf } from "./styles.ts";

interface List {
  levels: ListLevel[];
  counter: ListCounter;
}

/** Numbers the list items of a document, in the order in which they are asked for. */
export class Numbering {
  private readonly instances: Map<string | undefined, XmlNode>;
  private readonly definitions: Map<string | undefined, XmlNode>;
  private readonly lists = new Map<string, List | undefined>();
  /** Instances of one definition count on from one another, unless they override the start. */
  private readonly counters = new Map<XmlNode, ListCounter>();

  constructor(root: XmlNode | undefined) {
    const definitions = root?.children("abstractNum") ?? [];
    const byStyle = new Map(definitions.map((node) => [settingOf(node, "styleLink"), node]));
    this.instances = new Map(root?.children("num").map((node) => [node.attr("numId"), node]));
    this.definitions = new Map(
      definitions.map((node) => [
        node.attr("abstractNumId"),
        byStyle.get(settingOf(node, "numStyleLink") ?? "") ?? node,
      ]),
    );
  }

  next(id: string | undefined, depth = 0): ListPosition | undefined {
    if (id === undefined) return undefined;
    if (!this.lists.has(id)) this.lists.set(id, this.startList(id));
    const list = this.lists.get(id);
    return list?.counter.next(list.levels, depth);
  }

  private startList(id: string): List | undefined {
    const instance = this.instances.get(id);
    const definition = this.definitions.get(settingOf(instance, "abstractNumId"));
    if (!instance || !definition) return undefined;
    const counter = this.counters.get(definition) ?? new ListCounter();
    this.counters.set(definition, counter);
    const levels: ListLevel[] = [];
    for (const node of definition.findAll("lvl").concat(instance.findAll("lvl"))) {
      levels[node.number("ilvl") ?? 0] = readLevel(node);
    }
    for (const override of instance.children("lvlOverride")) {
      const depth = override.number("ilvl") ?? 0;
      const start = override.child("startOverride")?.number("val");
      if (start === undefined || !levels[depth]) continue;
      levels[depth].start = start;
      counter.restart(depth, start);
    }
    return { levels, counter };
  }
}

function readLevel(node: XmlNode): ListLevel {
  const format = node.find("numFmt");
  const sample = format?.attr("format");
  const style = sample ? styleOfSample(sample) : (format?.attr("val") ?? "decimal");
  const template = settingOf(node, "lvlText") ?? "";
  return {
    style,
    start: node.child("start")?.number("val") ?? 1,
    template: style === "bullet" ? symbolText(fontOf(node.child("rPr")), template) : template,
    isLegal: toggleOf(node, "isLgl"),
    restartedBy: node.child("lvlRestart")?.number("val"),
  };
}
