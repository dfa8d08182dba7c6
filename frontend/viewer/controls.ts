import { find } from "../shared/dom";
import { shortcutFor } from "../shared/keys";
import type { Playhead } from "./playhead";
import type { Racer } from "./racer";
import { FRAME_MS } from "./recording";
import type { Stage } from "./stage/stage";
import { clock } from "./wording";

const SECOND = 1000 / FRAME_MS;

/** The buttons under the picture, and the keys that do the same while the focus is in the player. */
export function connectControls(player: HTMLElement, playhead: Playhead, lead: Racer, stage: Stage): void {
  const play = find(player, "[data-play]", HTMLButtonElement);
  const scrubber = find(player, "[data-scrub]", HTMLInputElement);
  const speed = find(player, "[data-speed]", HTMLSelectElement);
  const camera = find(player, "[data-camera]", HTMLSelectElement);
  const fullScreen = find(player, "[data-full-screen]", HTMLButtonElement);
  const toggleFullScreen = (): void => {
    // A browser that refuses leaves the picture as it is.
    (document.fullscreenElement ? document.exitFullscreen() : player.requestFullscreen()).catch(() => undefined);
  };

  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.onclick = toggleFullScreen;
  player.onfullscreenchange = () => {
    fullScreen.ariaPressed = String(document.fullscreenElement === player);
  };
  play.onclick = () => playhead.toggle();
  for (const button of player.querySelectorAll<HTMLElement>("[data-step]")) {
    button.onclick = () => playhead.step(Number(button.dataset.step));
  }
  scrubber.max = String(playhead.end);
  scrubber.oninput = () => playhead.seek(scrubber.valueAsNumber);
  speed.onchange = () => playhead.setSpeed(Number(speed.value));
  camera.onchange = () => stage.setCamera(camera.value === "free" ? "free" : "follow");

  playhead.watch((frame, jump) => {
    scrubber.valueAsNumber = Math.round(frame);
    if (jump) {
      scrubber.ariaValueText = clock(lead.timer(frame));
      play.ariaLabel = playhead.playing ? "Pause" : "Play";
      play.classList.toggle("playing", playhead.playing);
    }
  });

  const shortcuts: Record<string, () => void> = {
    " ": () => playhead.toggle(),
    k: () => playhead.toggle(),
    ",": () => playhead.step(-1),
    ".": () => playhead.step(1),
    ArrowLeft: () => playhead.seek(playhead.frame - SECOND),
    ArrowRight: () => playhead.seek(playhead.frame + SECOND),
    Home: () => playhead.seek(lead.first),
    End: () => playhead.seek(lead.last),
    "-": () => choose(speed, speed.selectedIndex - 1),
    "+": () => choose(speed, speed.selectedIndex + 1),
    c: () => choose(camera, 1 - camera.selectedIndex),
    ...(document.fullscreenEnabled ? { f: toggleFullScreen } : {}),
  };
  player.onkeydown = (event) => {
    const { key, target } = event;
    const taken = target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement);
    const shortcut = shortcutFor(event, shortcuts);
    if (shortcut && !taken && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      shortcut();
    }
  };
}

function choose(select: HTMLSelectElement, index: number): void {
  if (select.options[index]) {
    select.selectedIndex = index;
    select.dispatchEvent(new Event("change"));
  }
}
