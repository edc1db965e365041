"""SVG maps and plotly charts, without widgets."""
