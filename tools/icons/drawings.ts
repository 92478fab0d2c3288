// Our own glyphs, for what game-icons.net lacks. Each is drawn upright about the origin, within 62 units of it, and
// is then turned to lie along the icon's diagonal.

const line = (d: string, width: number): string =>
  `<path d="${d}" fill="none" stroke="currentColor" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
/** A shape inside another is cut out of it. */
const solid = (d: string): string => `<path d="${d}" fill="currentColor" fill-rule="evenodd"/>`;
const dot = (x: number, y: number, r: number): string => `<circle cx="${x}" cy="${y}" r="${r}" fill="currentColor"/>`;
const shifted = (x: number, y: number, glyph: string): string => `<g transform="translate(${x} ${y})">${glyph}</g>`;

const shaft = (top: number, width = 5.5): string => line(`M0 ${top}V58`, width);
const arrow = (tip: number, nock: number): string =>
  line(`M0 ${tip + 10}V${nock}`, 3) + solid(`M0 ${tip}l7 15h-14zM0 ${nock - 10}l6 6v10l-6-5-6 5v-10z`);
const pike = line("M0-40V44", 3.5) + solid("M0-56l5.5 13-5.5 7-5.5-7z");
const quarrel = line("M0-18V34", 6) + solid("M0-42l9 17-9 9-9-9zM0 14l10 12v14l-10-5-10 5v-14z");

export const DRAWINGS = {
  "long-sword":
    solid("M0-62l6.5 14v74h-13v-74zM-1-40h2v60h-2z") + line("M-18 29h36", 5) + line("M0 32v18", 6) + dot(0, 55, 5.5),
  "two-handed-sword":
    solid("M0-64l9 14v50l7 5-10 3v10h-12v-10l-10-3 7-5v-50zM-1.2-44h2.4v46h-2.4z") +
    line("M-25 15q6 8 25 7 19 1 25-7", 5) +
    line("M0 26v26", 6.5) +
    solid("M0 49l7 7-7 7-7-7z"),
  staff: line("M0-56v34M0 22v34", 8) + line("M-3-13l6-2M-3-6l6-2M-3 1l6-2M-3 8l6-2M-3 15l6-2", 5),
  pole: line("M0-60V60", 5) + line("M-5-36h10M-5-12h10M-5 12h10M-5 36h10", 2.5),
  spear: shaft(-12) + solid("M0-63q22 34 4 49h-8q-18-15 4-49zM-1-42h2v22h-2z"),
  "long-spear": shaft(-30, 4.5) + solid("M0-64q14 24 3 35h-6q-11-11 3-35z") + line("M-12-24h24", 4.5),
  javelin:
    line("M0-40V56", 3.5) + solid("M0-62l11 28-11-7-11 7z") + line("M0 2v14", 8) + line("M2 10q22 4 16 16t-16-10", 2.5),
  pike: shifted(-17, 6, pike) + shifted(0, -7, pike) + shifted(17, 6, pike) + line("M0 30v28", 3.5),
  lance:
    solid("M0-64l7 78q2 9 11 13h-36q9-4 11-13zM4-44l30 6-12 7 12 9-28 1zM-6 44h12l-3 16h-6z") + line("M0 31v12", 5),
  polearm: shaft(-6) + solid("M-2-64q26 26 10 56h-12v-18q-12-2-16-16 8 6 16 5z"),
  halberd: shaft(-34) + solid("M0-64l6 24h-12zM3-33l25-11q-7 20 1 38l-26-10zM-3-33l-22 17 22-4z"),
  poleaxe:
    shaft(-36, 6.5) +
    solid("M0-60l5 18h-10zM4-33q10-1 16-12 16 20 0 42-6-12-16-14zM-4-30h-9v-6h-10v22h10v-6h9z") +
    line("M-9 10h18", 4),
  "short-bow": line("M-34 10q34-52 68 0", 7) + line("M-34 10h68", 2) + arrow(-44, 36),
  "horse-bow":
    line("M-46 2q4 12 14 2Q-18-26 0-14 18-26 32 4q10 10 14-2", 6.5) + line("M-39 9L0 30 39 9", 2) + arrow(-46, 38),
  "long-bow": line("M-58 5q58-40 116 0", 5.5) + line("M-58 5h116", 2) + arrow(-48, 42),
  "composite-bow":
    solid("M-60-6q10 10 19-4Q-24-36 0-24 24-36 41-10q9 14 19 4-6 20-22 6Q22-22 0-13-22-22-38 0q-16 14-22-6z") +
    line("M-49 4L0 40 49 4", 2) +
    arrow(-54, 48),
  "heavy-crossbow":
    line("M-42-8q42-42 84 0", 9) +
    line("M-42-8L0 14 42-8", 2.5) +
    solid("M-6-36h12v92h-12z") +
    line("M-5-36l-5-15h20l-5 15M-26 28h8v12h36v10h6", 4),
  quarrel: shifted(-15, 0, quarrel) + shifted(15, 0, quarrel),
  stone: solid(
    "M-36-6q-2-20 18-22 18 0 17 19-1 15-18 16-15 0-17-13zM6-12q2-19 18-17 15 4 13 20-3 16-18 13-14-3-13-16zM-18 25q0-16 20-17 21 1 21 17-2 16-21 16-19-1-20-16z",
  ),
};
