import { atifExport } from "./atif.ts";
import { csvExport } from "./csv.ts";
import type { Exporter } from "./source.ts";
import { tau2Export } from "./tau2.ts";

export const EXPORTERS = { tau2: tau2Export, atif: atifExport, csv: csvExport } satisfies Record<
  string,
  Exporter
>;
