"""Finding the tables of a sheet, by what its headings and cells mean."""
