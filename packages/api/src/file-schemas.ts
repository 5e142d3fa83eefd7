/** The schemas of the files that users write besides a config, for the reference. It is not published. */
export { manifestSchema } from "@tauloop/agent";
export { domainEditSchema } from "@tauloop/tau2";
