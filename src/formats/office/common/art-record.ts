const HEADER_BYTES = 8;

/** A record of a drawing in any binary Office file (MS-ODRAW). All of a PowerPoint file is made of them (MS-PPT). */
export class ArtRecord {
  readonly type: number;
  readonly instance: number;
  readonly body: Buffer;

  constructor(stream: Buffer, offset: number) {
    this.instance = stream.readUInt16LE(offset) >> 4;
    this.type = stream.readUInt16LE(offset + 2);
    this.body = stream.subarray(offset + HEADER_BYTES, offset + HEADER_BYTES + stream.readUInt32LE(offset + 4));
  }

  children(): ArtRecord[] {
    return readRecords(this.body);
  }

  child(type: number): ArtRecord | undefined {
    return this.children().find((record) => record.type === type);
  }
}

/** `padding` bytes follow each record. */
export function readRecords(stream: Buffer, padding = 0): ArtRecord[] {
  const records: ArtRecord[] = [];
  for (let at = 0; at + HEADER_BYTES <= stream.length; ) {
    const record = new ArtRecord(stream, at);
    records.push(record);
    at += HEADER_BYTES + record.body.length + padding;
  }
  return records;
}

/** Cuts a list of records before each one of a type. What precedes the first is dropped. */
export function splitAt(records: ArtRecord[], type: number): ArtRecord[][] {
  const groups: ArtRecord[][] = [];
  for (const record of records) {
    if (record.type === type) groups.push([]);
    groups.at(-1)?.push(record);
  }
  return groups;
}
