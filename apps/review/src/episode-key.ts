import type { EpisodeKey } from "@tauloop/core";

/** Names an episode within its run, for the server and the client alike. */
export const keyOf = ({ taskId, trial }: EpisodeKey): string => `${taskId}/${trial}`;
