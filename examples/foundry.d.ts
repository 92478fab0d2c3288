// All of Foundry that the examples use.
import type { Target20Hooks } from "target20";

declare global {
  var Hooks: { once<Name extends keyof Target20Hooks>(hook: Name, call: Target20Hooks[Name]): void };
}
