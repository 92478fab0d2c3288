// Prints the figure of the engine's row whose number is given.
import { ENGINE_ROWS } from "./engine.ts";

console.log(await ENGINE_ROWS[Number(process.argv[2])]?.measure());
