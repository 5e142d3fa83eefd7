import {
  type Answer,
  answerSchema,
  type CallJournal,
  type CallSlot,
  type RoleName,
  type Spend,
  upgradeAnswer,
} from "@tauloop/core";
import type { Connection, Payload } from "./connection.ts";
import { type RoleUsage, readUsage, type UsageScope } from "./usage.ts";

export interface RecordedAnswer {
  call: number;
  requestHash: string;
  role: RoleName;
  answer: Answer;
}

/** The thread of an episode's agent and user calls. */
export const conversationThread = (taskId: string, trial: number): string => `episode/${trial}/${taskId}`;

/** The thread of the judge's calls on an episode. */
export const judgeThread = (grading: string, taskId: string, trial: number): string =>
  `judge/${grading}/${trial}/${taskId}`;

const TOKENS = [
  "inputTokens",
  "outputTokens",
  "cachedTokens",
  "cacheWriteTokens",
  "reasoningTokens",
] as const;

/** The call journal. It keeps replies and only hashes of requests, so it grows with the messages, not their square. */
export class Calls {
  constructor(private readonly db: Connection) {}

  journal(account: string): CallJournal {
    const { db } = this;
    const end = db.database.transaction<CallJournal["end"]>((call, end) => {
      const answer = end.state === "answered" ? end.answer : undefined;
      const usage = end.state === "answered" ? end.answer.usage : end.usage;
      db.run(
        `UPDATE calls SET state = ?, charged_tokens = ?, charged_usd = ?, ended_at = ?, input_tokens = ?,
           output_tokens = ?, cached_tokens = ?, cache_write_tokens = ?, reasoning_tokens = ?, cost_usd = ?,
           served_model = ?, served_host = ?, served_version = ?, fingerprint = ?, truncated = ?,
           adjustments = ? WHERE id = ?`,
        ...[end.state, Math.ceil(end.charge.tokens), end.charge.costUsd, Date.now()],
        ...TOKENS.map((kind) => usage?.[kind] && Math.ceil(usage[kind])),
        ...[usage?.costUsd, answer?.served.model, answer?.served.host, answer?.served.version],
        answer?.served.fingerprint,
        ...[Number(answer?.truncated ?? false), answer?.adjustments?.join("\n"), call],
      );
      const raw = db.codec.encode(end.state === "answered" ? end.raw : end.error);
      db.run("INSERT INTO replies VALUES (?, ?, ?)", call, answer && db.pack(answer), raw);
    });
    return {
      begin: ({ run, thread, position, requestHash, shareKey }, role, reserved) =>
        db.run(
          `INSERT INTO calls (account, run, thread, position, request_hash, role, started_at, state,
             charged_tokens, charged_usd, share_key) VALUES (?, ?, ?, ?, ?, ?, ?, 'sent', ?, ?, ?)`,
          ...[account, run, thread, position, requestHash, role, Date.now()],
          ...[Math.ceil(reserved.tokens), reserved.costUsd, shareKey],
        ),
      end: end.immediate,
    };
  }

  /** A thread's standing answers, by position. */
  answers(run: string, thread: string): Map<number, RecordedAnswer> {
    const rows = this.db.all<Omit<RecordedAnswer, "answer"> & { position: number; answer: Payload }>(
      `SELECT call, position, request_hash AS requestHash, role, answer FROM calls JOIN replies ON call = id
       WHERE run = ? AND thread = ? AND state = 'answered' ORDER BY id`,
      run,
      thread,
    );
    return new Map(
      rows.map(({ position, answer, ...row }) => [
        position,
        { ...row, answer: this.db.unpack(answerSchema, answer, upgradeAnswer) },
      ]),
    );
  }

  /** The standing answers under a share key, in whichever runs have one. */
  sharedUnder(shareKey: string): { call: number; run: string; thread: string }[] {
    return this.db.all(
      "SELECT call, run, thread FROM calls JOIN replies ON call = id WHERE share_key = ? AND state = 'answered'",
      shareKey,
    );
  }

  /** How many replies an account's arms got without paying for them. */
  sharedCount(account: string): number {
    const sql = "SELECT total(shared) AS replies FROM calls WHERE account = ?";
    return this.db.get<{ replies: number }>(sql, account)?.replies ?? 0;
  }

  answerTo(call: number): Answer {
    const row = this.db.get<{ answer: Payload }>("SELECT answer FROM replies WHERE call = ?", call);
    return this.db.unpack(answerSchema, row?.answer ?? "");
  }

