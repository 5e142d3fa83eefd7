import { REHEARSAL_PROVIDER, type RoleConfig, type RoleName } from "@tauloop/core";
import { Endpoint } from "./endpoint.ts";
import { Meter } from "./meter.ts";
import { keyOf, type ModelSettings, resolveProvider, rolesOf } from "./providers.ts";
import { RequestWriter } from "./request.ts";
import { Health } from "./retry.ts";
import { priceOf } from "./role.ts";
import { type Served, ServedWatch } from "./served.ts";

/** All that the gateway keeps for one role. Roles on one provider share its endpoint. */
export interface Route {
  name: RoleName;
  role: RoleConfig;
  endpoint: Endpoint;
  writer: RequestWriter;
  meter: Meter;
  health: Health;
  watch: ServedWatch;
}

export interface RouteOptions {
  settings: ModelSettings;
  env: NodeJS.ProcessEnv;
  /** The address of the built-in `rehearsal` provider. */
  rehearsalUrl?: string;
  /** What served each role in earlier sittings. */
  served?: Partial<Record<RoleName, Served[]>>;
}

export function openRoutes({ settings, env, rehearsalUrl, served }: RouteOptions): Map<RoleName, Route> {
  const endpoints = new Map<string, Endpoint>();
  const routes = new Map<RoleName, Route>();
  for (const [name, role] of rolesOf(settings)) {
    const provider = resolveProvider(role.provider, settings.providers);
    const baseUrl = provider.name === REHEARSAL_PROVIDER ? rehearsalUrl : provider.baseUrl;
    if (!baseUrl) throw new Error(`The provider "${provider.name}" has no address.`);
    const endpoint =
      endpoints.get(provider.name) ??
      new Endpoint({ ...provider, baseUrl }, keyOf(provider, env), settings.limits.concurrency);
    endpoints.set(provider.name, endpoint);
    routes.set(name, {
      name,
      role,
      endpoint,
      writer: new RequestWriter(role, provider.dialect),
      meter: new Meter(priceOf(role, settings.providers)),
      health: new Health(),
      watch: new ServedWatch(name, served?.[name] ?? []),
    });
  }
  return routes;
}
