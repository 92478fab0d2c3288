/** Who may write what. The server enforces this, and the page asks it for `canUserModify`. */
import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "./constants.ts";
import type { DocumentName } from "./hierarchy.ts";
import { asData, type Data, isList } from "./objects.ts";
import type { Action } from "./protocol.ts";

export const isGameMaster = (user: Data): boolean => Number(user.role) >= USER_ROLES.ASSISTANT;

export function ownershipLevel(document: Data | undefined, user: Data): number {
  if (isGameMaster(user)) return DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const ownership = asData(document?.ownership);
  return Number(ownership[String(user._id)] ?? ownership.default ?? DOCUMENT_OWNERSHIP_LEVELS.NONE);
}

/** The world setting that lists, for a permission, the roles that have it. */
export const PERMISSIONS_SETTING = "core.permissions";

/** The least role that has each permission until the world says otherwise. */
const DEFAULT_ROLES: Record<string, number> = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  ITEM_CREATE: USER_ROLES.ASSISTANT,
  TOKEN_CREATE: USER_ROLES.ASSISTANT,
  SETTINGS_MODIFY: USER_ROLES.ASSISTANT,
};

/** `granted` is the stored text of the permissions setting, if there is one. */
export function hasPermission(user: Data, permission: string, granted = "{}"): boolean {
  const least = DEFAULT_ROLES[permission];
  if (least === undefined) throw new Error(`The practice table does not know the permission ${permission}.`);
  const roles = asData(JSON.parse(granted))[permission];
  return isGameMaster(user) || (isList(roles) ? roles.includes(user.role) : Number(user.role) >= least);
}

export interface Attempt {
  user: Data;
  granted: string | undefined;
  action: Action;
  documentName: DocumentName;
  document: Data;
  changes: Data;
  embedded: boolean;
  /** Whether the user owns the document, or the actor that it belongs to or stands for. */
  owner: boolean;
}

export function isPermitted(attempt: Attempt): boolean {
  const { user, granted, action, documentName, document, changes, embedded, owner } = attempt;
  if (isGameMaster(user)) return true;
  const keys = Object.keys(changes).map((key) => key.replace(/^[-=]=/, ""));
  const updatesOnly = (...allowed: string[]): boolean =>
    action === "update" && keys.every((key) => key === "_id" || allowed.includes(key));
  switch (documentName) {
    case "Actor":
      if (action === "create") return hasPermission(user, "ACTOR_CREATE", granted);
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
