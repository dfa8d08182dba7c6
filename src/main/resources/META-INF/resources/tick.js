// This worker is the clock of a page that watches a folder. frontend/practice/game-folder.ts starts it.
setInterval(() => postMessage(0), 300);
