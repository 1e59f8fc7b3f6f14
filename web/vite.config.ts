import { defineConfig } from "vite";
import { icons } from "./tools/icons";
import { oneFile } from "./tools/one-file";

export default defineConfig({
  plugins: [icons(), oneFile()],
  build: {
    outDir: "../build/web",
    emptyOutDir: false,
    target: "es2022",
    assetsInlineLimit: () => true,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rollupOptions: { input: "report.html" },
  },
});
