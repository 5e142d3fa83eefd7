export { type Agent, type AgentTurn, createAgent } from "./agent.ts";
export { type Candidate, candidateFromFiles } from "./candidate.ts";
export { loadCandidate } from "./folder.ts";
