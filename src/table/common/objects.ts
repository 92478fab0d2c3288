/** Plain-data helpers, shared by the server and the page. Most are also handed to the system as `foundry.utils`. */

export type Data = Record<string, unknown>;

/** True for a plain object: not an array, and not an instance of a class. */
export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);
export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (isList(value) ? value.filter(isData) : []);
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Copies plain objects and arrays. Instances of classes are shared, as in Foundry. */
export function deepClone<T>(value: T): T;
export function deepClone(value: unknown): unknown {
  if (isList(value)) return value.map((entry) => deepClone(entry));
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, deepClone(entry)]));
}

export function isEqual(a: unknown, b: unknown): boolean {
  if (isList(a) && isList(b)) return a.length === b.length && a.every((entry, index) => isEqual(entry, b[index]));
  if (isData(a) && isData(b)) return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
  return a === b;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (isList(value) || isData(value)) && Object.keys(value).length === 0;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

/** Keys that would reach a prototype instead of data. */
export const isUnsafeKey = (key: string): boolean => ["__proto__", "constructor", "prototype"].includes(key);

export function setProperty(object: object, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  if (isUnsafeKey(key)) return false;
  const current = getProperty(object, key);
  if (rest.length === 0) return Reflect.set(object, key, value) && current !== value;
  const inner = typeof current === "object" && current !== null ? current : {};
  if (inner !== current) Reflect.set(object, key, inner);
  return setProperty(inner, rest.join("."), value);
}

export function expandObject(data: Data): Data {
  const expand = (value: unknown): unknown => {
    if (isList(value)) return value.map(expand);
    return isData(value) ? expandObject(value) : value;
  };
  const result: Data = {};
  for (const [path, value] of Object.entries(data)) setProperty(result, path, expand(value));
  return result;
}

export function flattenObject(data: Data): Data {
  const entries = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    if (!isData(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner]);
  });
  return Object.fromEntries(entries);
}

interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { inplace = true, insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const current = target[key];
    if (recursive && isData(current) && isData(value)) {
      mergeObject(current, value, { insertKeys: insertValues, insertValues, overwrite });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => letters[n % letters.length]).join("");
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}
