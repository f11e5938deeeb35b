import { loadPyodide } from "./pyodide.mjs";

const query = new URLSearchParams(location.search);
const [width, height] = ["width", "height"].map((name) => Number(query.get(name)));
const source = fetch("stock.py").then((response) => response.text());
const pyodide = await loadPyodide();
await pyodide.loadPackage(["numpy", "scipy", "matplotlib"]);
pyodide.runPython(await source);
const draw = pyodide.globals.get("draw");
const image = Object.assign(document.querySelector("img"), { width, height });

let data = "";
window.update = async (letter) => {
  const start = performance.now();
  data += letter;
  const [png, text] = JSON.parse(draw(data, width, height, devicePixelRatio));
  image.src = `data:image/png;base64,${png}`;
  document.querySelector("p").textContent = text;
  await image.decode();
  return performance.now() - start;
};

await window.update("");
window.heap = () => pyodide._module.HEAPU8.length;
document.documentElement.dataset.drawn = performance.now();
