/** How an update meets stored data: objects merge, all else is replaced whole, `-=key` deletes and `==key` replaces. */
import { type Data, deepClone, isData, isEmpty, isEqual, isUnsafeKey } from "./objects.ts";

/** Returns a changed copy of `source`. */
export function applyChanges(source: Data, changes: Data): Data {
  const result = deepClone(source);
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || isUnsafeKey(key.replace(/^[-=]=/, ""))) continue;
    const current = result[key];
    if (key.startsWith("-=")) Reflect.deleteProperty(result, key.slice(2));
    else if (key.startsWith("==")) result[key.slice(2)] = deepClone(value);
    else result[key] = isData(value) ? applyChanges(isData(current) ? current : {}, value) : deepClone(value);
  }
  return result;
}

/** The smallest update that turns `before` into `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, value] = [before[key], after[key]];
    if (isData(old) && isData(value)) {
      const inner = changesBetween(old, value);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (value === undefined && old !== undefined) changes[`-=${key}`] = null;
    else if (!isEqual(old, value)) changes[key] = deepClone(value);
  }
  return changes;
}

/** The values that `source` holds for the keys that `changes` names, for an update that is sent without diffing. */
export function valuesNamedBy(changes: Data, source: Data): Data {
  const values: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const value = source[key];
    if (value !== undefined) values[key] = isData(change) && isData(value) ? valuesNamedBy(change, value) : value;
  }
  return values;
}

export function usesOperatorKeys(changes: Data): boolean {
  return Object.entries(changes).some(
    ([key, value]) => /^[-=]=/.test(key) || (isData(value) && usesOperatorKeys(value)),
  );
}
