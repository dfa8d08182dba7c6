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

/** Unpacks the entry that has this key. It returns nothing if the zip has none, or cannot be opened. */
export async function fromZip(zip: Blob, key: string): Promise<Blob | undefined> {
  const { BlobReader, BlobWriter, ZipReader } = await library();
  const entries = await new ZipReader(new BlobReader(zip), { strictness: "tolerant" }).getEntries().catch(() => []);
  const entry = entries.find(({ uncompressedSize, crc32 }) => `${uncompressedSize}.${crc32}` === key);
  return entry && !entry.directory ? entry.getData(new BlobWriter()) : undefined;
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
