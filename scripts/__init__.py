"""Tools that keep the generated files in step with the code."""
