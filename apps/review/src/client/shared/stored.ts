import { useState } from "preact/hooks";

/** State that outlives a reload. `key` must not change while the component is mounted. */
export function useStored<Value>(
  storage: Storage,
  key: string,
): [Value | undefined, (value?: Value) => void] {
  const [value, setValue] = useState<Value | undefined>(
    () => JSON.parse(storage.getItem(key) ?? "null") ?? undefined,
  );
  const store = (next?: Value): void => {
    if (next === undefined) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, store];
}
