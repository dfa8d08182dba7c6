import { MathUtils, type PerspectiveCamera, Vector3 } from "three";
import type { Hill } from "./hill";
import type { Route } from "./route";

const BEHIND = 5.5;
const ABOVE = 3;
/** The heading is averaged over this many frames to either side. */
const SMOOTHING = 70;
/** Between these distances in metres, the camera lets go of a second rider. */
const PARTING = [45, 90] as const;

/** Puts the camera behind the rider. It looks at the frames to come, not at its own past, so scrubbing is steady. */
export function follow(camera: PerspectiveCamera, route: Route, frame: number, hill: Hill, company?: Vector3): void {
  const rider = route.position(frame);
  // A rider who stands still is seen from uphill.
  const travel = new Vector3(0, -0.6, -2);
  for (let span = 5; span <= SMOOTHING; span += 5) {
    travel.addScaledVector(route.position(frame + span).sub(route.position(frame - span)), 5 / SMOOTHING);
  }
  const pitch = MathUtils.clamp(Math.atan2(travel.y, Math.hypot(travel.x, travel.z)), -0.6, 0.1);
  const ahead = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - 0.55 * pitch, Math.atan2(travel.x, travel.z));
  // Backing off in the air keeps the shadow in the picture.
  const air = Math.min(12, rider.y - route.ground(frame).y);
  const apart = company?.distanceTo(rider) ?? 0;
  const room = apart * (1 - MathUtils.smoothstep(apart, ...PARTING));
  const middle = rider.clone().lerp(company ?? rider, room / (2 * apart || 1));
  const eye = camera.position.copy(middle).addScaledVector(ahead, -BEHIND - 0.55 * air - 1.2 * room);
  eye.y = Math.max(eye.y + ABOVE, Math.min(hill.heightAt(eye) + 1.5, middle.y + 15 + room));
  camera.lookAt(middle.x, middle.y + 1.5 - 0.25 * air, middle.z);
}
