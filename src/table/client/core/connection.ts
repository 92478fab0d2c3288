import type { Change, ClientMessage, Operation, ServerMessage, Welcome } from "../../common/protocol.ts";
import { t } from "./i18n.ts";

interface Waiting {
  resolve(change: Change): void;
  reject(error: Error): void;
}

/** The page's socket. Messages wait until `listen` is called, so that none is lost while the system starts. */
export class Connection {
  readonly welcome: Promise<Welcome>;
  readonly closed: Promise<void>;
  readonly #socket: WebSocket;
  readonly #waiting = new Map<number, Waiting>();
  readonly #backlog: ServerMessage[] = [];
  #listener: ((message: ServerMessage) => void) | undefined;
  #lastRequest = 0;

  constructor(userId: string) {
    this.#socket = new WebSocket(`ws://${location.host}/socket?user=${encodeURIComponent(userId)}`);
    this.closed = new Promise((resolve) => this.#socket.addEventListener("close", () => resolve()));
    this.welcome = new Promise((resolve, reject) => {
      this.#socket.addEventListener("message", (event: MessageEvent<string>) => {
        // Only the table's own server writes to this socket.
        const message = JSON.parse(event.data) as ServerMessage;
        if (message.kind === "welcome") resolve(message);
        else this.#receive(message);
      });
      void this.closed.then(() => reject(new Error(t("Join.Refused"))));
    });
  }

  listen(listener: (message: ServerMessage) => void): void {
    this.#listener = listener;
    for (const message of this.#backlog.splice(0)) this.#receive(message);
  }

  send(message: ClientMessage): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Resolves once the change has been applied to this page's documents. */
  write(operation: Operation): Promise<Change> {
    const requestId = ++this.#lastRequest;
    return new Promise((resolve, reject) => {
      this.#waiting.set(requestId, { resolve, reject });
      this.send({ kind: "write", requestId, operation });
    });
  }

  #receive(message: ServerMessage): void {
    if (!this.#listener) {
      this.#backlog.push(message);
      return;
    }
    this.#listener(message);
    if ((message.kind !== "change" && message.kind !== "refusal") || message.requestId === undefined) return;
    const waiting = this.#waiting.get(message.requestId);
    this.#waiting.delete(message.requestId);
    if (message.kind === "change") waiting?.resolve(message);
    else waiting?.reject(new Error(message.reason));
  }
}
