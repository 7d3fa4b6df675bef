// Builds the browser app into the folder that the server serves.

import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    target: "es2022",
    outDir: "../projects/web",
    emptyOutDir: true,
    // The content security policy allows no data: URLs for scripts or fonts.
    assetsInlineLimit: 0,
    // The editor needs PixiJS and dockview at once, so splitting it further would gain nothing.
    chunkSizeWarningLimit: 1500,
  },
  server: { fs: { allow: [".", "../editor/scene/font"] } },
});
