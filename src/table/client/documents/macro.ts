import { DOCUMENT_OWNERSHIP_LEVELS } from "../../common/constants.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { Data } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { host, type Of } from "../core/host.ts";
import { invoke } from "../core/strict.ts";
import { Document } from "../model/document.ts";
import { ChatMessage } from "./chat-message.ts";

const AsyncFunction = (async (): Promise<void> => {}).constructor;

export class Macro extends Document {
  static override documentName: DocumentName = "Macro";
  declare type: string;
  declare img: string | null;
  declare command: string;
  declare author: Of<"User"> | null;

  static override cleanData(source: Data = {}): Data {
    return super.cleanData({ ...source, author: source.author ?? host.userId });
  }

  get isAuthor(): boolean {
    return this.author === host.user;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  override getUserLevel(user: Of<"User"> = host.user): number {
    return user === this.author ? DOCUMENT_OWNERSHIP_LEVELS.OWNER : super.getUserLevel(user);
  }

  async execute(scope: Data = {}): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const [token = null] = host.board.controlled;
    const { character } = host.user;
    const values = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
    try {
      if (!this.canExecute) throw new Error(`You may not run the macro "${this.name}".`);
      const script: unknown = Reflect.construct(AsyncFunction, [...Object.keys(values), `{${this.command}\n}`]);
      return await invoke(script, this, ...Object.values(values));
    } catch (error) {
      Hooks.onError(`Macro ${this.name}`, error, { notify: "error" });
      return undefined;
    }
  }

  protected override _link(): void {
    this.author = host.world.User.get(this._source.author) ?? null;
  }
}
