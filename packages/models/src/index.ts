export { checkModels } from "./check.ts";
export { isMissingKey } from "./check-keys.ts";
export { Gateway, type GatewayOptions } from "./gateway.ts";
export { isShutDown, quirksOf } from "./known-models.ts";
export { PING_CALLS, PING_CAVEAT, type Ping, pingRoles } from "./ping.ts";
export { conversationCost, priceOf } from "./prices.ts";
export type { PingSetting } from "./probes.ts";
export {
  BUILT_IN_PROVIDERS,
  keyNamesOf,
  type ModelSettings,
  resolveProvider,
  rolesOf,
  withKeysByHost,
} from "./providers.ts";
export { unsendable } from "./request-params.ts";
export { asRecorded, describeRole } from "./role.ts";
export type { ServedBefore } from "./route.ts";
