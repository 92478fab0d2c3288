import { el } from "../core/dom.ts";
import { host } from "../core/host.ts";
import { t } from "../core/i18n.ts";
import { presenceChanged, timeChanged } from "../core/signals.ts";

function clock(seconds: number): string {
  const whole = Math.floor(Math.abs(seconds));
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  return (seconds < 0 ? "-" : "") + parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** Says what this page is, who is here, and what the world's clock reads. */
export function showStatusLine(): void {
  const line = document.body.appendChild(el("header", { id: "status-line" }));
  const draw = (): void => {
    const users = host.world.User.filter(({ active }) => active).map(({ name, isSelf }) =>
      isSelf ? t("You", { name }) : name,
    );
    line.replaceChildren(
      el("strong", {}, t("Banner", { generation: host.generation })),
      el("span", { id: "players" }, users.join(", ")),
      el("time", { id: "world-time" }, clock(host.worldTime)),
    );
  };
  presenceChanged.listen(draw);
  timeChanged.listen(draw);
  draw();
}
