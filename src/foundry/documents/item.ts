const ICONS = "systems/target20/assets/icons";
const ARTWORK: Partial<Record<string, string>> = {
  weapon: "weapons/sword",
  armor: "armor/leather",
  ammunition: "ammunition/arrow",
  spell: "spell",
};

export class Target20Item<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  isWeapon(): this is Target20Item<"weapon"> {
    return this.type === "weapon";
  }

  isArmor(): this is Target20Item<"armor"> {
    return this.type === "armor";
  }

  isAmmunition(): this is Target20Item<"ammunition"> {
    return this.type === "ammunition";
  }

  isGear(): this is Target20Item<"gear"> {
    return this.type === "gear";
  }

  isSpell(): this is Target20Item<"spell"> {
    return this.type === "spell";
  }

  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return { img: `${ICONS}/${ARTWORK[data?.type ?? ""] ?? "gear"}.svg` };
  }
}
