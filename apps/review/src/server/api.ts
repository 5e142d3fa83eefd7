import type { Review } from "@tauloop/api/review";
import { Refusal } from "@tauloop/core";
import { Hono, type HonoRequest, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { validator } from "hono/validator";

const limited = bodyLimit({
  maxSize: 1_000_000,
  onError: ({ json }) => json({ error: "An annotation may take up to 1 MB." }, 413),
});

const gradingOf = (request: HonoRequest) => ({ grading: request.query("grading") || undefined });

function trialOf(trial: string): number {
  if (/^\d+$/.test(trial)) return Number(trial);
  throw new Refusal("invalid-option", { message: `"${trial}" is not a trial's number.` });
}

/** `RUN/TASK/TRIAL`, where the run may name its grading. */
function episodeNamed(name = "") {
  const [, run, grading, taskId, trial] = /^([^/:]+)(?::([^/]+))?\/(.+)\/([^/]+)$/.exec(name) ?? [];
  if (run && taskId && trial) return { run, grading, taskId, trial: trialOf(trial) };
  throw new Refusal("invalid-option", {
    message: `"${name}" is not an episode, which is named RUN/TASK/TRIAL.`,
  });
}

function changesIn(body: { changes?: { id?: unknown }[] } | null): { id: string }[] {
  const changes = body?.changes;
  if (Array.isArray(changes) && changes.every((one) => typeof one?.id === "string"))
    return changes as { id: string }[];
  throw new HTTPException(400, { message: "Send { changes }, each with an id." });
}

/** What the client reads and writes. It is private to the app, and may change with any release. */
export function createApi(review: Review): Hono {
  // The revision is taken before the read, so a write in between costs one more read and is never missed.
  const unlessKnown: MiddlewareHandler = async ({ req, header, body }, next) => {
    const revision = `"${review.revision()}"`;
    header("ETag", revision);
    return req.header("If-None-Match") === revision ? body(null, 304) : next();
  };
  const sides = (request: HonoRequest) => [request.query("a") ?? "", request.query("b") ?? ""] as const;
  return new Hono()
    .get("*", unlessKnown)
    .get("/runs", async ({ req, json }) => json(await review.runs(Boolean(req.query("all")))))
    .get("/gradings", async ({ json }) => json(await review.gradings()))
    .get("/runs/:run", async ({ req, json }) =>
      json(
        await review.run(req.param("run"), {
          ...gradingOf(req),
          phrase: req.query("q"),
          signal: req.raw.signal,
        }),
      ),
    )
    .get("/runs/:run/report", async ({ req, json }) =>
      json(await review.report(req.param("run"), gradingOf(req))),
    )
    .get("/runs/:run/:taskId/:trial", async ({ req, json }) => {
      const { run, taskId, trial } = req.param();
      return json((await review.episodes([{ run, taskId, trial: trialOf(trial), ...gradingOf(req) }]))[0]);
    })
    .get("/tasks/:taskId", async ({ req, json }) =>
      json(await review.trials(req.param("taskId"), req.query("domain"))),
    )
    .get("/searches/:id", async ({ req, json }) =>
      json(await review.job({ kind: "search", id: req.param("id") })),
    )
    .get("/experiments/:id", async ({ req, json }) =>
      json(await review.job({ kind: "experiment", id: req.param("id") })),
    )
    .get("/table", async ({ req, json }) =>
      json(await review.table(req.query("runs")?.match(/[^,]+/g) ?? [], Boolean(req.query("exact")))),
    )
    .get("/compare/runs", async ({ req, json }) => json(await review.comparison(...sides(req))))
    .get("/compare/episodes", async ({ req, json }) =>
      json(await review.episodes(sides(req).map(episodeNamed))),
    )
    .post("/changes", limited, validator("json", changesIn), async ({ req, json }) =>
      json({ receipts: await review.change(req.valid("json")) }),
    );
}
