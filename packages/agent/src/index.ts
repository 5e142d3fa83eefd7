export { createAgent, refuseUnknownTools } from "./agent.ts";
export { PYTHON_FOLDER } from "./assets.ts";
export { asSent, callerReply, steppedBy, UNMETERED } from "./caller.ts";
export {
  asFrozen,
  atVersion,
  builtInHash,
  type Candidate,
  candidateFromFiles,
  partsOf,
} from "./candidate.ts";
export { type CandidateDiff, codeOf, diffCandidates } from "./changes.ts";
export { HELD_BACK } from "./checks.ts";
export { deriveCandidate, withoutSharedCode } from "./derive.ts";
export { loadCandidate, writeCandidate } from "./folder.ts";
export { gitIgnored } from "./git-ignored.ts";
export { keysNear, refuseKeys, withoutKeys } from "./keys.ts";
export { isEntry, manifestSchema, SCAFFOLD_NAMES, type ScaffoldName } from "./manifest.ts";
export { INSTALLED, installedIn } from "./project/installed.ts";
export { changedParts, namedParts } from "./project/project.ts";
export {
  type Agent,
  type AgentEpisode,
  AgentFailed,
  type AgentTurn,
  type HeldDraft,
  type Hosting,
} from "./seam.ts";
export { isCheck, type Skill, toolNamesIn } from "./skill.ts";
export { STARTERS } from "./starters.ts";
