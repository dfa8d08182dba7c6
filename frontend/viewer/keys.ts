import { FLAG, type Recording } from "./recording";

export const KEYS = ["left", "right", "shift", "tuck", "jump", "trick"] as const;
export type Key = (typeof KEYS)[number];

/** Says whether the rider held a key, as far as the replay tells. */
export function keyState(recording: Recording, key: Key, frame: number): "on" | "off" | "unknown" {
  if (key === "jump" || key === "trick") {
    const now = Math.round(frame);
    return recording.inferred[key].some(([from, to]) => from <= now && now < to) ? "on" : "off";
  }
  if (recording.has(key === "tuck" ? FLAG.forwardOn : FLAG[key], frame)) {
    return "on";
  }
  return recording.has(key === "tuck" ? FLAG.forwardOff : FLAG.keysKnown, frame) ? "off" : "unknown";
}
