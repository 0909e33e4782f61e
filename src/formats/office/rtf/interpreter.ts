import type { Element } from "../../../model/element.ts";
import { enforceLimit, type Limits } from "../../../model/limits.ts";
import { toTimestamp } from "../../../model/metadata.ts";
import { raise } from "../../../model/raise.ts";
import { Asides } from "../common/asides.ts";
import { fieldLink } from "../common/fields.ts";
import { choiceText, type FormChoice, TEXT_FIELD } from "../common/form-choice.ts";
import { outlineRole, styleRole } from "../common/paragraph-role.ts";
import { PARAGRAPH, plainElement, type Role } from "../common/text-element.ts";
import { Fonts } from "./fonts.ts";
import { Story } from "./story.ts";
import type { RtfHandler } from "./tokenize.ts";
import { CHARACTERS, CHOICE_PARTS, DESTINATIONS, type Destination, TIME_PARTS } from "./vocabulary.ts";

const MAC_ROMAN = 10000;
const WORD_ART = "gtextUNICODE";
const STORIES = new Set<Destination>(["textBox", "note", "comment", "header", "footer"]);
const PLAIN_CHARACTERS = {
  bold: false,
  italic: false,
  isRaised: false,
  isHidden: false,
  isDeleted: false,
  font: undefined,
};
const PLAIN_PARAGRAPH = { style: 0, outline: undefined, listDepth: 0, isInTable: false };

/** What a group inherits, and what its closing brace restores. */
interface Group {
  destination: Destination;
  story: Story;
  /** Collects the text of a field's instruction, a property or a style's name. */
  label: { name: string; text: string; time: number[] };
  /** How many characters stand in for each `\u`. */
  fallbackLength: number;
  font: number | undefined;
  bold: boolean;
  italic: boolean;
  isRaised: boolean;
  isHidden: boolean;
  isDeleted: boolean;
  href: string | undefined;
  style: number;
  outline: number | undefined;
  listDepth: number;
  isInTable: boolean;
}

function blankChoice(): FormChoice {
  return { type: TEXT_FIELD, result: 0, defaultResult: 0, options: [] };
}

export class Interpreter implements RtfHandler {
  readonly properties: [string, string | undefined][] = [];
  private readonly limits: Limits;
  private readonly asides = new Asides();
  private readonly fonts = new Fonts();
  private readonly roles = new Map<number, Role | undefined>();
  private readonly outer: Group[] = [];
  private group: Group;
  /** Held until a control word, since a character of two bytes arrives in two pieces. */
  private pending = "";
  private fallbackLeft = 0;
  private lastWord = "";
  private shapeProperty = "";
  private choice = blankChoice();

  constructor(limits: Limits) {
    this.limits = limits;
    this.group = {
      destination: "body",
      story: new Story(limits),
      label: { name: "", text: "", time: [] },
      fallbackLength: 1,
      href: undefined,
      ...PLAIN_CHARACTERS,
      ...PLAIN_PARAGRAPH,
    };
  }

  finish(): Element[] {
    return this.asides.around(this.group.story.finish());
  }

  openGroup(): void {
    this.flush();
    enforceLimit(this.limits, "maxMarkupDepth", this.outer.push(this.group), "The nesting of RTF groups");
    this.group = { ...this.group };
    // `\upr` holds its content twice: in the code page, then under `\ud` in Unicode.
    if (this.lastWord === "upr") this.group.destination = "skipped";
    this.lastWord = "";
  }

  closeGroup(): boolean {
    this.flush();
    const closed = this.group;
    const parent = this.outer.pop() ?? closed;
    if (closed.story !== parent.story || this.outer.length === 0) this.endParagraph();
    this.group = parent;
    if (closed.story !== parent.story) this.endStory(closed.destination, closed.story.finish());
    else if (closed.label !== parent.label) this.endLabel(closed);
    return this.outer.length > 0;
  }

  bytes(text: string): void {
    if (this.group.destination === "skipped") return;
    this.pending += text.slice(this.fallbackLeft);
    this.fallbackLeft = Math.max(0, this.fallbackLeft - text.length);
  }

  control(word: string, value: number | undefined): void {
    if (this.group.destination === "skipped") return;
    this.flush();
    // An unknown group after `\*` is to be skipped.
    const destination = DESTINATIONS.get(word) ?? (this.lastWord === "*" && word !== "ud" ? "skipped" : undefined);
    this.lastWord = word;
    const character = CHARACTERS.get(word);
    if (destination) this.enter(destination, word);
    else if (character) this.write(character);
    else if (word === "u") {
      this.write(String.fromCharCode(value ?? 0));
      this.fallbackLeft = this.group.fallbackLength;
    } else if (!this.format(word, value ?? 1)) this.structure(word, value ?? 0);
  }

