/** One part of a ruleset under edit. Setting it makes a new ruleset, and leaves the old one as it was. */
export interface Cursor<T> {
  value: T;
  /** As `problemsOf` spells it: `tables.0.rows.3.name`. */
  path: string;
  set: (value: T) => void;
}

/** Setting a field to undefined takes it out, so that an edit and its reverse leave no trace. */
export function field<T extends object, K extends keyof T & string>(parent: Cursor<T>, key: K): Cursor<T[K]> {
  return {
    value: parent.value[key],
    path: parent.path ? `${parent.path}.${key}` : key,
    set: (value) => parent.set(withValueAt(parent.value, [key], value)),
  };
}

export interface Item<T> extends Cursor<T> {
  index: number;
  remove: () => void;
}

export function items<T>(list: Cursor<T[]>): Item<T>[] {
  return list.value.map((value, index) => ({
    value,
    index,
    path: `${list.path}.${index}`,
    set: (next) => list.set(list.value.with(index, next)),
    remove: () => list.set(list.value.toSpliced(index, 1)),
  }));
}

export function append<T>(list: Cursor<T[]>, item: T): void {
  list.set([...list.value, item]);
}

type Keyed = Record<string, unknown>;

/** Nothing where the path leads nowhere. */
export function valueAt(root: unknown, path: string[]): unknown {
  return path.reduce((value, key) => (value as Keyed | undefined)?.[key], root);
}

/** A copy with one value changed, or taken out if it is undefined. */
export function withValueAt<T>(root: T, [key, ...rest]: string[], value: unknown): T {
  if (key === undefined) return value as T;
  const inner = withValueAt(valueAt(root, [key]), rest, value);
  if (Array.isArray(root)) return root.with(Number(key), inner) as T;
  const next: Keyed = { ...root, [key]: inner };
  if (inner === undefined) delete next[key];
  return next as T;
}

/** For a path that is only known as the editor runs. */
export function deep<T>(parent: Cursor<T>, path: string[]): Cursor<unknown> {
  return {
    value: valueAt(parent.value, path),
    path: [parent.path, ...path].join("."),
    set: (value) => parent.set(withValueAt(parent.value, path, value)),
  };
}

/** A list that is left out while it is empty. */
export function orEmpty<T>(list: Cursor<T[] | undefined>): Cursor<T[]> {
  return { ...list, value: list.value ?? [], set: (next) => list.set(next.length > 0 ? next : undefined) };
}
