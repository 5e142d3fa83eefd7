export { findChromium, launchBrowser } from "./browser.ts";
export { Scratch, TAULOOP_BIN } from "./scratch.ts";
export { REPOSITORY, sharedPath } from "./shared.ts";
