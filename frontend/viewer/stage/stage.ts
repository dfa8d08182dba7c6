import type { Point, Recording } from "../recording";

export interface Rider {
  recording: Recording;
  name: string;
  /** As CSS writes it. */
  colour: string;
}

/** A named place on the first rider's line. */
export interface Pin {
  kind: "loss" | "gain" | "landing";
  text: string;
  /** This stands in for the text where the whole course is in view. */
  short: string;
  frame: number;
  onClick?: () => void;
}

export type Camera = "follow" | "free";

/** Told of the spot on a rider's line that was clicked. */
export type OnPick = (spot: Point) => void;

/** Draws the riders on their course, filling an element. */
export interface Stage {
  /** The first is the one that the camera follows, and whose gates, take-offs and respawns are marked. */
  setRiders(riders: Rider[]): void;
  /** Where they crowd each other, the earlier ones get the room. */
  setPins(pins: Pin[]): void;
  setCamera(camera: Camera): void;
  /** Puts each rider at its frame. The follow camera backs off for the rider whose index is `company`, while that one is near. */
  show(frames: number[], company?: number): void;
  dispose(): void;
}
