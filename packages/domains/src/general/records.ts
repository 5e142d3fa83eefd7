import { groupBy, referenceActions, scenarioText, type TaskDefinition } from "@tauloop/core";
import type { Customer } from "../kit/domain.ts";

/** One record of a domain's initial state. */
export interface StateRecord {
  table: string;
  id: string;
  fields: Record<string, unknown>;
}

/** The tables that hold the people whom an agent serves. The table `user` is the simulated user's own state. */
const PEOPLE =
  /(users|customers?|members?|patients?|guests?|clients?|students?|passengers?|holders?|subscribers?|tenants?|patrons?|borrowers?|people)$/i;

/** An id such as `7` or `basic` turns up in texts that have nothing to do with its record. */
export const isDistinctive = (id: string): boolean => /^(?=.*[\d@])[\w.@-]{4,}$/.test(id);

/** Every text and number within a value, each with the key that it stands under. */
function leavesOf(value: unknown, key = ""): [key: string, text: string][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, key));
  if (value && typeof value === "object")
    return Object.entries(value).flatMap(([name, field]) => leavesOf(field, name));
  return typeof value === "string" || typeof value === "number" ? [[key, String(value)]] : [];
}

/** A domain's records, and which of them a call or a task is about. */
export class Records {
  readonly #byName: Map<string, StateRecord[]>;
  readonly #owned: Map<StateRecord | undefined, StateRecord[]>;
  readonly #served: Set<StateRecord | undefined>;

  constructor(
    readonly all: readonly StateRecord[],
    tasks: readonly TaskDefinition[],
  ) {
    const names = all.flatMap((record) => namesOf(record).map((name) => ({ name, record })));
    this.#byName = new Map(
      [...groupBy(names, ({ name }) => name)].map(([name, own]) => [name, own.map(({ record }) => record)]),
    );
    this.#owned = groupBy(all, (record) => this.ownerOf(record));
    this.#served = new Set(tasks.map((task) => this.#read(task).person));
  }

  /** The record that an argument or field names. A plain id such as `7` needs a key such as `loan_id`. */
  find(key: string, value: unknown): StateRecord | undefined {
    const found = this.#byName.get(String(value)) ?? [];
    const noun = /([a-z]+)_(ids?|number|code|name)$/.exec(key)?.[1];
    const inTable = found.find(({ table }) => noun && table.includes(noun.replace(/y$/, "")));
    return inTable ?? (isDistinctive(String(value).replace(/^#/, "")) ? found[0] : undefined);
  }

  /** The person that a record is, or the first one that its fields name. */
  ownerOf(record: StateRecord): StateRecord | undefined {
    const named = Object.entries(record.fields).flatMap(([key, value]) =>
      typeof value === "object" ? [] : (this.find(key, value) ?? []),
    );
    return [record, ...named].find(isPerson);
  }

  /**
   * The ids of the people whom a task is about or, if there are none, of the records that it names. Someone whom no
   * task serves, such as a host, does not count.
   */
  subjectsOf(definition: TaskDefinition): string[] {
    const { person, actedOn, mentioned } = this.#read(definition);
    const named = actedOn.length > 0 ? actedOn : mentioned;
    const subjects = person ? [person, ...actedOn.filter((record) => this.#served.has(record))] : named;
    return [...new Set(subjects.map(({ id }) => id))];
  }

  /** What identifies the subjects of these tasks: their own ids and addresses, and those of what they own. */
  identify(tasks: readonly TaskDefinition[]): Customer {
    const own = tasks.flatMap((task) => this.subjectsOf(task)).flatMap((id) => this.#byName.get(id) ?? []);
    const records = own.flatMap((record) => [record, ...(this.#owned.get(record) ?? [])]);
    const name = own.filter(isPerson).map(({ fields }) => fields.name ?? fields.full_name)[0];
    return {
      name: typeof name === "string" && /^\p{L}+( [\p{L}'-]+)+$/u.test(name) ? name : undefined,
      identifiers: [...new Set(records.flatMap(namesOf))].filter(isDistinctive),
    };
  }

  /** The records that a task names, and the person whom it serves. */
  #read(definition: TaskDefinition) {
    const actedOn = this.#namedIn(referenceActions({ definition }).map((action) => action.arguments));
    const mentioned = this.#namedIn([scenarioText({ definition }), definition.initial_state]);
    const owners = [...actedOn, ...mentioned].map((record) => this.ownerOf(record));
    return { actedOn, mentioned, person: mentioned.find(isPerson) ?? owners.find(Boolean) };
  }

  #namedIn(value: unknown): StateRecord[] {
    return leavesOf(value).flatMap(([key, text]) =>
      [text, ...(text.match(/[\w#][\w@.-]*\w/g) ?? [])].flatMap((word) => this.find(key, word) ?? []),
    );
  }
}

const isPerson = ({ table }: StateRecord): boolean => PEOPLE.test(table);

const namesOf = ({ id, fields: { email } }: StateRecord): string[] =>
  typeof email === "string" ? [id, email] : [id];
