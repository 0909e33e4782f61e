/** The private-use range holds the bullets of Symbol and Wingdings. */
const BULLET = /^[•◦‣⁃∙·▪▫■□●○◆◇❖►▶▸➢➤➔✓✔✗☐☑☒❑❒★♦\ue000-\uf8ff]$/;
const OTHER_MARKER =
  /^(?:[-–—*o]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})\)|(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})\.|\[\d{1,3}\])$/;
const MAX_MARKER_CHARS = 7;

/** A sign that is never anything but a list's marker. */
export function isBullet(word: string): boolean {
  return word.length === 1 && BULLET.test(word);
}

/** A bullet, or a dash, number or letter that may be one. */
export function isListMarker(word: string): boolean {
  return word.length <= MAX_MARKER_CHARS && (isBullet(word) || OTHER_MARKER.test(word));
}
