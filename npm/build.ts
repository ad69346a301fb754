// Builds the package's code, types and schema in build/npm. scripts/package-npm packs that folder.
import { readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import ts from "typescript";
import { build } from "vite";
import { packed, wasmFolder } from "./bundling";
import { schemaOf } from "./schema";

const folder = resolve("build/npm");

async function writeJson(name: string, value: unknown) {
  await writeFile(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);
}

async function writeManifest() {
  const project = /project\(topboard VERSION (\S+)/.exec(await readFile("CMakeLists.txt", "utf8"));
  if (!project) throw new Error("CMakeLists.txt gives no version.");
  const manifest = JSON.parse(await readFile("npm/manifest.json", "utf8")) as { name: string };
  await writeJson("package.json", { ...{ name: manifest.name, version: project[1] }, ...manifest });
}

async function writeCode() {
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [packed],
    resolve: { alias: { "@wasm": wasmFolder } },
    build: {
      outDir: folder,
      emptyOutDir: false,
      target: "es2022",
      minify: false,
      reportCompressedSize: false,
      lib: { entry: resolve("npm/src/index.ts"), formats: ["es"], fileName: "index" },
    },
  });
}

async function writeTypes() {
  const program = ts.createProgram(["npm/src/index.ts", "npm/src/modules.d.ts"], {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
    strict: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    outDir: join(folder, "types"),
  });
  if (program.emit().emitSkipped) throw new Error("The types cannot be written: run scripts/lint.");
  await writeJson("schema.json", schemaOf(program));
}

await rm(folder, { recursive: true, force: true });
await writeCode();
await writeTypes();
await writeManifest();
