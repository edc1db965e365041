"""Files into and out of the Workbench."""
