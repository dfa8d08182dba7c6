const SECONDS = String.raw`(\d{1,5}(?:[.,]\d{0,20})?|[.,]\d{1,20})`;
/** Each form has three groups: hours, minutes and seconds. */
const FORMS = [
  String.raw`(?:(?:(\d{1,2}):)?(\d{1,3}):)?${SECONDS} ?s?`,
  String.raw`(?=\d)(?:(\d{1,2}) ?h ?)?(?:(\d{1,3}) ?m ?)?(?:${SECONDS} ?s?)?`,
  String.raw`()(\d{1,2})[.:'_-]([0-5]\d[.,_-]\d\d)`,
].map((form) => new RegExp(`^-?(?:${form})$`, "i"));

/**
 * Reads a time that a person typed or linked, such as 31,40, 1:02.5, 1m2s or 1.02.50, as milliseconds. TypedTime.java reads
 * the same, and typed-times.csv tests both.
 */
export function typedTime(typed: string): number | undefined {
  const text = typed.trim();
  const parts = FORMS.map((form) => form.exec(text)).find(Boolean);
  const seconds = parts?.slice(1).reduce((sum, part) => 60 * sum + Number(part?.replace(/[,_-]/, ".") ?? 0), 0);
  return seconds === undefined ? undefined : (text.startsWith("-") ? -1 : 1) * Math.round(1000 * seconds);
}
