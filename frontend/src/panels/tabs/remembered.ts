// What this browser remembers of the window's arrangement. Losing it costs nothing, so failures pass in silence.

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`diorama.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`diorama.${key}`, JSON.stringify(value));
  } catch {
    // The storage is full or turned off.
  }
}
