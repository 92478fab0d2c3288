import { type Size, SIZES } from "../../engine/index.ts";

export function isLarger(size: Size, than: Size): boolean {
  return SIZES.indexOf(size) > SIZES.indexOf(than);
}
