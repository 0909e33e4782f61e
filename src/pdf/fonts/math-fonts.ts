import type { MathFace } from "../../model/page-content.ts";
import { textOfName } from "./glyph-names.ts";

/** By the names of the families that TeX, word processors and browsers set mathematics in. The first match holds. */
const FACES: [name: RegExp, face: MathFace][] = [
  [/^(?:cm|lm|eu|r?tx|r?px|ntx|npx|mt2?|bl)ex|Math-?Ex|-M-Ex|-Extension|^esint/i, "extension"],
  [/^(?:msbm|bbm|bbold|dsrom|[tp]xsyb)|MathDesignSymbolA|-M-Syb|Blackboard/i, "blackboard"],
  [/^euf[mb]|Math.*Fraktur/i, "fraktur"],
  [
    /^(?:cmb?sy|eus[mb]|rsfs|[tp]xb?sys?$|mt2?sy)|Math-?Sy|MathDesign.*-Symbol|-M-Sy-|Math(?:Calligraphy|Script)/i,
    "script",
  ],
  [/^(?:cmmi|eur[mb]|r?[tp]xb?mi|n[tp]xb?mi|r?mt2?mi|NewTXB?MI|NewPXB?MI)|Math-?Italic|MathMI|-M-.*Italic/i, "italic"],
  [/^(?:msam|stmary|lasy|wasy|[tp]xb?sy[ac]|MnSymbol)/i, "signs"],
  [/-M-|Math(?!ematica|Design.*OT1|Jax_(?:Main|Sans|Type))/, "signs"],
  [/^(?:Symbol|OpenSymbol|StandardSym|MT-?Extra|Euclid)/, "shared"],
];

export function mathFaceOf(name: string): MathFace | undefined {
  return FACES.find(([pattern]) => pattern.test(name))?.[1];
}

/** TeX takes bullets and note marks from its mathematical fonts. */
const PROSE_SIGNS = /^[•†‡§¶∗⋆©®™✓□■▶►▷♣♠♢♡◯]$/u;
const SHARED_SIGNS = /^[=+<>\p{sc=Greek}\u2200-\u2218\u221a-\u22ff\u239b-\u23ae]$/u;

export function isMathematical(text: string, face: MathFace | undefined): boolean {
  if (face === undefined) return text.length === 2 && /[\u{1d400}-\u{1d7ff}]/u.test(text);
  return !PROSE_SIGNS.test(text) && (face !== "shared" || SHARED_SIGNS.test(text));
}

/** Glyph names of TeX's fonts that Adobe's list lacks, or gives another meaning. */
const NAMES = new Map(
  Object.entries({
    ...{
      mapsto: "↦",
      negationslash: "\u0338",
      nequal: "≠",
      simequal: "≅",
      barex: "∣",
      bardblex: "∥",
      arrowhookleft: "↪",
      arrowhookright: "↩",
    },
    ...{ hat: "\u0302", tilde: "\u0303", vextendsingle: "∣", vextenddouble: "∥", radicallow: "√", radicalbt: "√" },
    ...{
      floorleft: "⌊",
      floorright: "⌋",
      ceilingleft: "⌈",
      ceilingright: "⌉",
      angbracketleft: "⟨",
      angbracketright: "⟩",
    },
    ...{
      union: "⋃",
      intersection: "⋂",
      logicaland: "⋀",
      logicalor: "⋁",
      unionsq: "⨆",
      unionmulti: "⨄",
      coproduct: "∐",
    },
    ...{ circleplus: "⨁", circlemultiply: "⨂", circledot: "⨀", contintegral: "∮", summation: "∑", product: "∏" },
    ...{
      integral: "∫",
      iinteg: "∬",
      iiinteg: "∭",
      radical: "√",
      parenleft: "(",
      parenright: ")",
      bracketleft: "[",
      bracketright: "]",
    },
    ...{ braceleft: "{", braceright: "}", slash: "/", backslash: "\\" },
  }),
);
/** The same at the ordinary size. */
const UNLISTED = new Map(
  `turnstileleft⊢ turnstileright⊣ unionsq⊔ intersectionsq⊓ unionmulti⊎ circledot⊙ circleminus⊖ circledivide⊘ triangleleft◁
  triangleright▷ triangle△ triangleinv▽ subsetsqequal⊑ supersetsqequal⊒ lessmuch≪ greatermuch≫ similarequal≃ precedesequal⪯
  followsequal⪰ follows≻ equivasymptotic≍ owner∋ latticetop⊤ bardbl∥ prime′ star⋆ lscriptℓ epsilon1ϵ rho1ϱ pi1ϖ vector\u20d7
  diamondmath⋄ wreathproduct≀ arrownortheast↗ arrowsoutheast↘ arrownorthwest↖ arrowsouthwest↙ arrowbothv↕ planckover2pi1ℏ
  lessorequalslant⩽ greaterorequalslant⩾ lessorsimilar≲ greaterorsimilar≳ defines≜ subsetnoteql⊊ square□ squaresolid■ colonequal≔
  bracehtipupleft︸ bracehtipupright︸ bracehtipdownleft︷ bracehtipdownright︷`
    .split(/\s+/)
    .map((entry) => [entry.slice(0, -1), entry.slice(-1)]),
);
const SIZED_NAME = /^(.+?)([bB]igg?|text|display|wide(?:r|st)?)\d?$/;
const OWN_NAMES = /^(?:mapsto|negationslash|nequal|simequal|arrowhook|vextend|bar(?:dbl)?ex|radical(?:low|bt))/;

