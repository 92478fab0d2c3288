// What our templates, styles and selectors rely on of Foundry's own markup.
import Handlebars from "handlebars";
import type { Use } from "./code.ts";

/** Text by path, from the repository's root. */
export type Sources = Record<string, string>;

const OUR_CLASS = /^(target20$|t20-)/;
const PLAIN_HANDLEBARS = ["if", "unless", "each", "with", "lookup", "log"];
/** Any other data attribute is taken for ours. */
const CORE_ATTRIBUTE = /^data-(tooltip.*|edit|tab|group|link|hash|application-part|.+-(id|uuid))$/;
const CORE_KEY = /["'`]((?!TARGET20\.)[A-Z]{3,}\.(?:[\w.]|\$\{.*?\})+)["'`]/g;

class HelperFinder extends Handlebars.Visitor {
  readonly found: { name: string; line: number }[] = [];

  override accept(node: hbs.AST.Node): void {
    const call = node as Partial<hbs.AST.MustacheStatement> | undefined;
    if (call?.path && "original" in call.path && (call.params?.length || call.hash)) {
      this.found.push({ name: String(call.path.original), line: node.loc.start.line });
    }
    super.accept(node);
  }
}

function helpersIn(file: string, text: string): Use[] {
  const finder = new HelperFinder();
  finder.accept(Handlebars.parse(text));
  return finder.found
    .filter(({ name }) => !PLAIN_HANDLEBARS.includes(name))
    .map(({ name, line }) => ({ name: `helper:${name}`, at: `${file}:${line}` }));
}

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, first = ""]) => first);
}

function classes(names: string[]): string[] {
  const foreign = names.filter((name) => /^[a-z][\w-]*$/.test(name) && !OUR_CLASS.test(name));
  // Icons are Font Awesome's. Foundry's part is to load the style.
  return foreign.filter((name) => !/^fa-(?!solid$|regular$|brands$)/.test(name)).map((name) => `.${name}`);
}

function inSelector(selector: string): string[] {
  const bare = selector.replaceAll(/\[.*?\]/g, "");
  return [...classes(matches(bare, /\.([a-z][\w-]*)/g)), ...matches(bare, /(#(?!target20)[a-z][\w-]*)/g)];
}

function inClassAttribute(value: string): string[] {
  // The pieces of an icon's name are no classes.
  const rest = value.replaceAll(/\bfa-(?:\{\{.*?\}\}[\w-]*)+/g, "");
  return classes(rest.replaceAll(/\{\{.*?\}\}/g, (tag) => ` ${matches(tag, /'(.*?)'/g).join(" ")} `).split(/\s+/));
}

function attribute(name: string): string[] {
  const dashed = name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return CORE_ATTRIBUTE.test(dashed) ? [`[${dashed}]`] : [];
}

type Scan = [files: RegExp, pattern: RegExp, names: (found: string) => string[]];

function scansFor(sources: Sources): Scan[] {
  const code = Object.entries(sources).flatMap(([file, text]) => (file.endsWith(".ts") ? text : []));
  // One of our actions is a key in some object of handlers.
  const handled = new Set(code.flatMap((text) => matches(text, /(?:^|[{,])\s*(?:async )?(\w+)[:(,]/gm)));
  return [
    [/\.css$/, /(?<=^|[;{}])\s*([^;{}]+)\{/g, inSelector],
    [/./, /var\(\s*(--(?!t20-)[\w-]+)/g, (name) => [name]],
    [/\.(css|hbs)$/, /(--(?!t20-)[a-z][\w-]+)\s*:/g, (name) => [name]],
    [/\.(hbs|ts)$/, /\bclass="([^"]*)"/g, inClassAttribute],
    [/\.ts$/, /\b(?:querySelector|querySelectorAll|closest|matches)(?:<\w+>)?\(\s*["`]([^"`]*)/g, inSelector],
    [
      /\.ts$/,
      /\b(?:className = |classList\.\w+\(|classes: \[)([^;)\]]*)/g,
      (list) => matches(list, /"(.*?)"/g).flatMap(inClassAttribute),
    ],
    [/./, /data-action=["']?(\w+)/g, (name) => (handled.has(name) ? [] : [`action:${name}`])],
    [/./, /\b(data-[a-z-]+)/g, attribute],
    [/\.ts$/, /\bdataset\.(\w+)/g, (name) => attribute(`data-${name}`)],
    [/\.hbs$/, /<([a-z]+-[a-z-]+)/g, (name) => [`<${name}>`]],
    [/\.(hbs|ts)$/, /["'`]((?:templates|icons|ui|sounds)\/[\w/-]+\.\w+)/g, (name) => [name]],
    [/\.(hbs|ts)$/, CORE_KEY, (key) => [`string:${key.replaceAll(/\$\{.*?\}/g, "*")}`]],
  ];
}

/** Blanks out comments, and keeps the lines where they were. */
function uncommented(text: string): string {
  const comments = /\/\*[\s\S]*?\*\/|\{\{!--[\s\S]*?--\}\}|\{\{![\s\S]*?\}\}|^[ \t]*\/\/.*/gm;
  return text.replaceAll(comments, (comment) => comment.replaceAll(/[^\n]/g, " "));
}

export function usesInMarkup(sources: Sources): Use[] {
  const scans = scansFor(sources);
  return Object.entries(sources).flatMap(([file, source]) => {
    const text = uncommented(source);
    const scanned = scans.flatMap(([files, pattern, names]) =>
      (files.test(file) ? [...text.matchAll(pattern)] : []).flatMap(({ 0: whole, 1: found = "", index }) => {
        const line = text.slice(0, index + whole.length).split("\n").length;
        return names(found).map((name) => ({ name, at: `${file}:${line}` }));
      }),
    );
    return file.endsWith(".hbs") ? [...scanned, ...helpersIn(file, source)] : scanned;
  });
}
