import { find } from "../shared/dom";
import { categoryOf, storedFile, storedRun } from "./api";
import { linkToMoment, readMoment } from "./moment";
import { offerVideo } from "./video";
import { openViewer } from "./viewer";

/** The viewer of a run's own page, which can link to a moment and show the video. */
export async function watchStored(host: HTMLElement, closed: AbortSignal): Promise<void> {
  const { run, file = "", video, videoOffset } = host.dataset;
  const [lead, category] = await Promise.all([storedRun(Number(run)), categoryOf(Number(run))]);
  const moment = readMoment(location.search);
  const { race, playhead } = await openViewer(host, {
    lead,
    category,
    original: () => storedFile(file),
    moment,
    rider: lead.about.player,
    closed,
  });

  const share = find(host, "[data-share]", HTMLElement);
  const status = find(host, "[data-shared]", HTMLElement);
  share.hidden = false;
  share.onclick = async () => {
    const link = linkToMoment(race, playhead);
    history.replaceState(null, "", link);
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = "The link to this moment is copied.";
    } catch {
      status.textContent = "The link to this moment is in the address bar.";
    }
  };
  playhead.watch((_, jump) => {
    if (jump) {
      status.textContent = "";
    }
  });
  if (video) {
    const box = find(host, ".run-video", HTMLElement);
    offerVideo(box, { id: video, offsetMs: Number(videoOffset ?? 0) }, playhead, lead.first);
  }
}
