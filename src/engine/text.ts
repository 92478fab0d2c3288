// Files as people's editors save them.

/** Windows editors save with a byte order mark, and PowerShell as UTF-16. Null for bytes that are no Unicode. */
export function decodeText(bytes: Uint8Array): string | null {
  const mark = bytes.subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function complaintAbout(text: string): string {
  try {
    JSON.parse(text);
    return "";
  } catch (error) {
    return String(error instanceof Error ? error.message : error).replace(/\s+/g, " ");
  }
}

/** V8 gives no position for a token that starts no value, so this finds the shortest beginning that holds it. */
function strayTokenIn(text: string): number | undefined {
  const holdsIt = (length: number): boolean => complaintAbout(text.slice(0, length)).startsWith("Unexpected token");
  if (!holdsIt(text.length)) return undefined;
  let [clean, spoilt] = [0, text.length];
  while (spoilt - clean > 1) {
    const middle = Math.floor((clean + spoilt) / 2);
    if (holdsIt(middle)) spoilt = middle;
    else clean = middle;
  }
  return clean;
}

/** The value, or else what is wrong with the text and, where that can be told, on which line. */
export function readJson(text: string): { value: unknown } | { cause: string; line: number | null } {
  try {
    const value: unknown = JSON.parse(text);
    return { value };
  } catch {
    const cause = complaintAbout(text);
    const position = /position (\d+)/.exec(cause)?.[1] ?? strayTokenIn(text);
    return { cause, line: position === undefined ? null : text.slice(0, +position).split("\n").length };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
