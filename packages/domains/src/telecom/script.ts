import type { Task } from "@tauloop/core";
import { describeCall } from "../general/script.ts";
import type { ReplayCall } from "../kit/replay.ts";
import type { Script } from "../kit/script.ts";

const call = (name: string, given = {}): ReplayCall => ({ name, arguments: given });

/** How each fault shows in the scenario, on the phone and on the line: all its signs must be there. */
const ABROAD = /currently abroad/;
const [LINE_ROAMS, LINE_BARRED] = [/"roaming_enabled": true/, /"roaming_enabled": false/];
const [PHONE_ROAMS, PHONE_BARRED] = [/Roaming Enabled: Yes/, /Roaming Enabled: No/];
const SIGNS: Record<string, RegExp[]> = {
  airplane_mode_on: [/Airplane Mode: ON/],
  unseat_sim_card: [/SIM Card Status: missing/],
  lock_sim_card_pin: [/locked_pin|locked with a PIN/],
  data_mode_off: [/Mobile Data Enabled: No/],
  data_saver_mode_on: [/Data Saver mode is ON/],
  bad_network_preference: [/Preference: 2g_only/],
  bad_vpn: [/VPN is ON and connected/],
  bad_wifi_calling: [/Calling is currently turned ON/],
  break_apn_settings: [/APN Name: broken/],
  break_apn_mms_setting: [/MMSC URL.*Not Set/],
  break_app_sms_permission: [/permission for: storage, phone/],
  break_app_storage_permission: [/permission for: sms, phone/],
  break_app_both_permissions: [/permission for: phone/],
  data_usage_exceeded: [/"data_used_gb": 15\.1/],
  overdue_bill_suspension: [/"Suspended".*"contract_end_date": "2026/],
  contract_end_suspension: [/"Suspended".*"contract_end_date": "2025/],
  user_abroad_roaming_enabled_off: [ABROAD, LINE_ROAMS, PHONE_BARRED],
  user_abroad_roaming_disabled_on: [ABROAD, LINE_BARRED, PHONE_ROAMS],
  user_abroad_roaming_disabled_off: [ABROAD, LINE_BARRED, PHONE_BARRED],
};
const ISSUES = {
  mms: /send MMS/,
  service: /showing 'No Service'/,
  mobile_data: /mobile data is not working/,
};

function recognise(seen: string, tasks: readonly Task[]): Task | undefined {
  const issue = Object.entries(ISSUES).find(([, sign]) => sign.test(seen))?.[0];
  const shown = Object.keys(SIGNS).filter((fault) => SIGNS[fault]?.every((sign) => sign.test(seen)));
  const having = (faults: string[]): Task | undefined => {
    const start = `[${issue}_issue]${faults.toSorted().join("|")}[`;
    return tasks.find(({ id }) => id.startsWith(start));
  };
  // A SIM that is out hides its lock until it is put back.
  return having(shown) ?? having([...shown, "lock_sim_card_pin"]);
}

export const script: Script = {
  identify: () => undefined,
  question: "",
  readsBefore: ({ arguments: { customer_id, bill_id } }) =>
    bill_id ? [call("get_bills_for_customer", { customer_id })] : [],
  describe: describeCall,
  // The customer's first line is not the one that they call about.
  mistake: (write) =>
    write.arguments.line_id ? { ...write, arguments: { ...write.arguments, line_id: "L1001" } } : write,
  survey: {
    checks: [
      call("check_network_status"),
      call("check_network_mode_preference"),
      call("check_data_restriction_status"),
      call("check_apn_settings"),
      call("check_vpn_status"),
      call("check_wifi_calling_status"),
      call("check_app_permissions", { app_name: "messaging" }),
    ],
    rechecks: [call("check_sim_status")],
    lookups: [
      call("get_customer_by_phone", { phone_number: "555-123-2002" }),
      call("get_details_by_id", { id: "L1002" }),
    ],
    recognise,
  },
};
