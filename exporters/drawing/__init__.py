"""Pictures, each made once and then written as SVG, as PDF or as PNG."""
