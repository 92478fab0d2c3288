/** What the page does with each message from the server. */
import type { ServerMessage } from "../../common/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { host } from "../core/host.ts";
import { presenceChanged } from "../core/signals.ts";
import { deliver } from "../core/socket.ts";
import { syncTargets } from "../map/targets.ts";
import { receiveChange } from "../model/receiving.ts";

export function receive(message: ServerMessage): void {
  if (message.kind === "change") receiveChange(message);
  else if (message.kind === "relay") deliver(message.event, message.payload, message.userId);
  else if (message.kind === "targets" || message.kind === "presence") {
    const user = host.world.User.require(message.userId);
    if (message.kind === "targets") host.present.set(message.userId, message.tokenIds);
    else if (message.active) host.present.set(message.userId, []);
    else host.present.delete(message.userId);
    syncTargets(user);
    if (message.kind === "targets") return;
    presenceChanged.send();
    Hooks.callAll("userConnected", user, message.active);
  }
}