  private enter(destination: Destination, word: string): void {
    this.group.destination = destination;
    if (STORIES.has(destination)) Object.assign(this.group, PLAIN_PARAGRAPH, { story: new Story(this.limits) });
    else this.group.label = { name: word, text: "", time: [] };
  }

  private format(word: string, value: number): boolean {
    const { group } = this;
    if (word === "b") group.bold = value !== 0;
    else if (word === "i") group.italic = value !== 0;
    else if (word === "super" || word === "nosupersub") group.isRaised = word === "super";
    else if (word === "v") group.isHidden = value !== 0;
    else if (word === "deleted") group.isDeleted = value !== 0;
    else if (word === "f") group.font = value;
    else if (word === "uc") group.fallbackLength = Math.max(0, value);
    else if (word === "plain") Object.assign(group, PLAIN_CHARACTERS);
    else if (word === "pard") Object.assign(group, PLAIN_PARAGRAPH);
    else if (word === "s") group.style = value;
    else if (word === "outlinelevel") group.outline = value;
    else if (word === "ilvl") group.listDepth = value & 0xf;
    else if (word === "intbl") group.isInTable = true;
    else if (word === "fcharset") this.fonts.entry(group.font ?? 0).charset = value;
    else if (word === "ansicpg") this.fonts.codePage = value;
    else if (word === "mac") this.fonts.codePage = MAC_ROMAN;
    else if (word === "deff") this.fonts.defaultFont = value;
    else return false;
    return true;
  }

  private structure(word: string, value: number): void {
    const { destination, story, label, isInTable } = this.group;
    if (destination === "property" && TIME_PARTS.includes(word)) label.time[TIME_PARTS.indexOf(word)] = value;
    const choicePart = destination === "formField" && CHOICE_PARTS.get(word);
    if (choicePart) this.choice[choicePart] = value;
    if (destination !== "body" && !STORIES.has(destination)) return;
    if (word === "par" || word === "sect" || word === "page") this.endParagraph(isInTable);
    else if (word === "cell") this.endParagraph(true);
    story.describeRow(word, value);
  }

  private flush(): void {
    this.fallbackLeft = 0;
    if (!this.pending) return;
    const { destination, font } = this.group;
    if (destination === "fonts") this.fonts.entry(font ?? 0).name += this.pending;
    else this.write(this.fonts.decode(this.pending, font));
    this.pending = "";
  }

  private write(text: string): void {
    const { destination, story, label, bold, italic, href, isRaised, isHidden, isDeleted } = this.group;
    if (destination === "marker") story.marker += text;
    else if (destination === "styles") this.nameStyle(text);
    else if (destination !== "body" && !STORIES.has(destination)) label.text += text;
    else if (!isHidden && !isDeleted) story.runs.push({ text: isRaised ? raise(text) : text, bold, italic, href });
  }

  /** A semicolon ends each name in the style sheet. */
  private nameStyle(text: string): void {
    const { label, style, outline } = this.group;
    label.text += text;
    if (!text.includes(";")) return;
    if (style !== 0) this.roles.set(style, styleRole(label.text.split(/[,;]/)[0].trim()) ?? outlineRole(outline));
    label.text = "";
  }

  private endParagraph(isInTable = false): void {
    const { story, style, outline, listDepth } = this.group;
    story.endParagraph(this.roles.get(style) ?? outlineRole(outline), listDepth, isInTable);
  }

  private endStory(destination: Destination, content: Element[]): void {
    if (destination === "textBox") this.group.story.anchored.push(content);
    else if (destination === "comment") this.asides.addComment(content);
    else if (destination !== "note")
      this.asides.addMargin(destination === "header" ? "PAGE_HEADER" : "PAGE_FOOTER", content);
    else if (!this.group.isDeleted) this.write(this.asides.addNote(content));
  }

  /** The state is inside the field's instruction, where `write` would not show it. */
  private endChoice(): void {
    const { story, isHidden, isDeleted } = this.group;
    if (!isHidden && !isDeleted) story.runs.push({ text: choiceText(this.choice) });
    this.choice = blankChoice();
  }

  private endLabel({ destination, label: { name, text, time } }: Group): void {
    // The field's result is the instruction's sibling, so it inherits the link from the field's group.
    if (destination === "instruction") this.group.href = fieldLink(text) ?? this.group.href;
    if (name === "ffl") this.choice.options.push(text);
    if (name === "formfield") this.endChoice();
    if (name === "sn") this.shapeProperty = text.trim();
    if (name === "sv" && this.shapeProperty === WORD_ART) this.group.story.anchored.push(plainElement(PARAGRAPH, text));
    if (destination !== "property") return;
    const [year, month, day, hour = 0, minute = 0, second = 0] = time;
    this.properties.push([
      name,
      year ? toTimestamp(new Date(Date.UTC(year, month - 1, day, hour, minute, second))) : text,
    ]);
  }
}
