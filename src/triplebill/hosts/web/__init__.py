"""The web host: the same Python under Pyodide, drawn on a canvas by the scripts in `page`."""
