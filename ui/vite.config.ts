import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  clearScreen: false,
  server: { port: 1420, strictPort: true, fs: { allow: [".", "../icons"] } },
  // The files are read from disk, not over a network, and the content security policy allows no `data:` address.
  build: { chunkSizeWarningLimit: 800, assetsInlineLimit: 0 },
});
