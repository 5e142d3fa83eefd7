import { adopt, findInstallation, removeManaged, Tau2 } from "@tauloop/tau2";
import { locate } from "../domains/locate.ts";
import { domain, option, path, toggle } from "../fields.ts";
import { operation } from "../operation.ts";
import { tau2Blocks, tau2Status } from "./tau2-status.ts";

export default operation({
  summary: "Prepare tau2's Python environment. Other commands do so on first use.",
  examples: ["setup", "setup --tau2 ~/tau2-bench"],
  input: {
    tau2: option("path", path, "use your own tau2-bench: its folder, virtual environment or python"),
    managed: toggle("go back to the tau2 that tauloop installs"),
    rebuild: toggle("delete the tau2 that tauloop installed, and install it again"),
    domain: domain("the domain whose data to fetch and check"),
  },
  conflicts: [
    ["tau2", "managed"],
    ["tau2", "rebuild"],
  ],
  async execute(scope, { tau2: path, managed, rebuild, domain }) {
    if (path || managed || rebuild) await scope.releaseTau2();
    if (managed) adopt(scope.here, null);
    if (rebuild) removeManaged(scope.env);
    if (!path) return tau2Status(await scope.tau2({ domain }));

    const tau2 = new Tau2(
      await findInstallation(scope.path(path), scope.env, scope.notice, locate(scope, { domain })),
    );
    try {
      const status = await tau2Status(tau2);
      adopt(scope.here, tau2.environment);
      if (scope.env.TAULOOP_PYTHON) scope.notice("TAULOOP_PYTHON overrides this while it is set.");
      return status;
    } finally {
      await tau2.close();
    }
  },
  view: (status, { domain }) => tau2Blocks(status, domain),
});
