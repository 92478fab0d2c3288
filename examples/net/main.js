import register from "./rules.js";

Hooks.once("target20.register", (target20) => target20.use("net", register));
