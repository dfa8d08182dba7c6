const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u;
const SIGNS: Record<string, string> = { Comma: ",", Period: ".", Slash: "/" };

/**
 * Finds what a key does in a table of shortcuts, whose letters are small. The typed character counts, so AZERTY and
 * Dvorak keep their own letters. A layout of another alphabet has the shortcuts where a US keyboard has them.
 */
export function shortcutFor<T>({ key, code }: KeyboardEvent, shortcuts: Record<string, T>): T | undefined {
  const typed = shortcuts[key.length === 1 ? key.toLowerCase() : key];
  // A Russian layout has its full stop where a US one has the slash.
  const foreign = OTHER_ALPHABET.test(key) || (key === "." && code === "Slash");
  return typed ?? (foreign ? shortcuts[SIGNS[code] ?? code.replace(/^Key/, "").toLowerCase()] : undefined);
}
