const FIRST_LOW = 0x20;
const FIRST_HIGH = 0xa1;
const LOW = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const HIGH = "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑";
const WINGDINGS: Record<number, string> = {
  74: "☺",
  111: "☐",
  168: "☐",
  224: "→",
  251: "✗",
  252: "✓",
  253: "☒",
  254: "☑",
};

/** A character of the Symbol font or a dingbat font, whose codes are not Unicode. Other pictures become bullets. */
export function symbolCharacter(font: string, code: number): string {
  const byte = code & 0xff;
  if (/^symbol/i.test(font)) return (byte < FIRST_HIGH ? LOW[byte - FIRST_LOW] : HIGH[byte - FIRST_HIGH]) ?? "";
  return byte === FIRST_LOW ? " " : (WINGDINGS[byte] ?? "•");
}
