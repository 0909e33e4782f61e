const LEVEL = "0123456789+-−";
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻";

/** A superscript number in Unicode, so that 10⁶ does not read as 106. Other superscripts stay as they are. */
export function raise(text: string): string {
  return /^[\d+\-−, ]+$/.test(text) ? Array.from(text, (sign) => RAISED[LEVEL.indexOf(sign)] ?? sign).join("") : text;
}
