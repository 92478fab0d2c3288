import type { Figure } from "../battle.ts";
import { isPlaced, type Placed } from "../between.ts";
import type { Place } from "../geometry/types.ts";

/** How many foes a figure looks at before it gives up. */
const LOOKS = 12;

/** A figure, with the others parted to its west and east or, at every other level, its north and south. */
interface Fork {
  figure: Placed;
  less: Fork | null;
  more: Fork | null;
}

const along = ({ x, y, width, height }: Place, across: boolean): number => (across ? y + height / 2 : x + width / 2);

function forkOf(figures: Placed[], across: boolean): Fork | null {
  figures.sort((a, b) => along(a.place, across) - along(b.place, across));
  const middle = figures.length >> 1;
  const figure = figures[middle];
  if (!figure) return null;
  return { figure, less: forkOf(figures.slice(0, middle), !across), more: forkOf(figures.slice(middle + 1), !across) };
}

/** Figures among whom the nearest few can be found without a look at them all. */
export class Throng {
  readonly #root: Fork | null;
  readonly #unplaced: Figure[];
  #turn = 0;

  constructor(
    private readonly figures: Figure[],
    private readonly stands: (figure: Figure) => boolean,
  ) {
    this.#root = forkOf(figures.filter(isPlaced), false);
    this.#unplaced = figures.filter(({ place }) => !place);
  }

  /** The nearest who still stand. Where there is no telling, each call begins one further down the list. */
  around({ place }: Figure): Figure[] {
    const found: Figure[] = place ? this.#nearest(place) : [];
    const listed = place ? this.#unplaced : this.figures;
    const most = found.length + LOOKS;
    for (let index = 0; index < listed.length && found.length < most; index++) {
      const figure = listed[(this.#turn + index) % listed.length];
      if (figure && this.stands(figure)) found.push(figure);
    }
    this.#turn += 1;
    return found;
  }

  #nearest(place: Place): Figure[] {
    const found: Figure[] = [];
    const squares: number[] = [];
    const isNear = (square: number): boolean => square < (squares[LOOKS - 1] ?? Infinity);
    const search = (fork: Fork | null, across: boolean): void => {
      if (!fork) return;
      const { figure, less, more } = fork;
      const off = along(place, across) - along(figure.place, across);
      const square = off ** 2 + (along(place, !across) - along(figure.place, !across)) ** 2;
      search(off < 0 ? less : more, !across);
      if (isNear(square) && this.stands(figure)) {
        const index = squares.findLastIndex((other) => other <= square) + 1;
        squares.splice(index, 0, square);
        found.splice(index, 0, figure);
      }
      if (isNear(off ** 2)) search(off < 0 ? more : less, !across);
    };
    search(this.#root, false);
    return found.slice(0, LOOKS);
  }
}
