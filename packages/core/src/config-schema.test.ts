import { expect, it } from "vitest";
import { configJsonSchema } from "./config.ts";

it("keeps the JSON Schema for editors in step with the config; `vitest -u` rewrites it", async () => {
  await expect(`${JSON.stringify(configJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../configs/config.schema.json",
  );
});
