import { expect, it } from "vitest";
import { z } from "zod";
import { writtenConfigSchema } from "./config.ts";

/** The JSON Schema that editors use to complete and check configs. */
const configJsonSchema = () => ({
  ...z.toJSONSchema(writtenConfigSchema, { io: "input", target: "draft-7" }),
  title: "tauloop config",
});

it("keeps the JSON Schema for editors in step with the config; `vitest -u` rewrites it", async () => {
  await expect(`${JSON.stringify(configJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../configs/config.schema.json",
  );
});
