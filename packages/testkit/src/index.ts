export { findChromium, launchBrowser } from "./browser.ts";
export { type Exchange, type Interceptor, type ScriptedEndpoint, startEndpoint } from "./endpoint.ts";
export { bareGrading, bareRun, bareTask } from "./records.ts";
export { startReview } from "./review.ts";
export { Scratch, TAULOOP_BIN } from "./scratch.ts";
export { REPOSITORY, sharedPath, withPassRates } from "./shared.ts";
export { startFailingServer } from "./vendors/failing-server.ts";
export { OPENROUTER_FAILURES, OTHER_FAILURES } from "./vendors/failures.ts";
export { startVendor, VENDOR_NAMES, type Vendor, type VendorCall } from "./vendors/server.ts";