  /** Journals another arm's call in this slot too, with its cost and times, so that each arm's record is whole. */
  share(call: number, account: string, { run, thread, position }: CallSlot): void {
    const { db } = this;
    db.transaction(() => {
      const source = db.get<object>("SELECT * FROM calls WHERE id = ?", call);
      const values = Object.values({ ...source, id: null, account, run, thread, position, shared: 1 });
      const copy = db.run(`INSERT INTO calls VALUES (${values.map(() => "?").join(", ")})`, ...values);
      db.run("INSERT INTO replies SELECT ?, answer, raw FROM replies WHERE call = ?", copy, call);
    });
  }

  /** By thread: the seconds that each of the agent's standing replies took, and two parts of their tokens. */
  agentThreads(
    run: string,
  ): Map<string, { seconds: number[] } & Pick<RoleUsage, "cachedTokens" | "reasoningTokens">> {
    const rows = this.db.all<
      { thread: string; times: string } & Pick<RoleUsage, "cachedTokens" | "reasoningTokens">
    >(
      `SELECT thread, json_group_array(max(0, ended_at - started_at)) AS times, sum(cached_tokens) AS cachedTokens,
         sum(reasoning_tokens) AS reasoningTokens
       FROM calls WHERE run = ? AND role = 'agent' AND state = 'answered' GROUP BY thread`,
      run,
    );
    return new Map(
      rows.map(({ thread, times, ...tokens }) => [
        thread,
        { seconds: (JSON.parse(times) as number[]).map((milliseconds) => milliseconds / 1000), ...tokens },
      ]),
    );
  }

  /** Takes a thread's answers from `position` to `last` out of replay. They stay stored, and paid for. */
  supersede(run: string, thread: string, position: number, last = Number.MAX_SAFE_INTEGER): void {
    this.db.run(
      "UPDATE calls SET state = 'superseded' WHERE run = ? AND thread = ? AND position BETWEEN ? AND ? AND state = 'answered'",
      ...[run, thread, position, last],
    );
  }

  /** By role, a run's requests that are no part of any episode or grade. Only a judge's last reply is ever used. */
  setAside(run: string): { role: RoleName; replies: number; failed: number; lost: number }[] {
    return this.db.all(
      `SELECT role, sum(state = 'failed') AS failed, sum(state = 'sent') AS lost,
         sum(state = 'superseded') + iif(role = 'judge',
           sum(state = 'answered') - count(DISTINCT iif(state = 'answered', thread, NULL)), 0) AS replies
       FROM calls WHERE run = ? AND thread NOT GLOB 'setup/*' GROUP BY role ORDER BY role`,
      run,
    );
  }

  /** What an account has used of its caps. A request that arms shared counts once. */
  spent(account: string): Spend & { seconds: number } {
    const counted = "input_tokens IS NOT NULL AND output_tokens IS NOT NULL";
    const { reservedTokens, reservedUsd, ...billed } = this.db.get(
      `SELECT count(*) AS calls, total(charged_tokens) FILTER (WHERE ${counted}) AS tokens,
         total(charged_tokens) FILTER (WHERE NOT (${counted})) AS reservedTokens,
         total(charged_usd) FILTER (WHERE cost_usd IS NOT NULL) AS costUsd,
         total(charged_usd) FILTER (WHERE cost_usd IS NULL) AS reservedUsd,
         (SELECT total(seconds) FROM sittings WHERE account = @account) AS seconds
       FROM calls WHERE account = @account AND shared ISNULL`,
      { account },
    ) as Record<"calls" | "tokens" | "costUsd" | "seconds" | "reservedTokens" | "reservedUsd", number>;
    return { ...billed, reserved: { tokens: reservedTokens, costUsd: reservedUsd } };
  }

  /** Opens a stretch of wall time. Call the result now and then, so that a killed process's time counts too. */
  startClock(account: string): () => void {
    const started = performance.now();
    const row = this.db.run("INSERT INTO sittings VALUES (?, 0)", account);
    return () => {
      this.db.run(
        "UPDATE sittings SET seconds = ? WHERE rowid = ?",
        (performance.now() - started) / 1000,
        row,
      );
    };
  }

  /** A run's conversations and one grading's judge calls; or, by account, all that a job paid for. */
  usage(scope: UsageScope): RoleUsage[] {
    return readUsage(this.db, scope, false).usage;
  }

  /** The same, and from the same scan, by thread, the seconds that each of the agent's standing replies took. */
  timedUsage(scope: UsageScope): ReturnType<typeof readUsage> {
    return readUsage(this.db, scope, true);
  }
}
