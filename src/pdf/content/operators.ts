import { loadFont } from "../fonts/load-font.ts";
import { CLOSE, type Lexer, NAME, packKeyword } from "../lexer.ts";
import { IDENTITY, multiply } from "../matrix.ts";
import { asArray, asDict, asList, asName, asNumber } from "../values.ts";
import { colorOf } from "./color.ts";
import { skipInlineImage } from "./inline-image.ts";
import type { Interpreter } from "./interpreter.ts";
import { CONTROL, CURVE, LINE, MOVE } from "./path.ts";

type Action = (page: Interpreter, operands: Float64Array) => void;

interface Operator {
  /** 0 also for an operator that takes any number of operands. */
  arity: number;
  run: Action;
}

function takes(arity: number, run: Action): Operator {
  return { arity, run };
}

function paints(fills: boolean, strokes: boolean, closes = false): Operator {
  return takes(0, (page) => {
    if (closes) page.path.close();
    page.paintPath(fills, strokes);
  });
}

function curves(pointCount: number): Operator {
  return takes(pointCount * 2, ({ path, state }, operands) => {
    const last = 2 * (pointCount - 1);
    for (let x = 0; x <= last; x += 2) path.add(x < last ? CONTROL : CURVE, operands[x], operands[x + 1], state.matrix);
  });
}

function setsDeviceColor(components: number): Operator {
  return takes(components, ({ state, lexer }) => {
    state.fillSpace = "device";
    state.fillColor = colorOf(lexer, false);
  });
}

const setsColor = takes(0, ({ state, lexer }) => {
  state.fillColor = colorOf(lexer, state.fillSpace === "ink");
});

const setsPlainStroke = takes(0, ({ state }) => {
  state.isStrokePatterned = false;
});

const clips = takes(0, (page) => {
  page.clipsPath = true;
});

const beginsMark = takes(0, (page) => page.beginMark());

function setsText(field: "characterSpacing" | "wordSpacing" | "leading" | "rise" | "renderMode"): Operator {
  return takes(1, ({ state }, operands) => {
    state[field] = operands[0];
  });
}

function showOnNextLine(page: Interpreter, operand: number): void {
  page.cursor.moveLine(0, -page.state.leading);
  page.showText(operand);
}

const STATE_OPERATORS: Record<string, Operator> = {
  q: takes(0, (page) => page.save()),
  Q: takes(0, (page) => page.restore()),
  cm: takes(6, ({ state }, operands) => {
    state.matrix = multiply(operands, state.matrix);
  }),
  gs: takes(1, ({ state, resources, lexer }) => {
    const parameters = asDict(resources.get("ExtGState", lexer.stringAt(0)));
    state.fillOpacity = asNumber(parameters?.get("ca")) ?? state.fillOpacity;
    state.strokeOpacity = asNumber(parameters?.get("CA")) ?? state.strokeOpacity;
    if (parameters?.has("BM"))
      state.isBlended = !/^(?:Normal|Compatible)$/.test(asName(asList(parameters.getArray("BM"))[0]) ?? "Normal");
    if (parameters?.has("SMask")) state.isMasked = asName(parameters.get("SMask")) !== "None";
    state.lineWidth = asNumber(parameters?.get("LW")) ?? state.lineWidth;
    if (parameters?.has("D")) state.isDashed = asArray(asArray(parameters.getArray("D"))[0]).length > 0;
    const [font, size] = asArray(parameters?.getArray("Font"));
    if (!font) return;
    state.font = loadFont(asDict(font));
    state.fontSize = asNumber(size) ?? state.fontSize;
  }),
  w: takes(1, ({ state }, operands) => {
    state.lineWidth = operands[0];
  }),
  d: takes(0, ({ state, lexer }) => {
    state.isDashed = lexer.kinds[1] !== CLOSE;
  }),
  SCN: takes(0, ({ state, lexer }) => {
    state.isStrokePatterned = lexer.count > 0 && lexer.kinds[lexer.count - 1] === NAME;
  }),
  G: setsPlainStroke,
  RG: setsPlainStroke,
  K: setsPlainStroke,
  CS: setsPlainStroke,
  g: setsDeviceColor(1),
  rg: setsDeviceColor(3),
  k: setsDeviceColor(4),
  cs: takes(1, ({ state, resources, lexer }) => {
    state.fillSpace = resources.colorSpace(lexer.stringAt(0));
    state.fillColor = 0;
  }),
  sc: setsColor,
  scn: setsColor,
};

