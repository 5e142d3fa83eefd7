import { expect, it } from "vitest";
import { defaultTaxonomyYaml } from "./default-taxonomy.ts";

it("ships the built-in taxonomy as configs/taxonomy.yaml", async () => {
  await expect(defaultTaxonomyYaml()).toMatchFileSnapshot("../../../configs/taxonomy.yaml");
});
