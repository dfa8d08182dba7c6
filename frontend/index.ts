import "./style/index.css";
import { keepLive } from "./board/live";
import { catchStrayDrops, enhanceTool } from "./map/tools";
import { enhanceMapViewer } from "./map/viewer";
import { enableShortcuts } from "./review/shortcuts";
import { limitPlaytime } from "./save/playtime";
import { enableCopyButtons } from "./shared/copy";
import { handOverOldLinks } from "./shared/old-links";
import { freshenOnReturn } from "./shared/returning";
import { enhanceDropZone } from "./upload/drop-zone";
import { enhanceImport } from "./upload/history-import";
import { showStoredRun } from "./viewer/launch";

document.documentElement.classList.add("scripted");
for (const zone of document.querySelectorAll<HTMLElement>("[data-drop]")) {
  enhanceDropZone(zone);
}
for (const host of document.querySelectorAll<HTMLElement>("[data-run-viewer]")) {
  showStoredRun(host);
}
for (const zone of document.querySelectorAll<HTMLElement>("[data-import]")) {
  enhanceImport(zone);
}
for (const fields of document.querySelectorAll<HTMLElement>("[data-max-seconds]")) {
  limitPlaytime(fields);
}
for (const viewer of document.querySelectorAll<HTMLElement>("[data-map-viewer]")) {
  enhanceMapViewer(viewer);
}
document.querySelectorAll<HTMLElement>("[data-tool]").forEach((zone, index) => {
  enhanceTool(zone);
  if (index === 0) {
    catchStrayDrops(zone);
  }
});
for (const host of document.querySelectorAll<HTMLElement>("[data-painter]")) {
  void import("./paint/painter").then(({ openPainter }) => openPainter(host));
}
for (const region of document.querySelectorAll<HTMLElement>("[data-live]")) {
  keepLive(region);
}
void handOverOldLinks();
freshenOnReturn();
enableCopyButtons();
if (document.querySelector("[data-key]")) {
  enableShortcuts();
}
