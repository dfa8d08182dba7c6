/** A file of a dropped or chosen folder. Its path starts with that folder's name. */
export interface Found {
  path: string;
  file: File;
}

/** The library is large, so it loads when a zip is first needed. */
async function library(): Promise<typeof import("@zip.js/zip.js")> {
  const zip = await import("../vendor/zip.js/index-native.min.js");
  zip.configure({ useWebWorkers: false }); // The site's content policy forbids a worker that is made from a blob.
  return zip;
}

/** Returns a file's size and CRC-32, which is how the site's answers name a replay. */
export async function keyOf(file: Blob): Promise<string> {
  // A gzip stream ends with the CRC-32 and the size of its content.
  const gzip = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  return `${file.size}.${new DataView(gzip).getUint32(gzip.byteLength - 8, true)}`;
}

/** Unpacks the entries that have these keys. It skips a file that is no zip, and an entry that it cannot unpack. */
export async function* fromZips(files: File[], keys: Set<string>): AsyncGenerator<File> {
  const { BlobReader, BlobWriter, ZipReader } = await library();
  for (const file of files) {
    const entries = await new ZipReader(new BlobReader(file), { strictness: "tolerant" }).getEntries().catch(() => []);
    for (const entry of entries) {
      if (!entry.directory && keys.delete(`${entry.uncompressedSize}.${entry.crc32}`)) {
        const bytes = await entry.getData(new BlobWriter()).catch(() => undefined);
        yield* bytes ? [new File([bytes], entry.filename)] : [];
      }
    }
  }
}

/** Lists the paths in a zip. Any other file has none. */
export async function namesIn(file: File): Promise<string[]> {
  if ((await file.slice(0, 2).text()) !== "PK") {
    return [];
  }
  const { BlobReader, ZipReader } = await library();
  const entries = await new ZipReader(new BlobReader(file), { strictness: "tolerant" }).getEntries().catch(() => []);
  return entries.map((entry) => entry.filename);
}

/** Packs files under a fixed date, so that the same folder gives the same zip each time. */
export async function zipOf(name: string, files: Found[]): Promise<File> {
  const { BlobReader, BlobWriter, ZipWriter } = await library();
  const zip = new ZipWriter(new BlobWriter(), { lastModDate: new Date(2000, 0, 1), extendedTimestamp: false });
  for (const { path, file } of files) {
    await zip.add(path, new BlobReader(file));
  }
  return new File([await zip.close()], name);
}
