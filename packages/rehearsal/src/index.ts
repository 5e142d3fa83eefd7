export { completionOf, roleOf, type ScriptedRole, scriptedModels } from "./completions.ts";
export { asksForRewrite } from "./optimizer.ts";
export type { ScriptRequest, World } from "./script.ts";
export { type Endpoint, sendJson, serveCompletions, startRehearsal } from "./server.ts";
