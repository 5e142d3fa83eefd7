export { registerPing as registerProviders } from "./ping.ts";
