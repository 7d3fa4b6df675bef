// Arithmetic on angles, done in the same steps as Python does it.

export function toRadians(degrees: number): number {
  return degrees * (Math.PI / 180);
}

export function toDegrees(radians: number): number {
  return radians * (180 / Math.PI);
}

/** The remainder by a positive divisor. Unlike that of `%`, it is never negative. */
export function modulo(value: number, divisor: number): number {
  const rest = value % divisor;
  return rest < 0 ? rest + divisor : Math.abs(rest);
}

/** The same angle, above -180 and up to 180. */
export function halfTurn(degrees: number): number {
  return 180 - modulo(180 - degrees, 360);
}
