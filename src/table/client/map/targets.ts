/** Each user's targets, which every page shows. */
import { asText } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { host, type Of } from "../core/host.ts";

type Token = Of<"Placeable">;

/** Brings `user.targets` in line with the ids that the user last sent. */
export function syncTargets(user: Of<"User">): void {
  const wanted = (host.present.get(asText(user.id)) ?? []).flatMap((id) => host.board.placeables.get(id) ?? []);
  const mark = (token: Token, targeted: boolean): void => {
    user.targets[targeted ? "add" : "delete"](token);
    token.targeted[targeted ? "add" : "delete"](user);
    Hooks.callAll("targetToken", user, token.refresh(), targeted);
  };
  for (const token of [...user.targets]) if (!wanted.includes(token)) mark(token, false);
  for (const token of wanted) if (!user.targets.has(token)) mark(token, true);
}

export function setOwnTargets(tokens: Token[]): void {
  const tokenIds = tokens.map(({ id }) => id);
  host.present.set(host.userId, tokenIds);
  host.connection.send({ kind: "targets", tokenIds });
  syncTargets(host.user);
}