/** The signs that are built of pieces, in Adobe's private codes from U+F8EB on, as Unicode has them. */
const PIECES = "⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭";
const FIRST_PIECE = 0xf8eb;
/** STIX keeps its calligraphic capitals in private codes. */
const STIX_SCRIPT_A = 0xe22d;

/** What a glyph of a mathematical font means, where its name tells better than `text`. */
export function mathText(name: string, text: string | undefined): string | undefined {
  const sized = SIZED_NAME.exec(name)?.[1] ?? (OWN_NAMES.test(name) ? name : "");
  const code = text?.charCodeAt(0) ?? 0;
  if (code >= STIX_SCRIPT_A && code < STIX_SCRIPT_A + 26) return String.fromCharCode(0x41 + code - STIX_SCRIPT_A);
  return (
    NAMES.get(sized) ??
    /^([A-Z])(?:bbb|cal|scr)$/.exec(name)?.[1] ??
    PIECES[code - FIRST_PIECE] ??
    text ??
    UNLISTED.get(name) ??
    NAMES.get(name) ??
    negated(name)
  );
}

/** Such as `nelement` and `notapproxequal`. */
function negated(name: string): string | undefined {
  const plain = /^n(?:ot)?([a-z]{4,})$/.exec(name)?.[1] ?? "";
  const sign = plain && (UNLISTED.get(plain) ?? textOfName(plain, false));
  return sign ? `${sign}\u0338`.normalize("NFC") : undefined;
}

/** In ems, those of Computer Modern, which other families keep close to. */
const DEPTHS: Record<string, number> = { big: 1.2, Big: 1.8, bigg: 2.4, Bigg: 3, text: 1, display: 1.4 };
const INTEGRAL_DEPTHS: Record<string, number> = { text: 1.11, display: 2.22 };
const PIECE_DEPTHS: [pieces: string, depth: number][] = [
  ["⎛⎝⎡⎣⎞⎠⎤⎦⎨⎬√", 1.8],
  ["⎧⎩⎫⎭", 0.9],
  ["⎜⎟⎢⎥∣∥", 0.6],
  ["⎪", 0.3],
];

/** How far a glyph of an extension font hangs below its origin, in ems. 0 for one that stands on it. */
export function depthOf(name: string, text: string): number {
  const size = SIZED_NAME.exec(name)?.[2] ?? "";
  const sized = (/integ/.test(name) ? INTEGRAL_DEPTHS : DEPTHS)[size];
  return sized ?? PIECE_DEPTHS.find(([pieces]) => pieces.includes(text))?.[1] ?? 0;
}
