import { DOCUMENT_OWNERSHIP_LEVELS } from "../../common/constants.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { asData, asText, type Data, getProperty, isList } from "../../common/objects.ts";
import { linkDocuments } from "../apps/content-links.ts";
import { cleanHTML, el, iconButton, parseHTML } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { host, type Of } from "../core/host.ts";
import { t } from "../core/i18n.ts";
import { Roll } from "../core/roll.ts";
import { Document } from "../model/document.ts";
import { TokenDocument } from "./token.ts";

interface SpeakerOptions {
  scene?: Of<"Scene"> | null;
  actor?: Of<"Actor"> | null;
  token?: TokenDocument | Of<"Placeable"> | null;
  alias?: string;
}

function storedRoll(roll: unknown): string {
  const json = typeof roll === "string" ? roll : JSON.stringify(roll);
  if (asData(JSON.parse(json)).evaluated !== true) throw new Error("A message takes only evaluated rolls.");
  return json;
}

function rollSummary(roll: Roll): HTMLElement {
  const total = el("strong", { class: "dice-total" }, String(roll.total));
  return el("div", { class: "dice-roll" }, el("span", { class: "dice-formula" }, roll.formula), total);
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";
  declare author: Of<"User"> | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: { alias?: string; scene: string | null; token: string | null; actor: string | null };
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override cleanData(source: Data = {}): Data {
    const rolls = isList(source.rolls) ? source.rolls.map(storedRoll) : [];
    const content = cleanHTML(asText(source.content));
    return super.cleanData({ ...source, author: source.author ?? host.userId, rolls, content });
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Data {
    const given = token ?? actor?.getActiveTokens()[0] ?? (actor ? null : host.board.controlled[0]);
    const figure = given instanceof TokenDocument ? given : given?.document;
    const who = figure?.actor ?? actor ?? host.user.character;
    return {
      scene: (figure?.parent ?? scene ?? host.viewedScene)?.id ?? null,
      token: figure?.id ?? null,
      actor: who?.id ?? null,
      alias: alias ?? figure?.name ?? who?.name ?? host.user.name,
    };
  }

  static getWhisperRecipients(name: string): Of<"User">[] {
    return host.world.User.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author === host.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whisper with rolls shows everybody else a placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(host.userId);
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(host.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: Of<"User"> = host.user): number {
    return user === this.author ? DOCUMENT_OWNERSHIP_LEVELS.OWNER : DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  async renderHTML(): Promise<HTMLElement> {
    const shown = this.isContentVisible;
    const content = parseHTML(shown ? this.content : "");
    linkDocuments(content);
    if (!shown) content.append(t("Chat.Private", { name: this.author?.name }));
    else if (this.isRoll && content.childElementCount === 0) content.replaceChildren(...this.rolls.map(rollSummary));

    const time = new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" });
    const names = this.whisper.map((id) => host.world.User.get(id)?.name).join(", ");
    const remove = iconButton("trash", t("Delete"), { class: "message-delete", onclick: () => this.delete() });
    const header = el(
      "header",
      { class: "message-header flexrow" },
      el("h4", { class: "message-sender" }, shown ? this.alias : this.author?.name),
      el(
        "span",
        { class: "message-metadata" },
        el("time", { class: "message-timestamp" }, time),
        host.user.isGM && remove,
      ),
      names !== "" && el("span", { class: "whisper-to" }, t("Chat.To", { names })),
      shown && this.flavor !== "" && el("span", { class: "flavor-text" }, parseHTML(cleanHTML(this.flavor))),
    );
    const body = el("div", { class: "message-content" }, content);
    const element = el("li", { class: "chat-message message flexcol", "data-message-id": this.id }, header, body);
    element.classList.toggle("whisper", this.whisper.length > 0);
    element.classList.toggle("blind", this.blind);
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject(), user: host.user });
    return element;
  }

  protected override _link(): void {
    const rolls = getProperty(this._source, "rolls");
    this.rolls = isList(rolls) ? rolls.map((json) => Roll.fromJSON(asText(json))) : [];
    this.author = host.world.User.get(this._source.author) ?? null;
  }
}
