/** Folds a page's script and style into it, under a content security policy that admits those two and nothing else. */
import { createHash } from "node:crypto";
import type { Plugin } from "vite";

const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

function policyFor(script: string, style: string): string {
  return [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "font-src data:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join("; ");
}

export function oneFile(): Plugin {
  return {
    name: "one-file",
    enforce: "post",
    generateBundle(_options, bundle) {
      const take = (ending: string): [name: string, text: string] => {
        const file = Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending));
        if (!file) throw new Error(`the build made no ${ending} file`);
        delete bundle[file.fileName];
        return [file.fileName, file.type === "chunk" ? file.code : String(file.source)];
      };
      const [fileName, page] = take(".html");
      const [, script] = take(".js");
      const [, style] = take(".css");
      if (/<\/script|<!--/i.test(script)) throw new Error("the script holds text that would end its element");
      const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}">`;
      const source = page
        .replace("<title>", () => `${policy}\n    <title>`)
        .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
        .replace(/<script type="module"[^>]*>/, () => `<script type="module">${script}`);
      this.emitFile({ type: "asset", fileName, source });
    },
  };
}
