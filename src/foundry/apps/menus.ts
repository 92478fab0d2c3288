/** A button in the GM's settings. Foundry wants a window there, so this is one that never opens. */
export function addMenu(
  key: string,
  words: { name: string; label: string; hint: string },
  icon: string,
  press: () => void,
): void {
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      press();
      return this;
    }
  }
  game.settings.registerMenu("target20", key, { ...words, icon: `fa-solid fa-${icon}`, type: Menu, restricted: true });
}
