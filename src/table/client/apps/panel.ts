import { type Data, isList } from "../../common/objects.ts";
import { ApplicationV2 } from "./application.ts";

/** The base of the table's own applications, which build their elements directly and need no template. */
export class Panel extends ApplicationV2 {
  override _replaceHTML(result: unknown, content: HTMLElement, _options: Data): void {
    content.replaceChildren(...(isList(result) ? result : [result]).filter((node) => node instanceof Node));
  }
}
