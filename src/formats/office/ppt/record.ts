const HEADER_BYTES = 8;

export const RECORD = {
  slideAtom: 1007,
  slideReference: 1011,
  drawing: 1036,
  placeholder: 3011,
  textReference: 3998,
  textHeader: 3999,
  wideText: 4000,
  textStyle: 4001,
  narrowText: 4008,
  string: 4026,
  slideList: 4080,
  tags: 5000,
  tagData: 5003,
  comment: 12000,
  drawingShapes: 0xf002,
  group: 0xf003,
  shape: 0xf004,
  shapeKind: 0xf00a,
  textBox: 0xf00d,
  childAnchor: 0xf00f,
  clientData: 0xf011,
  extraOptions: 0xf122,
};

/** A record of a PowerPoint 97-2003 file (MS-PPT). */
export class PptRecord {
  readonly type: number;
  readonly instance: number;
  readonly body: Buffer;

  constructor(stream: Buffer, offset: number) {
    this.instance = stream.readUInt16LE(offset) >> 4;
    this.type = stream.readUInt16LE(offset + 2);
    this.body = stream.subarray(offset + HEADER_BYTES, offset + HEADER_BYTES + stream.readUInt32LE(offset + 4));
  }

  children(): PptRecord[] {
    const records: PptRecord[] = [];
    for (let at = 0; at + HEADER_BYTES <= this.body.length; ) {
      const record = new PptRecord(this.body, at);
      records.push(record);
      at += HEADER_BYTES + record.body.length;
    }
    return records;
  }

  child(type: number): PptRecord | undefined {
    return this.children().find((record) => record.type === type);
  }
}

/** Cuts a list of records before each one of a type. What precedes the first is dropped. */
export function splitAt(records: PptRecord[], type: number): PptRecord[][] {
  const groups: PptRecord[][] = [];
  for (const record of records) {
    if (record.type === type) groups.push([]);
    groups.at(-1)?.push(record);
  }
  return groups;
}
