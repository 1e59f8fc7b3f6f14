/** `--mode NAME` builds NAME.html. A report is one file; any other page is a folder that works under any path. */
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { icons } from "./tools/icons";
import { oneFile } from "./tools/one-file";

export default defineConfig(({ mode }) => {
  const inOneFile = mode === "report";
  return {
    base: "./",
    plugins: [icons(), inOneFile && oneFile()],
    resolve: { alias: { "fray-engine": fileURLToPath(new URL("../build/wasm/package", import.meta.url)) } },
    worker: { format: "es" },
    build: {
      outDir: `../build/web/${mode}`,
      emptyOutDir: true,
      target: "es2022",
      assetsInlineLimit: () => inOneFile,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      rollupOptions: { input: `${mode}.html` },
    },
  };
});