const PATH_OPERATORS: Record<string, Operator> = {
  m: takes(2, ({ path, state }, operands) => path.add(MOVE, operands[0], operands[1], state.matrix)),
  l: takes(2, ({ path, state }, operands) => path.add(LINE, operands[0], operands[1], state.matrix)),
  c: curves(3),
  v: curves(2),
  y: curves(2),
  h: takes(0, ({ path }) => path.close()),
  re: takes(4, ({ path, state }, box) => path.addRectangle(box[0], box[1], box[2], box[3], state.matrix)),
  S: paints(false, true),
  s: paints(false, true, true),
  f: paints(true, false),
  F: paints(true, false),
  "f*": paints(true, false),
  B: paints(true, true),
  "B*": paints(true, true),
  b: paints(true, true, true),
  "b*": paints(true, true, true),
  n: paints(false, false),
  W: clips,
  "W*": clips,
};

const TEXT_OPERATORS: Record<string, Operator> = {
  BT: takes(0, ({ cursor }) => cursor.setMatrix(IDENTITY)),
  Tm: takes(6, ({ cursor }, operands) => cursor.setMatrix(operands)),
  Td: takes(2, ({ cursor }, operands) => cursor.moveLine(operands[0], operands[1])),
  TD: takes(2, ({ cursor, state }, operands) => {
    state.leading = -operands[1];
    cursor.moveLine(operands[0], operands[1]);
  }),
  "T*": takes(0, ({ cursor, state }) => cursor.moveLine(0, -state.leading)),
  Tf: takes(2, ({ state, resources, lexer }, operands) => {
    state.fontSize = operands[1];
    state.font = resources.font(lexer.stringAt(0));
  }),
  Tc: setsText("characterSpacing"),
  Tw: setsText("wordSpacing"),
  TL: setsText("leading"),
  Ts: setsText("rise"),
  Tr: setsText("renderMode"),
  Tz: takes(1, ({ state }, operands) => {
    state.horizontalScale = operands[0] / 100;
  }),
  Tj: takes(1, (page) => page.showText(0)),
  TJ: takes(0, (page) => page.showText(0)),
  "'": takes(1, (page) => showOnNextLine(page, 0)),
  '"': takes(3, (page, operands) => {
    page.state.wordSpacing = operands[0];
    page.state.characterSpacing = operands[1];
    showOnNextLine(page, 2);
  }),
};

const OBJECT_OPERATORS: Record<string, Operator> = {
  Do: takes(1, (page) => page.drawXObject(page.resources.entry("XObject", page.lexer.stringAt(0)))),
  BI: takes(0, (page) => {
    skipInlineImage(page.lexer);
    page.drawImage();
  }),
  sh: takes(0, (page) => page.drawShading()),
  BMC: beginsMark,
  BDC: beginsMark,
  EMC: takes(0, ({ marks }) => marks.end()),
};

/** These change nothing that is extracted. */
const IGNORED = "ET J j M ri i SC MP DP BX EX".split(" ");
const ignored = takes(0, () => {});

const OPERATORS = new Map(
  [
    ...Object.entries({ ...STATE_OPERATORS, ...PATH_OPERATORS, ...TEXT_OPERATORS, ...OBJECT_OPERATORS }),
    ...IGNORED.map((keyword) => [keyword, ignored] as const),
  ].map(([keyword, operator]) => [packKeyword(keyword), operator]),
);

const MAX_JOINED_LENGTH = 6;

export function findOperator(packed: number, lexer: Lexer): Operator | undefined {
  return OPERATORS.get(packed) ?? splitJoinedOperators(lexer);
}

/** Some writers leave out the space between two operators, as in `ETQ`. */
function splitJoinedOperators(lexer: Lexer): Operator | undefined {
  if (lexer.position - lexer.keywordStart > MAX_JOINED_LENGTH) return undefined;
  const { keyword } = lexer;
  const find = (part: string): Operator | undefined => (part.length > 3 ? undefined : OPERATORS.get(packKeyword(part)));
  for (let length = keyword.length - 1; length > 0; length--) {
    const first = find(keyword.slice(0, length));
    if (!first || !find(keyword.slice(length))) continue;
    lexer.position = lexer.keywordStart + length;
    return first;
  }
  return undefined;
}
