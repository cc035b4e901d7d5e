// Loads the wheels in a folder into Pyodide, replays the recorded games and plays a new one.
//   NODE_PATH=DIR/node_modules node tests/pyodide/check.cjs WHEELS
const fs = require("node:fs");
const path = require("node:path");
const { loadPyodide } = require("pyodide");

async function main(wheels) {
  const pyodide = await loadPyodide();
  const site = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const name of fs.readdirSync(wheels)) {
    const bytes = new Uint8Array(fs.readFileSync(path.join(wheels, name)));
    pyodide.unpackArchive(bytes, "zip", { extractDir: site });
  }
  pyodide.mountNodeFS("/project", path.join(__dirname, "../.."));
  console.log(`Pyodide ${pyodide.version}`);
  pyodide.runPython(fs.readFileSync(path.join(__dirname, "check.py"), "utf8"));
}

main(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
