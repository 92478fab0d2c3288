import { asData, asList, asText } from "../../common/objects.ts";
import { el } from "../core/dom.ts";
import { t } from "../core/i18n.ts";

/** The first page: choose whom to join as. */
export async function showLobby(problem = ""): Promise<void> {
  const { title, generation, users } = asData(await (await fetch("lobby.json")).json());
  const links = asList(users).map(({ _id, name }) =>
    el("a", { class: "button", href: `game?user=${asText(_id)}` }, t("Join.As", { name })),
  );
  const lobby = el(
    "main",
    { id: "lobby" },
    el("h1", {}, t("Join.Title", { title })),
    el("p", {}, t("Disclaimer", { generation })),
    problem !== "" && el("p", { role: "alert" }, problem),
    el("nav", {}, ...links),
    el("p", { class: "hint" }, t("Join.Hint")),
  );
  document.body.replaceChildren(lobby);
}
