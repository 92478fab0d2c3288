import { asData, type Data, deepClone, getProperty, isData, isList } from "../../common/objects.ts";
import { lineage } from "../core/strict.ts";

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: Data;
  actions: Data;
  form: Data;
  position: Data;
}

function mergeInto(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (isList(current) && isList(value)) target[key] = [...new Set([...current, ...value])];
    else target[key] = isData(current) && isData(value) ? mergeInto(current, value) : deepClone(value);
  }
  return target;
}

/** Each class's own `DEFAULT_OPTIONS` from the base down, then the caller's. Objects merge and lists are joined. */
export function mergeOptions(type: object, given: Data): AppOptions {
  const owners = lineage(type).filter((ancestor) => Object.hasOwn(ancestor, "DEFAULT_OPTIONS"));
  const layers = owners.reverse().map((ancestor) => asData(getProperty({ ...ancestor }, "DEFAULT_OPTIONS")));
  // The base class's defaults supply every member.
  return [...layers, given].reduce(mergeInto, {}) as AppOptions;
}
