// Short ways to write the commonest commands, and the dice that go with them.

export const attack = (by: string, target: string, more: object = {}) => ({ do: "attack", by, target, ...more });

/** Through each square in turn. */
export const move = (by: string, ...squares: [number, number][]) => ({
  do: "move",
  by,
  path: squares.map(([x, y]) => ({ x, y })),
});

export const put = (figure: string, [x, y]: [number, number]) => ({ do: "put", figure, path: [{ x, y }] });
export const wound = (figure: string, amount: number) => ({ do: "wound", figures: [figure], amount });
export const status = (figure: string, name: string, active = true) => ({
  do: "status",
  figures: [figure],
  status: name,
  active,
});

export const NEXT = { do: "next" };
export const BACK = { do: "back" };

export const MISS = { attack: [1] };
export const hit = (...damage: number[]) => ({ attack: damage.map(() => 20), damage });
