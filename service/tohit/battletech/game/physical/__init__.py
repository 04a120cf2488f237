"""The physical phase, with the charges that lead up to it and the displacement that follows."""
