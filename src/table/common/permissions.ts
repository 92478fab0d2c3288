/** Who may write what. The server enforces this, and the page asks it for `canUserModify`. */
import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "./constants.ts";
import type { DocumentName } from "./hierarchy.ts";
import { asData, type Data } from "./objects.ts";
import type { Action } from "./protocol.ts";

export const isGameMaster = (user: Data): boolean => Number(user.role) >= USER_ROLES.ASSISTANT;

export function ownershipLevel(document: Data | undefined, user: Data): number {
  if (isGameMaster(user)) return DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const ownership = asData(document?.ownership);
  return Number(ownership[String(user._id)] ?? ownership.default ?? DOCUMENT_OWNERSHIP_LEVELS.NONE);
}

export interface Attempt {
  user: Data;
  action: Action;
  documentName: DocumentName;
  document: Data;
  changes: Data;
  embedded: boolean;
  /** Whether the user owns the document, or the actor that it belongs to or stands for. */
  owner: boolean;
}

export function isPermitted({ user, action, documentName, document, changes, embedded, owner }: Attempt): boolean {
  if (isGameMaster(user)) return true;
  const keys = Object.keys(changes).map((key) => key.replace(/^[-=]=/, ""));
  const updatesOnly = (...allowed: string[]): boolean =>
    action === "update" && keys.every((key) => key === "_id" || allowed.includes(key));
  switch (documentName) {
    case "Actor":
      return action === "update" && owner && !keys.includes("ownership");
    case "Item":
    case "ActiveEffect":
      return owner && (embedded || (action === "update" && !keys.includes("ownership")));
    case "Token":
      return action === "update" && owner;
    case "Combat":
      return updatesOnly("round", "turn");
    case "Combatant":
      return owner && (action === "create" || updatesOnly("initiative", "flags", "defeated"));
    case "ChatMessage":
    case "Macro":
      return document.author === user._id && !keys.includes("author");
    case "User":
      return document._id === user._id && updatesOnly("hotbar", "flags", "color", "character");
    default:
      return false;
  }
}
