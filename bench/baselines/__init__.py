"""Three applications that do next to nothing, each served by granian as tohit is."""
