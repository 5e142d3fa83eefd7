import { dashed } from "@tauloop/core";

const KEYWORDS = /^(and|as|class|continue|except|for|from|global|if|import|in|is|not|or|pass|while|with)$/;

/** `maxCalls` is `max_calls` in Python, and `import` is `import_`. */
export const pythonName = (name: string): string =>
  dashed(name).replaceAll("-", "_").replace(KEYWORDS, "$&_");
