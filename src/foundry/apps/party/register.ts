export function registerParty(): void {
  return;
}
