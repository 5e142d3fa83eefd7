export { checkModels } from "./check.ts";
export { Gateway, type GatewayOptions } from "./gateway.ts";
export type { ModelSettings } from "./providers.ts";
export { describeRole, priceOf } from "./role.ts";
