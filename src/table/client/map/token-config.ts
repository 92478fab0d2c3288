import { TOKEN_DISPOSITIONS } from "../../common/constants.ts";
import { ask, formGroup, select } from "../apps/questions.ts";
import { el } from "../core/dom.ts";
import type { Of } from "../core/host.ts";
import { t } from "../core/i18n.ts";

export async function configureToken(token: Of<"Token">): Promise<void> {
  const choices = Object.entries(TOKEN_DISPOSITIONS).map(([key, value]): [string, string] => [
    String(value),
    t(`Disposition.${key}`),
  ]);
  const number = (name: string, value: number): HTMLElement =>
    el("input", { type: "number", name, value, step: "any" });
  const changes = await ask(
    t("Token.Configure"),
    formGroup(t("Name"), el("input", { type: "text", name: "name", value: token.name })),
    formGroup(t("Token.Disposition"), select("disposition", choices, token.disposition)),
    formGroup(t("Token.Width"), number("width", token.width)),
    formGroup(t("Token.Height"), number("height", token.height)),
    formGroup(t("Token.Elevation"), number("elevation", token.elevation)),
  );
  if (changes) await token.update(changes);
}
