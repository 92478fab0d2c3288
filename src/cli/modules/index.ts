// `--module FOLDER`, for every command that takes it.
import { builtInCanon, useModule } from "../../api/modules.ts";
import { RuleFault } from "../../engine/index.ts";
import { BadInput, cliText, speaking } from "../english.ts";
import { knowing } from "../known.ts";
import { blamed } from "./blame.ts";
import { type ModuleFolder, readModuleFolder } from "./folder.ts";
import { importRules } from "./rules-file.ts";

/** Does the work with these modules' rules, words and packs known. Of two that name one thing, the later counts. */
export async function withModules<Value>(folders: readonly string[], work: () => Value): Promise<Value> {
  const canon = builtInCanon();
  const modules: ModuleFolder[] = [];
  for (const folder of folders) {
    const module = await readModuleFolder(folder);
    modules.push(module);
    if (module.rulesFile === null) {
      console.error(cliText("module.noRules", { module: module.id }));
      continue;
    }
    const register = await importRules(module.id, module.rulesFile);
    try {
      useModule(canon, module.id, register);
    } catch (error) {
      throw new BadInput(blamed(error));
    }
  }
  const weapons = modules.flatMap((module) => module.weapons);
  const spells = modules.flatMap((module) => module.spells);
  const tongue = {
    texts: new Map(modules.flatMap(({ texts }) => texts)),
    otherwise: (key: string) => canon.registry.wordsAt(key),
  };
  try {
    return speaking(tongue, () => knowing({ ...canon, weapons, spells }, work));
  } catch (error) {
    throw error instanceof RuleFault ? new BadInput(blamed(error)) : error;
  }
}
