import register from "./rules.js";

globalThis.Hooks.once("target20.register", (target20) => target20.use("net", register));
