// pack VERSION, in the repository's root: puts the extension in build/vscode/extension, and zips that as a .vsix.
import fs from "node:fs";
import path from "node:path";
import {buildSync, type BuildOptions} from "esbuild";
import {zipSync} from "fflate";
import manifest from "../package.json";
import {grammar} from "./grammar";

const [SOURCE, STAGE] = ["editors/vscode", "build/vscode/extension"];
const version = process.argv[2];

/** Returns the files that went into the bundle. */
function bundle(entry: string, options: BuildOptions): string[] {
    const {metafile} = buildSync({
        entryPoints: [`${SOURCE}/${entry}`], outdir: STAGE, bundle: true, minify: true, target: "es2022",
        logLevel: "warning", ...options, metafile: true,
    });
    return Object.keys(metafile.inputs);
}

function licences(inputs: string[]): string {
    const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
    return [...folders].sort().map((folder) => {
        const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
        if (!file) throw new Error(`${folder} has no licence`);
        return `==== ${folder.split("node_modules/").at(-1)}\n\n${fs.readFileSync(path.join(folder, file), "utf8")}`;
    }).join("\n");
}

const VSIX_MANIFEST = `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${manifest.name}" Version="${version}" Publisher="${manifest.publisher}"/>
    <DisplayName>${manifest.displayName}</DisplayName>
    <Description>${manifest.description}</Description>
    <Properties><Property Id="Microsoft.VisualStudio.Code.Engine" Value="${manifest.engines.vscode}"/></Properties>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.Details" Path="extension/README.md" Addressable="true"/>
  </Assets>
</PackageManifest>
`;

const CONTENT_TYPES = `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
${Object.entries({
    css: "text/css", js: "text/javascript", json: "application/json", md: "text/markdown", txt: "text/plain",
    vsixmanifest: "text/xml",
}).map(([extension, type]) => `  <Default Extension=".${extension}" ContentType="${type}"/>`).join("\n")}
</Types>
`;

fs.rmSync(STAGE, {recursive: true, force: true});
const inputs = [
    ...bundle("src/extension.ts", {platform: "node", external: ["vscode"]}),
    ...bundle("src/layout_worker.ts", {platform: "node"}),
    ...bundle("webview/graph.ts", {}),
    ...bundle("webview/graph.css", {}),
];
for (const [name, text] of Object.entries({
    "package.json": JSON.stringify({...manifest, version}, null, 2),
    "grammar.json": JSON.stringify(grammar),
    "language.json": fs.readFileSync(`${SOURCE}/language.json`, "utf8"),
    // The manual's other pages are not in the package.
    "README.md": fs.readFileSync("docs/vscode.md", "utf8")
        .replace(/^!\[.*\n\n/gm, "").replace(/\[(.*?)\]\(.*?\)/g, "$1"),
    "ThirdPartyNotices.txt": licences(inputs),
})) fs.writeFileSync(path.join(STAGE, name), text);

const archive = `build/emaki-${version}.vsix`;
fs.writeFileSync(archive, zipSync({
    "extension.vsixmanifest": Buffer.from(VSIX_MANIFEST),
    "[Content_Types].xml": Buffer.from(CONTENT_TYPES),
    ...Object.fromEntries(fs.readdirSync(STAGE)
        .map((name) => [`extension/${name}`, fs.readFileSync(`${STAGE}/${name}`)])),
}));
console.log(archive);
