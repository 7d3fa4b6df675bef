// Two suites, so that running one test of the first does not wait for Python to generate the cases of the second.

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        // No test replaces a module or a global, so the files can share one copy of the sources.
        test: { name: "unit", include: ["tests/**/*.test.{ts,tsx}"], exclude: ["tests/parity/**"], isolate: false },
      },
      {
        extends: true,
        test: { name: "parity", include: ["tests/parity/*.test.ts"], globalSetup: "tests/parity/generate.ts" },
      },
    ],
  },
});
