const FIRST_NAMED_ID = 0x8000;
const MULTIPLE = 0x1000;
const GUID_BYTES = 16;

export const UNICODE_TYPE = 0x1f;
export const OBJECT_TYPE = 0x0d;
const SIZED_TYPES = new Set([0x1e, UNICODE_TYPE, 0x102, OBJECT_TYPE]);
/** Any other takes four bytes. */
const WIDE_TYPES: Record<number, number> = { 5: 8, 6: 8, 7: 8, 20: 8, 64: 8, 72: GUID_BYTES };

export interface Property {
  type: number;
  data: Buffer;
}

/** A list of MAPI properties as MS-OXTNEF writes it: the first value of each, by id. */
export function readProperties(list: Buffer): Map<number, Property> {
  let at = 0;
  function take(length: number): Buffer {
    if (at + length > list.length) throw new Error("a property runs past its end");
    const data = list.subarray(at, at + length);
    at += Math.ceil(length / 4) * 4;
    return data;
  }
  const number = (): number => take(4).readUInt32LE();

  const properties = new Map<number, Property>();
  for (let count = number(); count > 0; count--) {
    const tag = number();
    const [id, type] = [tag >>> 16, tag & 0xffff & ~MULTIPLE];
    if (id >= FIRST_NAMED_ID) {
      take(GUID_BYTES);
      take(number() === 0 ? 4 : number());
    }
    const isSized = SIZED_TYPES.has(type);
    for (let values = isSized || tag & MULTIPLE ? number() : 1; values > 0; values--) {
      const data = take(isSized ? number() : (WIDE_TYPES[type] ?? 4));
      if (!properties.has(id)) properties.set(id, { type, data });
    }
  }
  return properties;
}
