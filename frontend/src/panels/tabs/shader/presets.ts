// Shaders to start from.

export const PLAIN = `// picture(at) is what the camera sees, and uv is this pixel's
// place in it, from (0, 0) at the top left to (1, 1).
// resolution is its size in world pixels; time is in seconds.
void main() {
  color = picture(uv);
}
`;

export const PRESETS = {
  Plain: PLAIN,
  Grayscale: `void main() {
  float light = dot(picture(uv).rgb, vec3(0.2126, 0.7152, 0.0722));
  color = vec4(vec3(light), 1.0);
}
`,
  Vignette: `const float STRENGTH = 0.85;

void main() {
  float dark = smoothstep(0.3, 0.75, distance(uv, vec2(0.5)));
  color = vec4(picture(uv).rgb * (1.0 - STRENGTH * dark), 1.0);
}
`,
  Scanlines: `const float SPACING = 4.0; // in world pixels
const float STRENGTH = 0.35;

void main() {
  float line = step(0.5, fract(uv.y * resolution.y / SPACING));
  color = vec4(picture(uv).rgb * (1.0 - STRENGTH * line), 1.0);
}
`,
  CRT: `const float BULGE = 0.12;

void main() {
  vec2 away = uv - 0.5;
  vec2 at = 0.5 + away * (1.0 + BULGE * dot(away, away) * 2.0);
  vec2 fringe = vec2(0.75 / resolution.x, 0.0);
  vec3 seen = vec3(
    picture(at + fringe).r, picture(at).g, picture(at - fringe).b);
  seen *= 0.9 + 0.15 * sin(at.y * resolution.y * 1.5708);
  seen *= 1.0 + 0.03 * sin(at.y * 6.0 - time * 2.0);
  vec2 edge = smoothstep(0.0, 0.015, min(at, 1.0 - at));
  color = vec4(seen * edge.x * edge.y, 1.0);
}
`,
  Wave: `const float SWAY = 4.0; // in world pixels
const float LENGTH = 60.0;

void main() {
  float phase = uv.y * resolution.y / LENGTH * 6.2832 + time * 3.0;
  color = picture(uv + vec2(SWAY * sin(phase) / resolution.x, 0.0));
}
`,
  Pixelate: `const float SIZE = 6.0; // in world pixels

void main() {
  vec2 cells = resolution / SIZE;
  color = picture((floor(uv * cells) + 0.5) / cells);
}
`,
};
