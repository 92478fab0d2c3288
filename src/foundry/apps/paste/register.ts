export function registerPaste(): void {
  return;
}
