import { type ICommonTagsResult, parseBuffer } from "music-metadata";
import type { OpenReader } from "../../model/reader.ts";
import { collectMetadata } from "../collect-metadata.ts";
import { guardReader } from "../guard-reader.ts";
import { plainParagraphs } from "../text/plain-paragraphs.ts";

export const open: OpenReader = guardReader("MP3 file", async ({ bytes, settings }) => {
  const { common, format } = await parseBuffer(bytes, "audio/mpeg", { skipCovers: true });
  if (!format.codec && !format.tagTypes.length) throw new Error("it has neither audio nor tags");
  const tags = listTags(common);
  const metadata = collectMetadata(
    [
      ...tags,
      ["Duration", format.duration?.toFixed(1)],
      ["Bitrate", format.bitrate?.toFixed(0)],
      ["SampleRate", format.sampleRate?.toString()],
    ],
    { title: ["Title"], author: ["Artist"], subject: ["Album"], keywords: ["Genre"] },
  );
  return {
    metadata: async () => metadata,
    tree: async () => tags.flatMap(([, value]) => plainParagraphs(value ?? "", settings.limits)),
  };
});

function listTags(tags: ICommonTagsResult): [string, string | undefined][] {
  return [
    ["Title", tags.title],
    ["Artist", tags.artists?.join(", ")],
    ["Album", tags.album],
    ["AlbumArtist", tags.albumartist],
    ["Composer", tags.composer?.join(", ")],
    ["Genre", tags.genre?.join(", ")],
    ["Year", tags.year?.toString()],
    ["Track", tags.track.no?.toString()],
    ["Copyright", tags.copyright],
    ["Comment", tags.comment?.map(({ text }) => text).join("\n")],
    ["Lyrics", tags.lyrics?.map(({ text }) => text).join("\n")],
  ];
}
