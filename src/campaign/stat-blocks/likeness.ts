function wordsOf(name: string): string[] {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.map((word) => word.replace(/ves$/, "f").replace(/ies$/, "y").replace(/men$/, "man").replace(/s$/, ""));
}

/** Of the monsters that we have pictures for, the one whose last word is in the name: any rat will do for "Mud Rats". */
export function likenessOf<Known extends { name: string }>(name: string, known: readonly Known[]): Known | undefined {
  // "Rat, Giant" is a rat, and so is "Giant Rat".
  const words = wordsOf(name.split(",").reverse().join(" "));
  const scored = known.map((monster) => {
    const own = wordsOf(monster.name);
    const place = words.lastIndexOf(own.at(-1) ?? "");
    const isOnlyBig = own.at(-1) === "giant" && place < words.length - 1;
    const shared = own.filter((word) => words.includes(word)).length / own.length;
    return { monster, score: place < 0 || isOnlyBig ? 0 : place + shared };
  });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.monster;
}
