export function registerCharacters(): void {
  return;
}
