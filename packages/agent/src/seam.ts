import type {
  AgentFault,
  Answer,
  CandidateIdentity,
  ChatMessage,
  ChatRequest,
  ChatTool,
  ModelReply,
  SideEvent,
} from "@tauloop/core";

/** Who acts in an episode. */
export interface Agent {
  /** `null` for tau2's own. */
  identity: CandidateIdentity | null;
  /** `undefined` keeps tau2's own. */
  instruction: string | undefined;
  tools: ChatTool[];
  /** Its turns follow from its model's replies alone, so the journal is enough to give them again. */
  deterministic: boolean;
  /** Refuses if it cannot run here as its identity says. */
  check(): Promise<void>;
  /** A fork passes on the calls that were held back in the steps that it copies. */
  begin(inherited?: HeldDraft[]): AgentEpisode;
  /** Lets go of all that its episodes share. */
  close(): Promise<void>;
}

/** A reply that a check held back. */
export interface HeldDraft {
  /** How many of the agent's messages came before it. */
  turn: number;
  draft: ModelReply;
}

/** An agent within one episode. It keeps whatever it remembers from turn to turn. */
export interface AgentEpisode {
  /** Throws `AgentFailed` for what is the agent's own doing. No turn follows a throw. */
  respond(turn: AgentTurn): Promise<ModelReply>;
  /** The files that it has read so far which no hash covers, and which changed while the run was under way. */
  changingFiles?(): string[];
  close(): void;
}

export interface AgentTurn {
  /** The conversation as tau2's agent sees it, system prompt first. */
  messages: readonly ChatMessage[];
  /** Calls `agent` or a helper, journalled and budgeted. It throws when the turn must end. */
  ask(model: string, request: ChatRequest): Promise<Answer>;
  record(event: Omit<SideEvent, "step">): void;
  /** Whether the job is stopping, so that a slow turn should be given up. */
  stopping(): boolean;
}

/** Ends an episode as the agent's failure, which is never tried again. */
export class AgentFailed extends Error {
  constructor(
    message: string,
    readonly kind: AgentFault = "own-error",
  ) {
    super(message);
  }
}

/** Where own code runs. */
export interface Hosting {
  /** Why a request cannot be put to one of its models, if it cannot. */
  unsendable?(model: string, request: ChatRequest): string | undefined;
  /** For work that 0.2.0 began: its code's sampling settings and unknown fields are dropped, as they were then. */
  ignoresSettings?: boolean;
  /** 0.2.0 let an agent write to its own database. Such work can be finished on the changed file, and is then leaky. */
  acceptsChangedFiles?: boolean;
  env: NodeJS.ProcessEnv;
  /** The variables that hold providers' keys. */
  keyNames: readonly string[];
  /** The models that it may call besides `agent`. */
  helpers: readonly string[];
  /** Drop what it prints, and what it writes outside its working folder. */
  quiet: boolean;
  /** When the run began. No episode may read an outside file that has changed since, unless it is installed or hidden. */
  begunAt?: string;
  /** When an assessment was frozen. The same holds from then on. */
  frozenAt?: string;
  /** The files that were changing in earlier runs of this candidate, and may still hold what those runs learned. */
  changedBefore?: readonly string[];
}
