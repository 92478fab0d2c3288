export function registerWelcome(): void {
  return;
}
