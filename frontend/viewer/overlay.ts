import { find } from "../shared/dom";
import { KEYS, keyState } from "./keys";
import type { Playhead } from "./playhead";
import type { Race } from "./race";
import { clock, gapInWords } from "./wording";

/** What is written over the picture: the timer, the gap, the speed and the keys. */
export function connectOverlay(player: HTMLElement, playhead: Playhead, race: Race): void {
  const { lead, course } = race;
  const part = (name: string): HTMLElement => find(player, `[data-${name}]`, HTMLElement);
  const [timer, gap, pace, steer] = [part("timer"), part("gap"), part("pace"), part("steer")];
  const caps = KEYS.map((key) => ({ key, cap: part(`held=${key}`) }));
  part("keys").classList.toggle("joystick", lead.about.joystick);

  function show(frame: number): void {
    timer.textContent = clock(lead.timer(frame));
    pace.textContent = `${Math.round(lead.recording.kilometresPerHour(frame))} km/h`;
    gap.hidden = !race.rival;
    if (race.rival) {
      const behind = course.gap(race.rival.racer, course.progress(frame));
      gap.textContent = gapInWords(behind);
      gap.className = Math.abs(behind) < 5 ? "badge" : `badge ${behind > 0 ? "bad" : "good"}`;
    }
    for (const { key, cap } of caps) {
      cap.dataset.state = keyState(lead.recording, key, frame);
      cap.ariaLabel = `${cap.textContent}: ${cap.dataset.state}`;
    }
    const steering = lead.recording.steer(frame);
    steer.textContent = `Steering ${steering.toFixed(2)}`;
    steer.style.setProperty("--steer", String(steering));
  }

  playhead.watch(show);
  race.watch(() => show(playhead.frame));
}
