// Left to itself, Node would print Pyodide's whole source: it is one line.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
