// What can be read straight from the source, with no types worked out.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { SUBCOMMANDS } from "../../src/cli/main.ts";
import { ROOT } from "../../src/cli/paths.ts";

function nodesIn(file: string): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true));
  return nodes;
}

const unquoted = (node: ts.Node): string => node.getText().replaceAll('"', "");

/** A setting cannot be registered or read unless it is declared here. */
export function settings(): string[] {
  const folder = join(ROOT, "src/foundry/types");
  return readdirSync(folder)
    .flatMap((file) => nodesIn(join(folder, file)))
    .filter(ts.isInterfaceDeclaration)
    .filter(({ name }) => name.text === "SettingConfig")
    .flatMap(({ members }) => members.map((member) => unquoted(member).replace(/;$/, "")));
}

/** The options that a subcommand hands to `parseArgs`, such as "--seed VALUE". */
export function flagsOf(subcommand: string): string[] {
  return nodesIn(join(ROOT, "src/cli", `${subcommand}.ts`))
    .filter(ts.isPropertyAssignment)
    .filter(({ initializer }) => /^\{\s*type: "(string|boolean)"/.test(initializer.getText()))
    .map(({ name, initializer }) => {
      const text = initializer.getText();
      return `--${unquoted(name)}${text.includes('type: "string"') ? " VALUE" : ""}${text.includes("multiple: true") ? "..." : ""}`;
    });
}

export function commandLines(): string[] {
  return [...SUBCOMMANDS.keys()].flatMap((name) => [name, ...flagsOf(name).map((flag) => `${name} ${flag}`)]);
}
