import { stream } from "./pdf.ts";

const hex = (value: number, bytes: number) => value.toString(16).padStart(bytes * 2, "0");
const segment = (marker: string, body: string) => marker + hex(body.length / 2 + 2, 2) + body;

/**
 * An image object that holds a mid-grey JPEG 2000 picture of two square tiles, each in `parts` parts. Its index of tile
 * parts lists one for each tile, whatever their number.
 */
export function greyJpeg2000({ side = 32, parts = 1 } = {}) {
  const sizes = [2 * side, side, 0, 0, side, side, 0, 0].map((value) => hex(value, 4)).join("");
  const emptyPart = (tile: number, part: number) =>
    `${segment("ff90", hex(tile, 2) + hex(part ? 14 : 15, 4) + hex(part, 1) + hex(0, 1))}ff93${part ? "" : "00"}`;
  const codestream = [
    "ff4f",
    segment("ff51", `0000${sizes}0001070101`),
    segment("ff52", "00000001000004040001"),
    segment("ff5c", "4040"),
    segment("ff55", `0040${hex(15, 4).repeat(2)}`),
    ...[0, 1].flatMap((tile) => Array.from({ length: parts }, (_, part) => emptyPart(tile, part))),
    "ffd9",
  ];
  return stream(
    Buffer.from(codestream.join(""), "hex").toString("latin1"),
    `/Subtype /Image /Width ${2 * side} /Height ${side} /ColorSpace /DeviceGray /Filter /JPXDecode`,
  );
}
