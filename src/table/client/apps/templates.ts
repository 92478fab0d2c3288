/** Loads Handlebars templates. Each also becomes a partial, under its path. */
import Handlebars from "handlebars";
import { isList } from "../../common/objects.ts";

type Template = Handlebars.TemplateDelegate<unknown>;

const loaded = new Map<string, Promise<Template>>();

async function fetchTemplate(path: string): Promise<Template> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template "${path}" does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = loaded.get(path) ?? fetchTemplate(path);
  loaded.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, isList(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
